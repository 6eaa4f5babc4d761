import type { DeckFile, Problem, ReadDeck, SavedDeck, Text, ToRead } from "../../../wire";
import { local, t } from "../../language.svelte";
import { decksApi } from "../requests";
import type { Desk } from "./desks";

/** A line that the user has answered for. With no label, it names no card. */
export interface Settled {
  key: string;
  line: Problem["line"];
  label?: Text;
}

/** Whether the deck may lack a card because of it. */
export function isDoubt({ kind }: Problem): boolean {
  return kind === "unknown" || kind === "ambiguous" || kind === "misread";
}

function encode(name: string, content: Blob): Promise<DeckFile> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name, content: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([content]));
  });
}

/** A list on its way in: its text, what was made of it, and the lines mended so far. */
export class Intake {
  text = $state("");
  read = $state.raw<ReadDeck>();
  settled = $state.raw<Settled[]>([]);
  busy = $state(false);
  readonly doubts = $derived(this.read?.reading.problems.filter(isDoubt) ?? []);
  /** Of the file, or of the deck behind a link: the text alone may not tell it. */
  private name = "";

  constructor(readonly desk: Desk) {}

  /** Whether it can be played as it came, with nothing to tell the user first. */
  get isClean(): boolean {
    const reading = this.read?.reading;
    return !!reading?.playable && reading.problems.every(({ kind }) => kind === "illegal");
  }

  write(text: string): void {
    this.text = text;
  }

  async readFile(file: File): Promise<void> {
    await this.send({ source: await encode(file.name, file) });
    this.name = file.name;
    this.settled = [];
  }

  async readText(): Promise<void> {
    const given = this.text;
    const { reading, text } = await this.reread();
    if (text.trim() !== given.trim()) this.name = local(reading.deck.name);
    this.settled = [];
  }

  async settle({ key, line }: Problem, card: string, label?: Text): Promise<void> {
    if (!key) return;
    await this.desk.remember(this.reading.game, key, card);
    await this.reread();
    this.settled = [...this.settled.filter((each) => each.key !== key), { key, line, label }];
  }

  async unsettle({ key }: Settled): Promise<void> {
    await this.desk.forget(this.reading.game, key);
    await this.reread();
    this.settled = this.settled.filter((each) => each.key !== key);
  }

  save(): Promise<SavedDeck> {
    const { game, deck } = this.reading;
    return decksApi.save(game, { name: local(deck.name), cards: deck.cards });
  }

  asFile(): Promise<DeckFile> {
    return encode(this.name || t("builder-pasted"), new Blob([this.text]));
  }

  /** The text stays, so that closing by mistake loses nothing. */
  putAway(): void {
    this.read = undefined;
    this.name = "";
  }

  private get reading(): ReadDeck["reading"] {
    if (!this.read) throw new Error("Nothing has been read");
    return this.read.reading;
  }

  private reread(): Promise<ReadDeck> {
    return this.send({ source: this.text, name: this.name || t("builder-pasted") });
  }

  private async send(list: ToRead): Promise<ReadDeck> {
    this.busy = true;
    try {
      this.read = await this.desk.read(list);
      this.text = this.read.text;
      return this.read;
    } finally {
      this.busy = false;
    }
  }
}
