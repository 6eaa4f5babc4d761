import type { DeckToSave, DraftCard, SavedDeck } from "../../../wire";
import { local, t } from "../../language.svelte";
import { decksApi } from "../requests";

const PAUSE_MS = 150;
const RETRY_MS = 5000;
export const MOST_COPIES = 99;

/**
 * A deck being built. Every edit is written to the browser's storage at once and to the server soon after,
 * so one that never arrived is found again when the deck is next opened.
 */
export class Draft {
  name = $state("");
  cards = $state.raw<DraftCard[]>([]);
  saved = $state.raw<SavedDeck>();
  unsaved = $state(false);
  failure = $state<unknown>();
  /** Why the edits went to another deck than the one that was opened. */
  forked = $state<"ready-made" | "changed">();
  past = $state.raw<DraftCard[][]>([]);

  private revision = 0;
  private edits = 0;
  private timer?: ReturnType<typeof setTimeout>;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly game: string,
    opened: SavedDeck | undefined,
  ) {
    this.saved = opened;
    const left = localStorage.getItem(this.storedAs);
    const found: DeckToSave | undefined = left ? JSON.parse(left) : undefined;
    this.name = found?.name ?? (opened ? local(opened.name) : "");
    this.cards = found?.cards ?? opened?.cards ?? [];
    this.revision = found?.revision ?? opened?.revision ?? 0;
    if (found) this.edited();
  }

  count(id: string, section: string): number {
    return this.cards.find((card) => card.id === id && card.section === section)?.count ?? 0;
  }

  set(id: string, section: string, count: number): void {
    this.change(withCount(this.cards, { id, section, count }));
  }

  /** Moves one copy. */
  move({ id, section, count }: DraftCard, to: string): void {
    const fewer = withCount(this.cards, { id, section, count: count - 1 });
    this.change(withCount(fewer, { id, section: to, count: this.count(id, to) + 1 }));
  }

  rename(name: string): void {
    this.name = name;
    this.edited();
  }

  undo(): void {
    const last = this.past.at(-1);
    if (!last) return;
    this.cards = last;
    this.past = this.past.slice(0, -1);
    this.edited();
  }

  /** Saves go one at a time, since each needs the revision that the last was given. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    return (this.queue = this.queue.then(() => this.save()));
  }

  /** One last try; after that, what is unsaved waits in the browser's storage. */
  close(): void {
    this.flush().then(() => clearTimeout(this.timer));
  }

  private get storedAs(): string {
    return `westmarch.draft:${this.game}/${this.saved?.id ?? "new"}`;
  }

  private get toSave(): DeckToSave {
    const name = this.name.trim() || t("builder-untitled");
    return { name, cards: this.cards, id: this.saved?.id, revision: this.revision };
  }

  private change(cards: DraftCard[]): void {
    this.past = [...this.past, this.cards];
    this.cards = cards;
    this.edited();
  }

  private edited(): void {
    this.edits += 1;
    this.unsaved = true;
    this.saveIn(PAUSE_MS);
    localStorage.setItem(this.storedAs, JSON.stringify(this.toSave));
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), ms);
  }

  private async save(): Promise<void> {
    if (!this.unsaved) return;
    const sent = this.edits;
    try {
      this.adopt(await decksApi.save(this.game, this.toSave));
      if (sent === this.edits) this.unsaved = false;
      else localStorage.setItem(this.storedAs, JSON.stringify(this.toSave));
    } catch (failure) {
      this.failure = failure;
      this.saveIn(RETRY_MS);
    }
  }

  private adopt(saved: SavedDeck): void {
    if (this.saved && this.saved.id !== saved.id) this.forked = this.saved.ready_made ? "ready-made" : "changed";
    localStorage.removeItem(this.storedAs);
    this.saved = saved;
    this.revision = saved.revision;
    this.failure = undefined;
  }
}

function withCount(cards: DraftCard[], wanted: DraftCard): DraftCard[] {
  const place = cards.findIndex(({ id, section }) => id === wanted.id && section === wanted.section);
  const entry = wanted.count > 0 ? [{ ...wanted, count: Math.min(wanted.count, MOST_COPIES) }] : [];
  return place < 0 ? [...cards, ...entry] : cards.toSpliced(place, 1, ...entry);
}
