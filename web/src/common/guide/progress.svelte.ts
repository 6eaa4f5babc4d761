import { SvelteMap } from "svelte/reactivity";

/** How far this browser has been guided through one kind of game. */
interface Progress {
  /** The table at which the guide is on, or null once it has been dismissed. */
  table: string | null;
  read: string[];
}

/** Set to `off`, no game starts the guide by itself. Each game's progress is under this, a dot and its id. */
const STORED = "westmarch.guide";

const changed = new SvelteMap<string, Progress>();

function progressIn(game: string): Progress | undefined {
  try {
    const progress = changed.get(game) ?? JSON.parse(localStorage.getItem(`${STORED}.${game}`) ?? "{}");
    return Array.isArray(progress.read) ? progress : undefined;
  } catch {
    return undefined; // damaged, so as good as absent
  }
}

function keep(game: string, progress: Progress): void {
  changed.set(game, progress);
  localStorage.setItem(`${STORED}.${game}`, JSON.stringify(progress));
}

/** The guide as it stands at one table. */
export class Guidance {
  constructor(
    private readonly game: string,
    private readonly table: string,
  ) {}

  get on(): boolean {
    return progressIn(this.game)?.table === this.table;
  }

  /** Turned on, it starts again from the first lesson. */
  set on(on: boolean) {
    keep(this.game, { table: on ? this.table : null, read: [] });
  }

  startIfFirstGame(): void {
    if (!progressIn(this.game) && localStorage.getItem(STORED) !== "off") this.on = true;
  }

  hasRead(lesson: string): boolean {
    return progressIn(this.game)?.read.includes(lesson) ?? false;
  }

  markRead(lesson: string): void {
    const progress = progressIn(this.game);
    if (progress && !this.hasRead(lesson)) keep(this.game, { ...progress, read: [...progress.read, lesson] });
  }
}
