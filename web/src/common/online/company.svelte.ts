import type { Presence, Remark } from "../../wire";

export interface Unsent {
  text: string;
  nonce: string;
}

/** Who is at an online table, and what they say. */
export class Company {
  presence = $state.raw<Presence>();
  remarks = $state.raw<Remark[]>([]);
  /** Kept until the server repeats them, and posted again after a drop; the nonce makes that harmless. */
  unsent = $state.raw<Unsent[]>([]);
  draft = $state("");
  private lastRead = $state(0);
  private readonly bookmark: string;

  constructor(
    tableId: string,
    private readonly post: (remark: Unsent) => void,
    private readonly isMine: (seat: number) => boolean,
  ) {
    this.bookmark = `westmarch.chat.${tableId}`;
    this.lastRead = Number(localStorage.getItem(this.bookmark));
  }

  get unread(): Remark[] {
    return this.remarks.filter(({ number, seat }) => number > this.lastRead && !this.isMine(seat));
  }

  isAway(seat: number): boolean {
    return this.presence !== undefined && !this.presence.seats.includes(seat);
  }

  markRead(): void {
    const last = this.remarks.at(-1);
    if (!last) return;
    this.lastRead = last.number;
    localStorage.setItem(this.bookmark, String(last.number));
  }

  sayDraft(): void {
    // `randomUUID` is missing from pages served over plain HTTP.
    const remark = { text: this.draft.trim(), nonce: crypto.getRandomValues(new Uint32Array(3)).join("-") };
    this.draft = "";
    if (!remark.text) return;
    this.unsent = [...this.unsent, remark];
    this.post(remark);
  }

  postAgain(): void {
    this.unsent.forEach(this.post);
  }

  /** The server refused: the words go back to where they were typed. */
  takeBack(): void {
    this.draft = [...this.unsent.map(({ text }) => text), this.draft].join(" ").trim();
    this.unsent = [];
  }

  hear(remarks: Remark[]): void {
    const known = this.remarks.at(-1)?.number ?? -1;
    const fresh = remarks.filter(({ number }) => number > known);
    this.remarks = [...this.remarks, ...fresh];
    for (const { seat, text } of fresh) {
      const echoed = this.isMine(seat) && this.unsent.find((remark) => remark.text === text);
      this.unsent = this.unsent.filter((remark) => remark !== echoed);
    }
  }
}
