import type { Session } from "../../common/table/session.svelte";
import type { Blow, CardFace, CardView, DeckView, LcgTable, PartyView } from "../../wire";

export function tableOf(session: Session): LcgTable {
  return session.view.table as LcgTable;
}

export function faceOf(session: Session, code: string | number | null | undefined): CardFace | undefined {
  return session.glossary.faces[code ?? ""] as CardFace | undefined;
}

export function blowOn(table: LcgTable, id: number): Blow | undefined {
  return table.blows?.find(({ card }) => card === id);
}

/** The staging area at which a seat is. */
export function partyOf(table: LcgTable, seat: number): PartyView | LcgTable {
  return table.elsewhere?.find(({ seats }) => seats.includes(seat)) ?? table;
}

export function bearerOfShadow(table: LcgTable, id: number | undefined): CardView | undefined {
  const enemies = [...table.players.flatMap(({ engaged }) => engaged), ...table.staging, ...table.resolving];
  return enemies.find(({ shadows }) => shadows?.some((shadow) => shadow.id === id));
}

export function findCard(table: LcgTable, id: number | undefined): CardView | undefined {
  const ofDeck = (deck: DeckView) => [...deck.known, ...(deck.attachments ?? [])];
  const withTucked = (card: CardView): CardView[] => [
    card,
    ...[...(card.attachments ?? []), ...(card.shadows ?? [])].flatMap(withTucked),
  ];
  const zones = [
    ...table.players.flatMap((p) => [p.heroes, p.allies, p.engaged, p.hand, p.discard, ofDeck(p.deck)]),
    table.quest ? [table.quest] : [],
    ofDeck(table.encounter_deck),
    ...[table.active, table.staging, table.encounter_discard, table.victory_display],
    ...(table.elsewhere ?? []).flatMap(({ quest, active, staging }) => [[quest], active, staging]),
    ...[table.set_aside, table.removed, table.resolving, table.offered],
  ];
  return zones
    .flat()
    .flatMap(withTucked)
    .find((card) => card.id === id);
}
