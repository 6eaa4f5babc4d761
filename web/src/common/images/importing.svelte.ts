import type { ImageReport } from "../../wire";
import { json } from "../api";
import { Refused } from "../notice.svelte";

/** Sends files one after another, and adds up what the server made of them. */
export class Importing {
  sent = $state(0);
  done = $state(false);
  readonly report = $state<ImageReport>({ recognised: {}, skipped: [] });
  readonly problems = $state<unknown[]>([]);

  constructor(readonly files: File[]) {}

  async run(): Promise<void> {
    for (const file of this.files) {
      try {
        this.add(await json(`images?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file }));
      } catch (problem) {
        this.problems.push(problem);
        if (!(problem instanceof Refused)) break; // the server is gone
      }
      this.sent++;
    }
    this.done = true;
  }

  private add({ recognised, skipped }: ImageReport): void {
    for (const [game, count] of Object.entries(recognised)) {
      this.report.recognised[game] = (this.report.recognised[game] ?? 0) + count;
    }
    for (const file of skipped) this.report.skipped.push(file);
  }
}
