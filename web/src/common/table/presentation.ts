import { createContext, type Snippet } from "svelte";
import type { Entry, Option } from "../../wire";

/** How a game wants the common parts of the table to show its options and its log. */
export interface Presentation {
  /** The verbs that the primary button may stand for, the likeliest first. */
  primaryVerbs: readonly string[];
  /** The words on an option's button, where the prompt has no attribute named after its verb. */
  optionLabel(option: Option): string;
  /**
   * A `reveal` is put under the spotlight with the lines that follow it, up to the next line that has a role.
   * A `glimpse` is put there alone, and a `break` only ends such a run.
   */
  roleOf(entry: Entry): "chapter" | "heading" | "reveal" | "glimpse" | "break" | undefined;
  /** Draws a glossary term within a sentence. */
  term: Snippet<[key: string, text: string]>;
  /** Draws what a reveal revealed. */
  exhibit: Snippet<[Entry]>;
  /** Says what a revealed thing does, above the lines that tell what it did. */
  gloss: Snippet<[Entry]>;
}

export const [getPresentation, setPresentation] = createContext<Presentation>();
