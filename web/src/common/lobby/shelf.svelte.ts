import type { DeckEntry } from "../../wire";
import { api } from "../api";

/** A game's ready-made and uploaded decks, shared by the seats of a set-up form. */
export class DeckShelf {
  decks = $state.raw<DeckEntry[]>([]);

  constructor(private readonly game: string) {}

  find(id: string): DeckEntry | undefined {
    return this.decks.find((deck) => deck.id === id);
  }

  async load(): Promise<void> {
    this.decks = await api.decks(this.game);
  }

  async upload(file: File): Promise<DeckEntry> {
    const deck = await api.uploadDeck(this.game, file);
    await this.load();
    return deck;
  }

  async remove(id: string): Promise<void> {
    await api.deleteDeck(this.game, id);
    await this.load();
  }
}
