import type { Entry, View } from "../../wire";
import { type Args, t } from "../language.svelte";

/** `news` is the part of the log since this player's last choice. */
export type Cue = (view: View, news: Entry[]) => boolean;

/** One thing that a guided game explains, the first time that it comes. */
export interface Lesson {
  /** The Fluent id of its text, which has a `.title`. */
  id: string;
  /** The number of the rules section that says more. */
  section: string;
  /** A selector for the thing on the table that it is about. */
  beside(): string;
  when: Cue;
}

export function asked(...prompts: string[]): Cue {
  return ({ decision }) => Boolean(decision?.options?.length && prompts.includes(decision.prompt.id));
}

export function offered(...verbs: string[]): Cue {
  return ({ decision }) => (decision?.options ?? []).some(({ verb }) => verbs.includes(verb));
}

export function logged(...ids: string[]): Cue {
  return (_view, news) => news.some(({ id }) => ids.includes(id));
}

/** Finds a part of the table by its name for screen readers, which outlives any change of layout. */
export function named(id: string, args?: Args): () => string {
  return () => `[aria-label="${CSS.escape(t(id, args))}"]`;
}

export const decisionBar = named("ui-decision");
