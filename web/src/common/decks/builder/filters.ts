import type { Collectable } from "../../../wire";

/** An empty list or string lets every card through. */
export interface Filters {
  query: string;
  colours: string[];
  kind: string;
  cost: string;
  /** In English. */
  trait: string;
  product: string;
  playable: boolean;
  owned: boolean;
}

export const NO_FILTERS: Filters = {
  query: "",
  colours: [],
  kind: "",
  cost: "",
  trait: "",
  product: "",
  playable: false,
  owned: false,
};

/** With `owned` null, every product is. */
export function passes(card: Collectable, filters: Filters, owned: string[] | null): boolean {
  const { colours, kind, cost, trait, product } = filters;
  return (
    (!filters.playable || card.playable) &&
    (!colours.length || colours.includes(card.colour)) &&
    (!kind || card.kind === kind) &&
    (!cost || `${card.cost}` === cost) &&
    (!trait || card.traits.some(({ en }) => en === trait)) &&
    (!product || card.products.includes(product)) &&
    (!filters.owned || isOwned(card, owned))
  );
}

export function isOwned(card: Collectable, owned: string[] | null): boolean {
  return !owned || card.products.some((product) => owned.includes(product));
}
