import { createContext, type Snippet } from "svelte";
import type { Entry, Option } from "../../wire";

/**
 * What a line of the log is for:
 * - a `chapter` or a `heading` titles the lines below it;
 * - a `reveal` goes under the spotlight with the lines that follow it, up to the next that has a role;
 * - a `glimpse` goes there alone;
 * - a `break` only ends a reveal's run of lines;
 * - a `deed` is a player's own doing, and ends the run only if the reveal has been read already;
 * - `unsaid` is left out, as it would tell this reader nothing.
 */
export type Role = "chapter" | "heading" | "reveal" | "glimpse" | "break" | "deed" | "unsaid";

/** How a game wants the common parts of the table to show its options and its log. */
export interface Presentation {
  /** The verbs that the primary button may stand for just now, the likeliest first. */
  primaryVerbs(): readonly string[];
  /** The words on an option's button, where the prompt has no attribute named after its verb. */
  optionLabel(option: Option): string;
  /** What a hint says for options with one verb, taken one after another. Unlike a button's label, it stands alone. */
  nameDeeds(options: [Option, ...Option[]]): string;
  roleOf(entry: Entry): Role | undefined;
  /** Draws a glossary term within a sentence. */
  term: Snippet<[key: string, text: string]>;
  /** Draws what a reveal revealed. */
  exhibit: Snippet<[Entry]>;
  /** Recalls the rule or the card text behind a reveal or a prompt. */
  gloss: Snippet<[Entry]>;
}

export const [getPresentation, setPresentation] = createContext<Presentation>();
