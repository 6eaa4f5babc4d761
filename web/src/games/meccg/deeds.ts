import { listed } from "../../common/hints/wording";
import { t } from "../../common/language.svelte";
import type { Session } from "../../common/table/session.svelte";
import type { Option } from "../../wire";
import { partsOf } from "./view";
import { deed, nameOf } from "./wording";

/** Verbs whose button leaves out the card that was clicked, or that come in runs. */
const TERSE = ["discard", "release", "split", "sideboard"];

export function nameDeeds(session: Session, options: [Option, ...Option[]]): string {
  const [first] = options;
  const { verb, card = -1, detail } = first;
  const asked = session.view.decision?.prompt.id.replace(/^meccg-ask-/, "") ?? "";
  const say = (deed: string, what: string) => t("meccg-ui-deed", { deed, what, pile: partsOf(first).choice });
  if (verb === "route") return detail === "starter" ? t("meccg-ui-starter-route") : say(verb, deed(session, first));
  if (verb === "amount" || verb === "attack") return say("choose", deed(session, first));
  const isBare = card >= 0 && deed(session, first) === nameOf(session, card);
  if (isBare || (card >= 0 && TERSE.includes(verb))) {
    return say(isBare ? asked : verb, listed(options.map((option) => nameOf(session, option.card))));
  }
  return options.map((option) => deed(session, option)).join(" · ");
}
