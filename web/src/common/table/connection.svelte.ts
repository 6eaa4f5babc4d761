import type { CorrectionMenu, Presence, Remark, Snapshot, Wire } from "../../wire";
import { notice, Refused } from "../notice.svelte";
import { keyFor } from "../online/keys";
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
const NO_SUCH_TABLE = 4404;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/** A table's socket, which opens itself again whenever it drops. */
export class Connection implements Line {
  snapshot = $state.raw<Snapshot>();
  status = $state<Line["status"]>("connecting");
  /** Whether a command is still unanswered. Another sent meanwhile would answer a table that nobody has seen. */
  waiting = $state(false);
  correctionMenu = $state.raw<CorrectionMenu>();
  presence = $state.raw<Presence>();
  remarks = $state.raw<Remark[]>([]);

  private socket: WebSocket;
  private retryMs = FIRST_RETRY_MS;
  private retry?: number;

  constructor(readonly tableId: string) {
    this.socket = this.open();
  }

  send(command: Command): boolean {
    if (this.status !== "open" || this.waiting) return false;
    notice.problem = undefined;
    this.waiting = true;
    this.socket.send(JSON.stringify({ ...command, version: this.snapshot?.version }));
    return true;
  }

  close(): void {
    clearTimeout(this.retry);
    this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
  }

  private open(): WebSocket {
    const key = keyFor(this.tableId);
    const address = `${location.origin.replace("http", "ws")}/api/tables/${this.tableId}/socket`;
    const socket = new WebSocket(address, key ? [SUBPROTOCOL, key] : []);
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.closed(event.code);
    return socket;
  }

  private receive(reply: Wire["Reply"]): void {
    if (reply.type === "presence") this.presence = reply;
    else if (reply.type === "chat") this.remarks = [...this.remarks, ...reply.remarks];
    else this.waiting = false;
    if (reply.type === "refusal") notice.problem = new Refused(reply.sentence);
    else if (reply.type === "menu") this.correctionMenu = reply;
    else if (reply.type === "snapshot") this.show(reply);
  }

  private show(snapshot: Snapshot): void {
    this.status = "open";
    this.retryMs = FIRST_RETRY_MS;
    this.correctionMenu = undefined;
    withMotion(() => (this.snapshot = snapshot));
  }

  private closed(code: number): void {
    this.status = code === NO_SUCH_TABLE ? "refused" : "dropped";
    if (this.status === "refused") return;
    this.retry = setTimeout(() => (this.socket = this.open()), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, SLOWEST_RETRY_MS);
  }
}
