import type { DeckEntry } from "../../wire";
import { api } from "../api";

/** A game's ready-made and saved decks, shared by the seats of a set-up form. */
export class DeckShelf {
  decks = $state.raw<DeckEntry[]>([]);

  constructor(readonly game: string) {}

  find(id: string): DeckEntry | undefined {
    return this.decks.find((deck) => deck.id === id);
  }

  async load(): Promise<void> {
    this.decks = await api.decks(this.game);
  }
}
