import type { Text } from "../wire";
import { local, t } from "./language.svelte";

/** The server said no, in one sentence. */
export class Refused extends Error {
  constructor(readonly sentence: Text) {
    super(sentence.en);
  }
}

/** The last thing that went wrong, shown until it is dismissed or something else is tried. */
export const notice = $state<{ problem?: unknown }>({});

export function explain(problem: unknown): string {
  return problem instanceof Refused ? local(problem.sentence) : t("ui-unreachable");
}

/** Runs a request, and turns its failure into a notice. */
export async function attempt(request: () => Promise<unknown>): Promise<void> {
  notice.problem = undefined;
  try {
    await request();
  } catch (problem) {
    notice.problem = problem;
  }
}
