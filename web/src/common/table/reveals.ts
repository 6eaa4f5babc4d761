import type { Entry } from "../../wire";
import type { Presentation } from "./presentation";

/** A line that a player must get to read, and the lines that tell what came of it. */
export interface Reveal {
  index: number;
  entry: Entry;
  results: Entry[];
}

/** A reveal that was read before comes back with any results that it has had since. */
export function unreadReveals(log: Entry[], firstUnread: number, roleOf: Presentation["roleOf"]): Reveal[] {
  const reveals: Reveal[] = [];
  let open: Reveal | undefined;
  for (const [index, entry] of log.entries()) {
    const role = roleOf(entry);
    const isResult = !role || (role === "deed" && open !== undefined && open.index >= firstUnread);
    if (isResult) {
      if (index >= firstUnread) open?.results.push(entry);
      continue;
    }
    const reveal = { index, entry, results: [] };
    if (role === "reveal" || role === "glimpse") reveals.push(reveal);
    open = role === "reveal" ? reveal : undefined;
  }
  return reveals.filter((reveal) => reveal.index >= firstUnread || reveal.results.length > 0);
}
