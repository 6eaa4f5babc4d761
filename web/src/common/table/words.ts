import type { Glossary, Message } from "../../wire";
import { type Args, format, local, t } from "../language.svelte";

/** A stretch of a sentence, with the glossary term that it stands for, if any. */
export interface Run {
  text: string;
  term?: string;
}

const SEAT_ARGS = ["seat", "other_seat"];
const MARK = "\uE000"; // a private-use character, to find the terms again in a formatted sentence

/** Puts a game's messages into the reader's language, with the names of its cards and players. */
export class Words {
  constructor(
    private readonly glossary: Glossary,
    private readonly seatName: (seat: number) => string,
  ) {}

  term(key: string): string {
    return this.lookUp(key) ?? key;
  }

  say(message: Message): string {
    return t(message.id, this.args(message));
  }

  attribute(message: Message, name: string): string | undefined {
    return format(message.id, name, this.args(message));
  }

  runs(message: Message): Run[] {
    const marked = this.args(message, (key, text) => `${MARK}${key}${MARK}${text}${MARK}`);
    const [opening = "", ...rest] = t(message.id, marked).split(MARK);
    const runs: Run[] = [{ text: opening }];
    while (rest.length) {
      const [term, text = "", after = ""] = rest.splice(0, 3);
      runs.push({ text, term }, { text: after });
    }
    return runs;
  }

  private lookUp(key: string): string | undefined {
    const text = Object.hasOwn(this.glossary.terms, key) ? this.glossary.terms[key] : undefined;
    return text && local(text);
  }

  private args(message: Message, dress = (_key: string, text: string) => text): Args {
    const spell = (name: string, value: string | number) => {
      if (typeof value === "number")
        return SEAT_ARGS.includes(name) ? this.seatName(value).replaceAll(MARK, "") : value;
      const text = this.lookUp(value);
      return text === undefined ? value : dress(value, text);
    };
    return Object.fromEntries(Object.entries(message.args ?? {}).map(([name, value]) => [name, spell(name, value)]));
  }
}
