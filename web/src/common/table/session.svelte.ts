import { createContext, untrack } from "svelte";
import { SvelteMap } from "svelte/reactivity";
import type { CorrectionMenu, Glossary, Option, Settings, Snapshot, View } from "../../wire";
import type { GameClient, Thing } from "../game";
import type { Adviser } from "../hints/adviser.svelte";
import { local } from "../language.svelte";
import { seatName } from "../seats";
import { Bookmark } from "./bookmark.svelte";
import { type Command, Connection, type Line } from "./connection.svelte";
import { Words } from "./words";

export const [getSession, setSession] = createContext<Session>();

/** An option, and the things to click to take it. */
interface Way {
  option: Option;
  path: Thing[];
}

/** One table as this tab sees it, and all that a player can do there. */
export class Session {
  readonly words: Words;
  private readonly bookmark: Bookmark;
  /** How many times each thing is drawn where it can be clicked. */
  private readonly drawn = new SvelteMap<Thing, number>();
  private clicked = $state.raw<{ things: Thing[]; at: Snapshot }>();
  /** A twin that the same clicks would reach is left out, as nothing on screen tells it from its original. */
  private readonly ways = $derived.by(() => {
    const own = this.options.flatMap((option) => this.waysTo(option));
    const paths = own.map(({ path }) => path.join());
    const twins = (this.view.decision?.twins ?? []).flatMap((option) => this.waysTo(option));
    return [...own, ...twins.filter(({ path }) => !paths.includes(path.join()))];
  });

  constructor(
    readonly connection: Line,
    private readonly first: Snapshot,
    readonly glossary: Glossary,
    readonly game: GameClient,
  ) {
    this.words = new Words(glossary, (seat) => this.seatName(seat));
    this.bookmark = new Bookmark(connection.tableId, first.view, first.can_undo, game.competitive);
  }

  get snapshot(): Snapshot {
    return this.connection.snapshot ?? this.first;
  }

  get view() {
    return this.snapshot.view;
  }

  get competitive(): boolean {
    return this.game.competitive ?? false;
  }

  get online(): boolean {
    return this.snapshot.online ?? false;
  }

  /** Whether this tab only watches an online table. Its view is then laid out as for seat 0. */
  get spectating(): boolean {
    return this.online && !this.snapshot.mine?.length;
  }

  /** The socket, unless this is a replay. */
  get live(): Connection | undefined {
    return this.connection instanceof Connection ? this.connection : undefined;
  }

  /** Whether the table waits for somebody at this tab to choose. */
  get mustDecide(): boolean {
    const { decision } = this.view;
    return decision !== null && this.plays(decision.seat) && !this.snapshot.passing;
  }

  get adviser(): Adviser | undefined {
    return this.live?.adviser;
  }

  get canAskForHint(): boolean {
    return Boolean(this.snapshot.hints) && this.live?.status === "open" && this.mustDecide && this.options.length > 0;
  }

  /** Whether a dialog would break in on something: a bot's turn, or a hint. */
  get isAbsorbed(): boolean {
    return Boolean(this.snapshot.thinking || this.adviser?.isOpen);
  }

  get mustConsent(): boolean {
    return this.snapshot.proposal?.waiting.some((seat) => this.plays(seat)) ?? false;
  }

  /** The answer to a `menu` command, until the next snapshot. */
  get correctionMenu(): CorrectionMenu | undefined {
    return this.connection.correctionMenu;
  }

  /** Whether opponents take turns at this screen. */
  get rivalsShareScreen(): boolean {
    return this.competitive && this.snapshot.seats.filter((_, seat) => this.plays(seat)).length > 1;
  }

  get firstUnread(): number {
    return this.bookmark.firstUnread(this.view);
  }

  get options(): Option[] {
    return this.view.decision?.options ?? [];
  }

  /** The things clicked so far on the way to an option. */
  get held(): Thing[] {
    return this.clicked?.at === this.snapshot ? this.clicked.things : [];
  }

  /** The options that the things clicked so far still leave open. */
  get openOptions(): Option[] {
    return this.held.length ? optionsOf(this.within(this.held)) : this.options;
  }

  /** The options that no further click on the table can reach. */
  get looseOptions(): Option[] {
    if (this.menu.length) return [];
    const goesOn = ({ path }: Way) => this.drawn.get(path[this.held.length] ?? "");
    const reachable = this.within(this.held)
      .filter(goesOn)
      .map(({ option }) => option);
    return this.openOptions.filter((option) => !reachable.includes(option));
  }

