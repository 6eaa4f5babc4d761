import { listed } from "../../common/hints/wording";
import { t } from "../../common/language.svelte";
import type { Session } from "../../common/table/session.svelte";
import type { Option } from "../../wire";
import { cardFacts, tableOf } from "./view";
import { optionLabel } from "./wording";

export function nameDeeds(session: Session, options: [Option, ...Option[]]): string {
  const { verb, card = -1, detail = null } = options[0];
  const what = listed(options.map((option) => nameOf(session, option)));
  switch (verb) {
    case "play":
    case "use":
    case "give":
    case "track":
    case "hobbit":
      if (options.length > 1) return options.map((option) => nameDeeds(session, [option])).join(" · ");
      return t("knizia-ui-deed", { deed: detail === null ? `${verb}-alone` : verb, what, aim: aimOf(session, detail) });
    default:
      return card < 0 && detail === null ? what : t("knizia-ui-deed", { deed: verb, what });
  }
}

/** A hobbit or a track. */
function aimOf(session: Session, detail: number | string | null): string {
  return typeof detail === "number" ? session.seatName(detail) : t("knizia-ui-symbol", { symbol: detail ?? "" });
}

function nameOf(session: Session, option: Option): string {
  const { hobbits, revealed, next_tiles } = tableOf(session);
  const things = [...hobbits.flatMap(({ hand }) => hand), ...revealed, ...next_tiles];
  const code = things.find(({ id }) => id === option.card)?.code;
  if (!code) return optionLabel(session, option);
  const [name, facts] = [session.words.term(code), cardFacts(session, code)];
  // Only a Hobbit card shares its name with one of another colour.
  return facts?.symbol && !facts.place ? t("knizia-ui-deed-card", { name, colour: facts.colour }) : name;
}
