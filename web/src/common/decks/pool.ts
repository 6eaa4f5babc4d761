import type { Collectable, Collection, DraftCard, Named } from "../../wire";
import { local } from "../language.svelte";
import { index, type Indexed } from "../library/search";
import { decksApi } from "./requests";

export type PoolCard = Collectable & Indexed;

/** All that a game's decks can be built from, ready to be searched. */
export interface Pool extends Collection {
  cards: PoolCard[];
  byId: Map<string, PoolCard>;
}

/** The section that is shuffled and drawn from. */
export const DRAWN = "deck";

const pools = new Map<string, Pool>();

export async function loadPool(game: string): Promise<Pool> {
  const known = pools.get(game);
  if (known) return known;
  const collection = await decksApi.collection(game);
  const cards = collection.cards.map((card) => {
    const traits = card.traits.flatMap(({ en, fr }) => [en, fr]);
    return { ...card, ...index([card.id, card.name.en, card.name.fr], traits) };
  });
  const pool = { ...collection, cards, byId: new Map(cards.map((card) => [card.id, card])) };
  pools.set(game, pool);
  return pool;
}

export function nameIn(list: Named[], id: string | undefined): string {
  const named = list.find((each) => each.id === id);
  return named ? local(named.name) : "";
}

/** What tells a card from the others of its title. */
export function describe(pool: Pool, card: Collectable): string {
  const parts = [nameIn(pool.kinds, card.kind), nameIn(pool.colours, card.colour)];
  return [...parts, nameIn(pool.products, card.products[0])].filter(Boolean).join(" · ");
}

export function total(cards: Pick<DraftCard, "count">[]): number {
  return cards.reduce((sum, { count }) => sum + count, 0);
}
