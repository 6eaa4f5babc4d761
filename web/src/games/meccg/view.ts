import type { Session } from "../../common/table/session.svelte";
import type {
  Facts,
  MeccgCard,
  MeccgCompany,
  MeccgFace,
  MeccgPlayer,
  MeccgStrike,
  MeccgTable,
  Option,
} from "../../wire";

export function tableOf(session: Session): MeccgTable {
  return session.view.table as MeccgTable;
}

export function faceOf(session: Session, code: string | number | null | undefined): MeccgFace | undefined {
  return session.glossary.faces[code ?? ""] as MeccgFace | undefined;
}

export function factsOf(session: Session, code: string | number | null | undefined): Facts | undefined {
  return faceOf(session, code)?.facts ?? undefined;
}

export function playerAt(table: MeccgTable, seat: number): MeccgPlayer {
  return table.players[seat] as MeccgPlayer;
}

/** Cards, each followed by those tucked under it. */
export function withTucked(cards: MeccgCard[] = []): MeccgCard[] {
  return cards.flatMap((card) => [card, ...tuckedUnder(card)]);
}

export function tuckedUnder({ attached = [], trophies = [] }: MeccgCard): MeccgCard[] {
  return [...withTucked(attached), ...trophies];
}

/** The sign of a site: its type, or what that has become. A minion's Haven is a Darkhaven. */
export function siteSign(facts: Facts | undefined, type: string = facts?.site?.type ?? ""): string {
  return type === "haven" && facts?.alignment === "minion" ? "darkhaven" : type;
}

/** The site that a company is at or is leaving, and the one that it is known to be bound for. */
export function sitesOf({ site, destination }: MeccgCompany): MeccgCard[] {
  return destination ? [site.card, destination.card] : [site.card];
}

interface Index {
  cards: Map<number, MeccgCard>;
  sites: Set<number>;
}

const indexes = new WeakMap<MeccgTable, Index>();

function indexOf(table: MeccgTable): Index {
  const known = indexes.get(table);
  if (known) return known;
  const sites = [...table.players.flatMap((p) => [...p.sites, ...p.used_sites]), ...table.companies.flatMap(sitesOf)];
  const others = [
    table.offered,
    table.resolving,
    ...table.players.flatMap((p) => [
      p.hand,
      p.discard,
      p.sideboard,
      p.factions,
      p.events,
      p.kills,
      p.stored,
      p.removed,
    ]),
    ...table.companies.flatMap((company) => [company.characters, company.events, company.on_guard]),
  ];
  const index = {
    cards: new Map(withTucked([...others.flat(), ...sites]).map((card) => [card.id, card])),
    sites: new Set(sites.map(({ id }) => id)),
  };
  indexes.set(table, index);
  return index;
}

export function findCard(table: MeccgTable, id: number | null | undefined): MeccgCard | undefined {
  return indexOf(table).cards.get(id ?? -1);
}

export function isSite(table: MeccgTable, id: number): boolean {
  return indexOf(table).sites.has(id);
}

export function findCompany(table: MeccgTable, id: number | null | undefined): MeccgCompany | undefined {
  return table.companies.find((company) => company.id === id);
}

export function charactersOf(table: MeccgTable): MeccgCard[] {
  return table.companies.flatMap(({ characters }) => characters);
}

/** The strikes that a character or an ally faces. One that he deals to another company is turned round. */
export function strikesOn({ attack }: MeccgTable, figure: number | undefined): MeccgStrike[] {
  return (attack?.strikes ?? []).flatMap((strike) => {
    if (strike.target === figure) return [strike];
    return figure !== undefined && strike.striker === figure ? [reversed(strike, figure)] : [];
  });
}

function reversed(strike: MeccgStrike, striker: number): MeccgStrike {
  const { outcome } = strike;
  return {
    ...strike,
    target: striker,
    striker: strike.target,
    prowess: strike.striker_prowess ?? null,
    striker_prowess: strike.prowess,
    win: strike.wound,
    wound: strike.win,
    outcome: outcome === "wounded" ? "defeated" : outcome === "defeated" ? "wounded" : outcome,
  };
}

/** A company's number among its player's, as its pennant shows it. */
export function numeralOf(table: MeccgTable, company: MeccgCompany): number {
  return table.companies.filter(({ seat, id }) => seat === company.seat && id <= company.id).length;
}

/** The parts of a declaration. An absent card is -1. */
export function partsOf({ targets = [] }: Option): { actor: number; target: number; choice: string; via: number } {
  const [actor, target, choice, via] = targets;
  const id = (part: unknown) => (typeof part === "number" ? part : -1);
  return { actor: id(actor), target: id(target), choice: typeof choice === "string" ? choice : "", via: id(via) };
}

/** The chance that an option's roll goes well. A twin has that of its original. */
export function oddsOf(session: Session, option: Option): number | undefined {
  const table = tableOf(session);
  const likeness = ({ verb, card, detail, targets }: Option) =>
    [verb, findCard(table, card)?.code, detail, targets].join();
  const place = session.options.indexOf(option);
  return table.odds[place < 0 ? session.options.findIndex((each) => likeness(each) === likeness(option)) : place];
}

/** Whether the starting companies are still being drafted. */
export function isSettingUp({ turn }: MeccgTable): boolean {
  return turn === 0;
}
