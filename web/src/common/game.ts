import type { Component } from "svelte";
import type { DeckEntry, Glossary, NewTable, Option, Text, View } from "../wire";
import type { Lesson } from "./guide/lesson";

/** Something on the table that can be clicked: a card by its id, or anything else by a name of the game's choosing. */
export type Thing = number | string;

/** All that the common parts know of a game. `title` and `pitch` are Fluent ids. */
export interface GameClient {
  id: string;
  title: string;
  pitch: string;
  Cover: Component;
  Setup: Component<SetupProps>;
  /** Finds its session with `getSession`, and lays itself out in a `TableFrame`. */
  Table: Component;
  /** Draws a card of the glossary at full size, with no table around it. */
  Specimen?: Component<{ code: string }>;
  /** What a guided first game explains, the most pressing first. */
  lessons?: Lesson[];
  decks?: DeckStyle;
  /** The option of a new game that the lab offers, with its usual value first. `label` is a Fluent id. */
  variants?: { option: string; label: string; values: string[]; name: (value: string) => string };
  /** The things to click, in order, to take an option. By default, its card. */
  pathTo?(option: Option, view: View): Thing[];
  /** A second way to the same option, such as its things in the other order. */
  otherPathTo?(option: Option, view: View): Thing[] | undefined;
  /** Whether the seats play against each other, so that people who share a screen must not see each other's hands. */
  competitive?: boolean;
  /** What to call a seat that was given no name. By default, its number. */
  characterAt?(seat: number, view: View, glossary: Glossary): Text | undefined;
}

/** How a game's decks are offered. */
export interface DeckStyle {
  summary(deck: Pick<DeckEntry, "id" | "cards" | "uploaded">, terms: Glossary["terms"]): string;
  /** The CSS colour of a sphere or an alignment. By default, each is given one in turn. */
  tint?(colour: string): string;
}

export interface SetupProps {
  start: (choices: Omit<NewTable, "game">) => Promise<void>;
}
