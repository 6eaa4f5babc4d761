import type { Session } from "../../common/table/session.svelte";
import type { Blow, CardFace, CardView, DeckView, LcgTable } from "../../wire";

export function tableOf(session: Session): LcgTable {
  return session.view.table as LcgTable;
}

export function faceOf(session: Session, code: string | number | null | undefined): CardFace | undefined {
  return session.glossary.faces[code ?? ""] as CardFace | undefined;
}

export function blowOn(table: LcgTable, id: number): Blow | undefined {
  return table.blows?.find(({ card }) => card === id);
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
    ...[table.set_aside, table.removed, table.resolving, table.offered],
  ];
  return zones
    .flat()
    .flatMap(withTucked)
    .find((card) => card.id === id);
}
