import type { Glossary, Moment, Snapshot } from "../../wire";
import type { GameClient } from "../game";
import { attempt } from "../notice.svelte";
import type { Command, Line } from "../table/connection.svelte";
import { withMotion } from "../table/motion";
import { Session } from "../table/session.svelte";
import { fetchMoment } from "./requests";

/** Stands where a table's socket would, and shows the stored positions of a finished game. */
export class Reel implements Line {
  readonly status = "open";
  moment: Moment;
  /** The position asked for. It runs ahead of the one shown while a key is held or the slider dragged. */
  wanted: number;
  waiting = $state(false);
  /** Whether the reader came by `next`, rather than by going back or by a jump. */
  playsOn = $state(false);
  private wantedSeat: number;

  constructor(
    readonly tableId: string,
    first: Moment,
  ) {
    this.moment = $state.raw(first);
    this.wanted = $state(first.number);
    this.wantedSeat = first.snapshot.view.seat;
  }

  get snapshot(): Snapshot {
    return this.moment.snapshot;
  }

  /** Nothing can be changed, but another seat can be looked at. */
  send(command: Command): boolean {
    if (command.type === "look") this.goTo(this.wanted, command.seat);
    return command.type === "look";
  }

  next(): void {
    this.goTo(this.wanted + 1);
    this.playsOn = true;
  }

  goTo(number: number, seat = this.wantedSeat): void {
    this.playsOn = false;
    this.wanted = Math.max(0, Math.min(number, this.moment.last));
    this.wantedSeat = seat;
    if (!this.waiting) void attempt(() => this.catchUp());
  }

  private async catchUp(): Promise<void> {
    this.waiting = true;
    try {
      for (let caughtUp = false; !caughtUp;) {
        const [number, seat] = [this.wanted, this.wantedSeat];
        const moment = await fetchMoment(this.tableId, number, seat);
        withMotion(() => (this.moment = moment));
        caughtUp = number === this.wanted && seat === this.wantedSeat;
      }
    } finally {
      this.waiting = false;
    }
  }
}

/** A step forward shows what it revealed, as it did in play. A search through the game is not held up by that. */
export class ReplaySession extends Session {
  private read = $state.raw<Moment>();

  constructor(
    readonly reel: Reel,
    glossary: Glossary,
    game: GameClient,
  ) {
    super(reel, reel.snapshot, glossary, game);
  }

  override get firstUnread(): number {
    const { moment, playsOn, wanted } = this.reel;
    const isNews = playsOn && moment.number === wanted && moment !== this.read;
    return isNews ? moment.first_new_line : this.view.log.length;
  }

  override markRead(): void {
    this.read = this.reel.moment;
  }

  override plays(seat: number): boolean {
    return this.snapshot.mine?.includes(seat) ?? false;
  }
}
