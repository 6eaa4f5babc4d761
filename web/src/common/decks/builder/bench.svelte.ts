import { createContext } from "svelte";
import type { GameClient } from "../../game";
import type { Shelf } from "../../library/shelf";
import type { Pool, PoolCard } from "../pool";
import type { Draft } from "./draft.svelte";

const TINTS = ["blue", "red", "purple", "green", "amber", "grey"];

/** What the parts of the builder share. */
export class Bench {
  /** The card whose face is drawn. */
  shown = $state.raw<PoolCard>();
  /** Null stands for every product. */
  owned = $state.raw<string[] | null>(null);

  constructor(
    readonly game: GameClient,
    readonly pool: Pool,
    readonly shelf: Shelf,
    readonly draft: Draft,
    owned: string[] | null,
  ) {
    this.owned = owned;
    this.shown = pool.byId.get(draft.cards[0]?.id ?? "") ?? pool.cards[0];
  }

  show(card: PoolCard | undefined): void {
    this.shown = card ?? this.shown;
  }

  tint(colour: string): string {
    const place = this.pool.colours.findIndex(({ id }) => id === colour);
    return this.game.decks?.tint?.(colour) ?? `var(--${TINTS[place] ?? "grey"})`;
  }

  /** One for each copy in a section. */
  copiesIn(section: string): PoolCard[] {
    return this.draft.cards.flatMap((entry) => {
      const card = this.pool.byId.get(entry.id);
      return card && entry.section === section ? Array<PoolCard>(entry.count).fill(card) : [];
    });
  }
}

export const [getBench, setBench] = createContext<Bench>();
