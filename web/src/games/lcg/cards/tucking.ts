import type { CardView } from "../../../wire";

/** Attachments, each followed by its own. */
export function flatten(cards: CardView[] = []): CardView[] {
  return cards.flatMap((card) => [card, ...flatten(card.attachments)]);
}

/** How tall each tucked title may be, so that together they leave the bearer most of its height. */
export function stripHeight(strips: number, cellHeight: number): number {
  return Math.floor(Math.min(20, cellHeight * 0.16, (cellHeight * 0.42) / Math.max(strips, 1)));
}
