import { createContext, untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import type { Glossary, Option, Settings, Snapshot } from "../../wire";
import { seatName } from "../seats";
import { Bookmark } from "./bookmark.svelte";
import type { Connection } from "./connection.svelte";
import { Words } from "./words";

export const [getSession, setSession] = createContext<Session>();

/** One table as this tab sees it, and all that a player can do there. */
export class Session {
  readonly words: Words;
  private readonly bookmark: Bookmark;
  /** How many times each card is drawn where it can be clicked. */
  private readonly drawn = new SvelteMap<number, number>();
  /** The card whose several options are on show, and the snapshot in which it was clicked. */
  private asked = $state.raw<{ card: number; at: Snapshot }>();

  constructor(
    readonly connection: Connection,
    private readonly first: Snapshot,
    readonly glossary: Glossary,
  ) {
    this.words = new Words(glossary, (seat) => this.seatName(seat));
    this.bookmark = new Bookmark(connection.tableId, first.view, first.can_undo);
  }

  get snapshot(): Snapshot {
    return this.connection.snapshot ?? this.first;
  }

  get view() {
    return this.snapshot.view;
  }

  get firstUnread(): number {
    return this.bookmark.firstUnread(this.view);
  }

  get options(): Option[] {
    return this.view.decision?.options ?? [];
  }

  /** The options that no click on a card can reach. */
  get looseOptions(): Option[] {
    return this.options.filter((option) => !this.drawn.get(option.card ?? -1));
  }

  /** The options of a card that was clicked and has several. */
  get menu(): Option[] {
    return this.asked?.at === this.snapshot ? this.optionsOn(this.asked.card) : [];
  }

  seatName(seat: number): string {
    return seatName(this.snapshot.seats[seat], seat);
  }

  optionsOn(card: number): Option[] {
    return [...this.options, ...(this.view.decision?.twins ?? [])].filter((option) => option.card === card);
  }

  picksOn(card: number): Option[] {
    return (this.view.decision?.picked ?? []).filter((option) => option.card === card);
  }

  /** Notes that a card is on screen, until the returned function is called. */
  draw(card: number): () => void {
    const count = (change: number) => untrack(() => void this.drawn.set(card, (this.drawn.get(card) ?? 0) + change));
    count(+1);
    return () => count(-1);
  }

  /** What a click on a card does: its one option, a menu of several, or else the taking back of its pick. */
  use(card: number): void {
    const [option, another] = this.optionsOn(card);
    const [pick] = this.picksOn(card);
    if (another) this.asked = { card, at: this.snapshot };
    else if (option) this.choose(option);
    else if (pick) this.connection.send({ type: "unpick", option: pick });
  }

  choose(option: Option): void {
    if (this.connection.send({ type: "choose", option })) this.markRead();
  }

  closeMenu(): void {
    this.asked = undefined;
  }

  back(): void {
    if (this.snapshot.drafting) this.connection.send({ type: "back" });
  }

  undo(): void {
    if (this.snapshot.can_undo && this.connection.send({ type: "undo" })) this.markRead();
  }

  look(seat: number): void {
    this.connection.send({ type: "look", seat });
  }

  configure(change: Settings): void {
    const { hold = false, undo_past_reveals = true } = { ...this.snapshot.settings, ...change };
    this.connection.send({ type: "settings", hold, undo_past_reveals });
  }

  markRead(): void {
    this.bookmark.moveToEnd(this.view);
  }
}
