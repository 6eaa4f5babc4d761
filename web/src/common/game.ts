import type { Component } from "svelte";
import type { NewTable } from "../wire";

/** All that the common parts know of a game. `title` and `pitch` are Fluent ids. */
export interface GameClient {
  id: string;
  title: string;
  pitch: string;
  Cover: Component;
  Setup: Component<SetupProps>;
  /** Finds its session with `getSession`, and lays itself out in a `TableFrame`. */
  Table: Component;
}

export interface SetupProps {
  start: (choices: Pick<NewTable, "options" | "seats" | "seed">) => Promise<void>;
}
