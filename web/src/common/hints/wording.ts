import type { Option } from "../../wire";
import { language, t } from "../language.svelte";
import type { Presentation } from "../table/presentation";
import type { Session } from "../table/session.svelte";

const STEP = 5;

/** To the nearest 5%, since it is an estimate; and never a certainty, since the game is not over. */
export function chanceInWords(chance: number): string {
  const rounded = Math.round((chance * 100) / STEP) * STEP;
  const percent = Math.min(Math.max(rounded, STEP), 100 - STEP);
  return t("ui-hint-chance", { percent, side: rounded < percent ? "under" : rounded > percent ? "over" : "about" });
}

/** Names that repeat are counted. */
export function listed(names: string[]): string {
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((each) => each === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return new Intl.ListFormat(language()).format(counted);
}

/** A run of options as one sentence, which names together those that do the same thing. */
export function choiceInWords(session: Session, options: Option[], { nameDeeds }: Presentation): string {
  const { prompt, picked = [] } = session.view.decision ?? {};
  const deeds = options.filter(({ verb }) => verb !== "done");
  const [first] = deeds;
  if (!first) return t(picked.length ? "ui-hint-confirm" : "ui-hint-pick-nothing");
  const named = prompt && (first.card ?? -1) < 0 && deeds.length === 1 && session.words.attribute(prompt, first.verb);
  if (named) return named;

  const runs: [Option, ...Option[]][] = [];
  for (const option of deeds) {
    const last = runs.at(-1);
    if (last?.[0].verb === option.verb) last.push(option);
    else runs.push([option]);
  }
  return runs.map(nameDeeds).join(" · ");
}
