import type { Entry, View } from "../../wire";

interface Place {
  /** Private lines make each seat's log a different length, so the seats share a count of the public ones. */
  publicLines: number;
  lines: Record<number, number>;
}

const isPublic = (entry: Entry) => (entry.only_for ?? -1) < 0;

/** How far this tab has read a table's log. It outlives a reload. */
export class Bookmark {
  private place = $state.raw<Place>({ publicLines: 0, lines: {} });
  private readonly key: string;

  /** Partners read the screen together; rivals each have their own place. */
  constructor(
    tableId: string,
    view: View,
    begun: boolean,
    private readonly rivals = false,
  ) {
    this.key = `westmarch.read.${tableId}`;
    const stored = sessionStorage.getItem(this.key);
    if (stored) this.place = JSON.parse(stored);
    else if (begun) this.moveToEnd(view);
  }

  moveToEnd({ log, seat }: View): void {
    const lines = Object.entries(this.place.lines).map(([other, read]) => [other, Math.min(read, log.length)]);
    this.place = {
      publicLines: this.rivals ? 0 : log.filter(isPublic).length,
      lines: { ...Object.fromEntries(lines), [seat]: log.length },
    };
    sessionStorage.setItem(this.key, JSON.stringify(this.place));
  }

  firstUnread({ log, seat }: View): number {
    let index = 0;
    for (let read = 0; read < this.place.publicLines && index < log.length; index++) {
      if (isPublic(log[index] as Entry)) read++;
    }
    return Math.max(index, this.place.lines[seat] ?? 0);
  }
}