  /** The options to choose among, when the things clicked lead to several and no further thing tells them apart. */
  get menu(): Option[] {
    const ways = this.held.length ? this.within(this.held) : [];
    return ways.every(({ path }) => path.length === this.held.length) ? optionsOf(ways) : [];
  }

  /** Whether a seat is played from this tab, which may then look at it. */
  plays(seat: number): boolean {
    const { mine = [], seats } = this.snapshot;
    return this.online ? mine.includes(seat) : !seats[seat]?.bot;
  }

  /** Returns whether the command left. */
  send(command: Command): boolean {
    return this.connection.send(command);
  }

  seatName(seat: number): string {
    const sitter = this.snapshot.seats[seat];
    const character = this.game.characterAt?.(seat, this.view, this.glossary);
    return character && !sitter?.name ? local(character) : seatName(sitter, seat);
  }

  /** The options that a click on a thing would take, or lead towards. */
  optionsOn(thing: Thing): Option[] {
    return optionsOf(this.within([...this.held, thing]));
  }

  picksOn(thing: Thing): Option[] {
    return (this.view.decision?.picked ?? []).filter((option) => this.pathTo(option)[0] === thing);
  }

  /** Whether the hint would click a thing. */
  isAdvised(thing: Thing): boolean {
    return this.adviser?.advice?.options.some((option) => this.pathTo(option).includes(thing)) ?? false;
  }

  /** Notes that a thing is on screen, until the returned function is called. */
  draw(thing: Thing): () => void {
    const count = (change: number) => untrack(() => void this.drawn.set(thing, (this.drawn.get(thing) ?? 0) + change));
    count(+1);
    return () => count(-1);
  }

  /** A click on a thing takes its one option or goes a step towards several; or else lets it go, or unpicks it. */
  use(thing: Thing): void {
    const things = [...this.held, thing];
    const [way, another] = this.within(things);
    const [pick] = this.picksOn(thing);
    if (way && !another && way.path.length === things.length) this.choose(way.option);
    else if (way) this.clicked = { things, at: this.snapshot };
    else if (this.held.includes(thing)) this.letGo();
    else if (pick) this.send({ type: "unpick", option: pick });
  }

  choose(option: Option): void {
    if (this.send({ type: "choose", option })) this.markRead();
  }

  askForHint(): void {
    if (this.canAskForHint && !this.connection.waiting) this.adviser?.ask();
  }

  followHint(): void {
    const options = this.adviser?.advice?.options;
    if (options && this.send({ type: "follow", options })) this.markRead();
  }

  letGo(): void {
    this.clicked = undefined;
  }

  back(): void {
    if (this.adviser?.isOpen && !this.held.length) this.adviser.dismiss();
    else this.cancel();
  }

  cancel(): void {
    if (this.held.length) this.letGo();
    else if (this.snapshot.drafting) this.send({ type: "back" });
  }

  undo(): void {
    if (this.snapshot.can_undo && this.send({ type: "undo" })) this.markRead();
  }

  reopen(window: number): void {
    this.send({ type: "reopen", window });
  }

  look(seat: number): void {
    if (!this.online || this.plays(seat)) this.send({ type: "look", seat });
  }

  configure(change: Settings): void {
    const { hold = false, undo_past_reveals = true, hints } = { ...this.snapshot.settings, ...change };
    this.send({ type: "settings", hold, undo_past_reveals, hints });
  }

  markRead(upTo: View = this.view): void {
    this.bookmark.moveToEnd(upTo);
  }

  private pathTo(option: Option): Thing[] {
    return this.game.pathTo?.(option, this.view) ?? [option.card ?? -1];
  }

  private waysTo(option: Option): Way[] {
    const other = this.game.otherPathTo?.(option, this.view);
    return [this.pathTo(option), ...(other ? [other] : [])].map((path) => ({ option, path }));
  }

  /** The ways that begin with these things. */
  private within(things: Thing[]): Way[] {
    return this.ways.filter(({ path }) => things.every((thing, step) => path[step] === thing));
  }
}

function optionsOf(ways: Way[]): Option[] {
  return ways.map(({ option }) => option).filter((option, index, all) => all.indexOf(option) === index);
}
