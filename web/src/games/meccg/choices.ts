import type { Thing } from "../../common/game";
import type { MeccgTable, Option, View } from "../../wire";
import { findCompany, findCard, isSite, partsOf, playerAt } from "./view";

/** Ends a path with something that is never on the table, so that a button in the bar names what will happen. */
const BUTTON = "button";

/** Prompts that only ask which comes next, so that Space may take the first. */
const ORDERINGS = ["meccg-ask-company", "meccg-ask-strike-order", "meccg-ask-strike-first", "meccg-ask-check-order"];

/** Prompts at which a pass loses a card, or what a card would have given. */
const LAST_CHANCES = [
  "meccg-ask-give",
  "meccg-ask-place",
  "meccg-ask-choose",
  "meccg-ask-accept",
  "meccg-ask-draft",
  "meccg-ask-starting-item",
  "meccg-ask-spare-character",
  "meccg-ask-trophy",
  "meccg-ask-pair",
];

export const siteThing = (code: string) => `site:${code}`;
export const regionThing = (name: string) => `region:${name}`;
export const effectThing = (ability: string) => `effect:${ability}`;
export const routeThing = ({ detail, targets = [] }: Option) => `route:${detail}:${targets.join("/")}`;

/** A site is one place on the map, whichever of its cards is meant. */
export function thingOf(table: MeccgTable, id: number): Thing {
  return isSite(table, id) ? siteThing(findCard(table, id)?.code ?? "") : id;
}

function everyOption({ decision }: View): Option[] {
  return [...(decision?.options ?? []), ...(decision?.twins ?? [])];
}

/** The cards and companies that an option involves, less those that all its rivals involve too. */
function aims(option: Option, rivals: Option[], table: MeccgTable): Thing[] {
  const parts = partsOf(option);
  return (["actor", "target", "via"] as const)
    .filter((part) => parts[part] >= 0 && rivals.some((rival) => partsOf(rival)[part] !== parts[part]))
    .map((part) => thingOf(table, parts[part]));
}

/** A card in hand with one use is played in one click. What lies on the table always takes a second. */
export function pathTo(option: Option, view: View): Thing[] {
  const table = view.table as MeccgTable;
  const { verb, card = -1 } = option;
  if (verb === "route") return [routeThing(option)];
  // An attack on a company is too grave for a stray click on its pennant.
  if (card < 0 || view.decision?.prompt.id === "meccg-ask-clash") return [];

  const first = thingOf(table, card);
  const { target } = partsOf(option);
  const rivals = everyOption(view).filter((each) => each.verb === verb && thingOf(table, each.card ?? -1) === first);
  switch (verb) {
    case "guard": // any card may go on guard, and only those that can be played should glow
      return ["guard", first];
    case "stay-untapped":
    case "enter":
      return [];
    case "move": {
      // A Haven may be offered as a secret copy and as the card in play. A click on the map alone takes the first.
      const isFirst = rivals.find((each) => partsOf(each).target === target) === option;
      return isFirst ? [first, ...aims(option, rivals, table)] : [target, first];
    }
    case "play":
    case "reveal":
    case "recruit":
    case "give":
      return [first, ...aims(option, rivals, table)];
    case "use": {
      const aimed = aims(
        option,
        rivals.filter((each) => each.detail === option.detail),
        table,
      );
      const lasting = table.lasting.some(({ ability }) => ability === option.detail);
      return [lasting ? effectThing(String(option.detail)) : first, ...(aimed.length ? aimed : [BUTTON])];
    }
    case "follow":
    case "regroup":
    case "join":
    case "transfer":
    case "face":
      return [first, target];
    case "influence":
      return [first, thingOf(table, target)];
    case "dismiss":
    case "release":
    case "split":
    case "store":
    case "wield":
    case "sideboard":
      return [first, BUTTON];
    default:
      return [first];
  }
}

/** A move may start from its company, and a route may be traced on the map as far as another shares it. */
export function otherPathTo(option: Option, view: View): Thing[] | undefined {
  const table = view.table as MeccgTable;
  if (option.verb === "move") {
    const [company, site] = [partsOf(option).target, thingOf(table, option.card ?? -1)];
    return pathTo(option, view)[0] === site ? [company, site] : undefined;
  }
  if (option.verb !== "route" || option.detail !== "regions") return undefined;

  const ahead = ({ targets = [] }: Option) => (targets.length > 1 ? targets.slice(1) : targets).map(String);
  const regions = ahead(option);
  const others = everyOption(view).filter((each) => each !== option && each.detail === "regions");
  const alone = regions.findIndex((_, last) =>
    others.every(
      (other) =>
        ahead(other)
          .slice(0, last + 1)
          .join() !== regions.slice(0, last + 1).join(),
    ),
  );
  return regions.slice(0, alone < 0 ? undefined : alone + 1).map(regionThing);
}

/** Whether declining would waste a turn's move, a card that could be played here, or a chance that will not return. */
function isCostlyToPass(view: View): boolean {
  const table = view.table as MeccgTable;
  const { prompt, options = [] } = view.decision ?? {};
  const offers = (verb: string) => options.some((option) => option.verb === verb);
  if (LAST_CHANCES.includes(prompt?.id ?? "")) return options.length > 1;
  if (prompt?.args?.responding === "yes") return false;
  if (table.moment === "organization") {
    return offers("move") && !table.companies.some(({ seat, leaving }) => seat === table.seat && leaving);
  }
  if (table.moment === "site")
    return options.some(({ verb, card = -1 }) => verb === "play" && card in table.playable_at);
  return offers("reveal");
}

/** Space enters a site only where something in hand can be played. It never calls the Council or empties a deck. */
export function primaryVerbs(view: View): string[] {
  const table = view.table as MeccgTable;
  const { id = "", args = {} } = view.decision?.prompt ?? {};
  const { hand, counts } = playerAt(table, table.seat);
  if (id === "meccg-ask-draw") return Number(args.amount) < (counts.deck ?? 0) ? ["draw-all", "draw"] : [];
  if (id === "meccg-ask-pick") return view.decision?.picked?.length || everyOption(view).length === 1 ? ["done"] : [];
  if (ORDERINGS.includes(id)) return ["choose"];

  const site = findCompany(table, table.company)?.site.card.code ?? "";
  const worthEntering = hand.some(
    ({ id }) => table.playable_at[id]?.includes(site) && !everyOption(view).some((each) => each.card === id),
  );
  return [...(worthEntering ? ["enter"] : []), "done", ...(isCostlyToPass(view) ? [] : ["pass"])];
}

/** A card's option may be taken always, or never. */
export function standingTerm({ verb }: Option, { decision }: View): string | undefined {
  return verb === "accept" ? String(decision?.prompt.args?.card) : undefined;
}
