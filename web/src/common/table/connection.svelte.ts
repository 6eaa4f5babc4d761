import type { CorrectionMenu, Refusal, Snapshot, Wire } from "../../wire";
import { api } from "../api";
import { Adviser } from "../hints/adviser.svelte";
import { notice, Refused } from "../notice.svelte";
import { Company } from "../online/company.svelte";
import { keepKey, keyFor } from "../online/keys";
import { withMotion } from "./motion";

type Unversioned<C> = C extends unknown ? Omit<C, "version"> : never;
export type Command = Unversioned<Wire["Command"]>;

/** What a session needs of its table: a live socket, or a finished game being replayed. */
export interface Line {
  readonly tableId: string;
  readonly snapshot: Snapshot | undefined;
  readonly status: "connecting" | "open" | "dropped" | "refused";
  readonly waiting: boolean;
  readonly correctionMenu?: CorrectionMenu;
  /** Returns whether the command left. */
  send(command: Command): boolean;
}

const SUBPROTOCOL = "westmarch";
const GAME_FAULT = "server-game-fault";
const TURNED_AWAY = 4404;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** A network that vanishes closes no socket, so a long silence after a command counts as a drop. */
const PATIENCE_MS = 15_000;

/** A table's socket, which opens itself again whenever it drops. */
export class Connection implements Line {
  snapshot = $state.raw<Snapshot>();
  status = $state<Line["status"]>("connecting");
  /** Whether a command is still unanswered. Another sent meanwhile would answer a table that nobody has seen. */
  waiting = $state(false);
  correctionMenu = $state.raw<CorrectionMenu>();
  /** The latest, which says why once the status is `refused`. */
  refusal = $state.raw<Refusal>();
  key = $state<string>();
  readonly company: Company;
  readonly adviser = new Adviser(
    () => this.snapshot,
    () => this.post({ type: "hint" }),
  );

  private socket?: WebSocket;
  private retryMs = FIRST_RETRY_MS;
  private timer?: number;

  constructor(readonly tableId: string) {
    this.company = new Company(
      tableId,
      (remark) => this.post({ type: "say", ...remark }),
      (seat) => this.snapshot?.mine?.includes(seat) ?? false,
    );
    this.open();
  }

  send(command: Command): boolean {
    if (this.status !== "open" || this.waiting) return false;
    notice.problem = undefined;
    this.waiting = true;
    this.timer = setTimeout(() => this.dropped(), PATIENCE_MS);
    this.adviser.expect(command.type === "choose" ? command.option : undefined);
    this.post(command);
    return true;
  }

  /** Starts afresh, with the key that the browser holds now. */
  open(): void {
    this.close();
    this.key = keyFor(this.tableId);
    const address = `${location.origin.replace("http", "ws")}/api/tables/${this.tableId}/socket`;
    this.socket = new WebSocket(address, this.key ? [SUBPROTOCOL, this.key] : []);
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = ({ code }) => (code === TURNED_AWAY ? this.turnedAway() : this.dropped());
  }

  close(): void {
    clearTimeout(this.timer);
    this.adviser.stopWaiting();
    if (this.status === "open") this.status = "connecting";
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  /** Shuts out every other device that holds this seat's key. */
  async replaceKey(): Promise<void> {
    this.close(); // or the server would turn this tab out with the others
    try {
      keepKey(this.tableId, (await api.replaceKey(this.tableId)).key);
    } finally {
      this.open();
    }
  }

  private post(command: Command): void {
    if (this.status === "open") this.socket?.send(JSON.stringify({ ...command, version: this.snapshot?.version }));
  }

  private receive(reply: Wire["Reply"]): void {
    if (reply.type === "presence") return void (this.company.presence = reply);
    if (reply.type === "chat") return this.company.hear(reply.remarks);
    if (reply.type === "advice") return this.adviser.hear(reply);
    if (reply.type === "snapshot") this.show(reply);
    else if (reply.type === "menu") this.correctionMenu = reply;
    else this.refused(reply);
    clearTimeout(this.timer);
    this.waiting = false;
  }

  private show(snapshot: Snapshot): void {
    const resumed = this.status !== "open";
    this.status = "open";
    this.retryMs = FIRST_RETRY_MS;
    this.correctionMenu = undefined;
    withMotion(() => (this.snapshot = snapshot));
    if (resumed) this.company.postAgain();
  }

  private refused(refusal: Refusal): void {
    this.refusal = refusal;
    this.adviser.stopWaiting();
    if (refusal.id === GAME_FAULT && this.status === "open" && this.snapshot) {
      this.snapshot = { ...this.snapshot, fault: true, thinking: false };
    } else if (this.status === "open") {
      notice.problem = new Refused(refusal.sentence);
      if (!this.waiting) this.company.takeBack();
    }
  }

  private turnedAway(): void {
    this.status = "refused";
    notice.problem = undefined;
  }

  private dropped(): void {
    this.close();
    this.status = "dropped";
    this.timer = setTimeout(() => this.open(), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, SLOWEST_RETRY_MS);
  }
}
