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

  goTo(number: number, seat = this.wantedSeat): void {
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

/** What is new at a position is what the step to it wrote in the log, wherever the reader came from. */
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
    return this.read === this.reel.moment ? this.view.log.length : this.reel.moment.first_new_line;
  }

  override markRead(): void {
    this.read = this.reel.moment;
  }

  override plays(seat: number): boolean {
    return this.snapshot.mine?.includes(seat) ?? false;
  }
}
