import type { Thing } from "../../common/game";
import type { KniziaTable, Option, View } from "../../wire";

/** A card with one use is played in one click. Aiming it, or throwing it away, takes a second. */
export function pathTo({ verb, card = -1, detail = null }: Option, { decision }: View): Thing[] {
  switch (verb) {
    case "play": {
      if (detail === null) return [card, "discard"];
      const uses = [...(decision?.options ?? []), ...(decision?.twins ?? [])].filter((each) => each.card === card);
      return uses.length > 1 ? [card, `track:${detail}`] : [card];
    }
    case "use":
      return detail === null ? [card] : [card, `hobbit:${detail}`];
    case "give":
      if (decision?.prompt.id === "knizia-ask-who-gets") return [`hobbit:${detail}`];
      return decision?.prompt.id === "knizia-ask-council" ? [card] : [card, `hobbit:${detail}`];
    case "pick":
    case "pay":
      if (card >= 0) return [card];
      return [typeof detail === "number" ? "shields" : `${detail === "guidance" ? "gift" : "token"}:${detail}`];
    case "draw": // the deck is a short cut, where the choice also has the primary button
      return decision?.prompt.id === "knizia-ask-move" ? ["deck"] : [];
    case "stack":
      return [card];
    default:
      return [detail === null ? verb : `${verb}:${detail}`];
  }
}

/** Space never wastes a turn, declines a cost or lets a hobbit fall: such a choice has no primary button. */
export function primaryVerbs(view: View): string[] {
  const table = view.table as KniziaTable;
  const { id, args = {} } = view.decision?.prompt ?? {};
  const lead = table.sauron - Math.max(...table.hobbits.map((hobbit) => (hobbit.eliminated ? 0 : hobbit.corruption)));
  switch (id) {
    case "knizia-ask-move":
      return ["draw", "pass"];
    case "knizia-ask-offer":
      return ["done"];
    case "knizia-ask-prepare":
      return ["roll"];
    case "knizia-ask-rest":
      return ["pass"];
    case "knizia-ask-volunteer":
      return lead > Number(args.amount) ? ["pass"] : [];
    case "knizia-ask-interrupt":
      return table.ominous ? [] : ["pass"];
    default:
      return [];
  }
}

/** A power that would avert something may be used always, or never. */
export function standingTerm({ verb, card }: Option, view: View): string | undefined {
  const { averting, ominous, hobbits } = view.table as KniziaTable;
  const power = hobbits[view.seat]?.hand.find(({ id }) => id === card)?.code ?? verb;
  return !ominous && averting.includes(power) ? power : undefined;
}
