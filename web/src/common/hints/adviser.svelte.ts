import type { Advice, Option, Snapshot } from "../../wire";

const alike = (one: Option, other: Option) => JSON.stringify(one) === JSON.stringify(other);

/** The hint that this tab has asked for. It holds for one snapshot, and through the picks that follow it. */
export class Adviser {
  private askedAt = $state<number>();
  private given = $state.raw<Advice>();
  /** What will be left of it once the pick just sent is in the draft. */
  private rest = $state.raw<Advice>();

  constructor(
    private readonly snapshot: () => Snapshot | undefined,
    private readonly post: () => void,
  ) {}

  get isThinking(): boolean {
    return this.askedAt !== undefined && this.askedAt === this.snapshot()?.version;
  }

  get advice(): Advice | undefined {
    const { version, drafting, view } = this.snapshot() ?? {};
    if (!view?.decision?.options?.length) return undefined;
    return [this.given, drafting ? this.rest : undefined].find((advice) => advice?.version === version);
  }

  get isOpen(): boolean {
    return this.isThinking || this.advice !== undefined;
  }

  ask(): void {
    if (this.isOpen) return;
    this.askedAt = this.snapshot()?.version;
    this.post();
  }

  hear(advice: Advice): void {
    if (advice.version === this.askedAt) [this.given, this.askedAt] = [advice, undefined];
  }

  /** Notes that a command has left, and the option that it takes, if any. */
  expect(chosen: Option | undefined): void {
    const advice = (this.given = this.advice);
    const place = advice?.options.findIndex((option) => chosen && alike(option, chosen)) ?? -1;
    const options = place < 0 ? [] : (advice?.options.toSpliced(place, 1) ?? []);
    this.rest = advice && options.length ? { ...advice, version: advice.version + 1, options } : undefined;
  }

  /** Whether to mark an option's button. That which confirms is marked only once the picks are made. */
  suggests(option: Option): boolean {
    const [first, ...others] = this.advice?.options ?? [];
    return [first, ...others.filter(({ verb }) => verb !== "done")].some((each) => each && alike(each, option));
  }

  stopWaiting(): void {
    this.askedAt = undefined;
  }

  dismiss(): void {
    this.askedAt = this.given = this.rest = undefined;
  }
}
