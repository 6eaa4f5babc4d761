import { t } from "../../common/language.svelte";
import type { Role } from "../../common/table/presentation";
import type { Session } from "../../common/table/session.svelte";
import type { Entry, Option } from "../../wire";
import { cardFacts, tableOf } from "./view";

const ROLES: Record<string, Role> = {
  "knizia-place": "chapter",
  "knizia-turn": "heading",
  "knizia-tile": "reveal",
  "knizia-event": "reveal",
  "knizia-rolls": "reveal",
  "knizia-revealed": "reveal",
  "knizia-board-ends": "reveal",
  "knizia-mount-doom": "reveal",
  "knizia-plays": "deed",
  "knizia-draws": "deed",
  "knizia-healed": "deed",
  "knizia-ring": "deed",
  "knizia-calls-gandalf": "deed",
};

export function roleOf(session: Session, { id, args }: Entry): Role | undefined {
  // A seat with no name goes by its hobbit's, and the line would read "Sam is Sam".
  if (id === "knizia-character" && !session.snapshot.seats[Number(args?.seat)]?.name) return "unsaid";
  return ROLES[id];
}

export function optionLabel(session: Session, { verb, card = -1, detail }: Option): string {
  if (card >= 0) {
    const { hobbits, revealed } = tableOf(session);
    const code = [...hobbits.flatMap(({ hand }) => hand), ...revealed].find(({ id }) => id === card)?.code;
    return cardName(session, code);
  }
  if (typeof detail === "number") return t("knizia-ui-shields", { count: detail });
  return detail ? session.words.term(detail) : t("knizia-ui-option", { verb });
}

export function cardName(session: Session, code: string | null | undefined): string {
  const facts = cardFacts(session, code);
  if (!facts) return t("knizia-ui-unknown-card");
  const name = session.words.term(facts.id);
  if (!facts.place || !facts.symbol) return t("knizia-ui-card", { name, colour: facts.colour });
  const symbol = t("knizia-ui-symbol", { symbol: facts.symbol });
  return t("knizia-ui-card", { name: `${name} (${facts.count} ${symbol})`, colour: facts.colour });
}

/** Why Gandalf, one of his cards or the Ring is not on offer. */
export function whyNot(session: Session, power: string): string | undefined {
  const why = tableOf(session).why_not[power];
  return why && t("knizia-ui-why-not", { why });
}
