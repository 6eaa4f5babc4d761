import type { Snapshot, Wire } from "../../wire";
import { notice, Refused } from "../notice.svelte";
import { withMotion } from "./motion";

type Unversioned<C> = C extends unknown ? Omit<C, "version"> : never;
export type Command = Unversioned<Wire["Command"]>;

const NO_SUCH_TABLE = 4404;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/** A table's socket, which opens itself again whenever it drops. */
export class Connection {
  snapshot = $state.raw<Snapshot>();
  status = $state<"connecting" | "open" | "dropped" | "refused">("connecting");
  /** Whether a command is still unanswered. Another sent meanwhile would answer a table that nobody has seen. */
  waiting = $state(false);

  private socket: WebSocket;
  private retryMs = FIRST_RETRY_MS;
  private retry?: number;

  constructor(readonly tableId: string) {
    this.socket = this.open();
  }

  /** Returns whether the command left. */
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
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${this.tableId}/socket`);
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = (event) => this.closed(event.code);
    return socket;
  }

  private receive(reply: Wire["Reply"]): void {
    this.waiting = false;
    if (reply.type === "refusal") {
      notice.problem = new Refused(reply.sentence);
      return;
    }
    this.status = "open";
    this.retryMs = FIRST_RETRY_MS;
    withMotion(() => (this.snapshot = reply));
  }

  private closed(code: number): void {
    this.status = code === NO_SUCH_TABLE ? "refused" : "dropped";
    if (this.status === "refused") return;
    this.retry = setTimeout(() => (this.socket = this.open()), this.retryMs);
    this.retryMs = Math.min(this.retryMs * 2, SLOWEST_RETRY_MS);
  }
}
