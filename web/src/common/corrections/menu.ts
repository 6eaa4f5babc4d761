import type { Correctable } from "../../wire";
import type { Words } from "../table/words";

export interface Group {
  heading: string;
  entries: { index: number; name: string }[];
}

/** The things whose names match a search, under their headings. Namesakes under one heading are numbered. */
export function grouped(things: Correctable[], words: Words, search: string): Group[] {
  const all = things.map((thing, index) => ({ index, heading: words.say(thing.group), name: words.say(thing.name) }));
  const groups = new Map<string, Group>();
  for (const entry of all) {
    const { index, heading, name } = entry;
    if (!things[index]?.ways.length || !plain(name).includes(plain(search))) continue;
    const namesakes = all.filter((other) => other.heading === heading && other.name === name);
    const group = groups.get(heading) ?? { heading, entries: [] };
    group.entries.push({ index, name: namesakes.length > 1 ? `${name} (${namesakes.indexOf(entry) + 1})` : name });
    groups.set(heading, group);
  }
  return [...groups.values()];
}

function plain(text: string): string {
  return text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase().trim();
}
