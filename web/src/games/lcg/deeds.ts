import { listed } from "../../common/hints/wording";
import { t } from "../../common/language.svelte";
import type { Session } from "../../common/table/session.svelte";
import type { Option } from "../../wire";
import { findCard, tableOf } from "./view";
import { nameOfUnknown, optionLabel } from "./wording";

/** What a card is chosen for is in the prompt, unless its verb says so. */
export function nameDeeds(session: Session, options: [Option, ...Option[]]): string {
  const [first] = options;
  const { verb, card = -1, detail } = first;
  if (card < 0 && typeof detail === "number")
    return t("lcg-ui-deed", { deed: verb, cards: optionLabel(session, first) });
  if (card < 0) return optionLabel(session, first);

  const title = (option: Option) => {
    const code = findCard(tableOf(session), option.card)?.code;
    return code ? session.words.term(code) : nameOfUnknown(session, option.card);
  };
  const asked = session.view.decision?.prompt.id.replace(/^lcg-ask-/, "") ?? "";
  const isAsked = session.options.some((option) => option.verb === verb);
  const deed = isAsked && !["play", "use", "pay", "resolve"].includes(verb) ? asked : verb;
  const named = t("lcg-ui-deed", { deed, cards: listed(options.map(title)) });
  const several = session.options.some((each) => each.card === card && each.detail !== detail);
  return detail && several
    ? t("lcg-ui-option-ability", { card: named, text: session.words.term(String(detail)) })
    : named;
}
