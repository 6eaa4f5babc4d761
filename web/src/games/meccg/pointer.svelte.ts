import { createContext } from "svelte";

/** What the player is pointing at, for the map to show. */
export class Pointer {
  /** A card in hand, whose sites light up. */
  card = $state<number>();
  /** The regions of a route. */
  route = $state.raw<string[]>();

  clear(): void {
    this.card = this.route = undefined;
  }
}

export const [getPointer, setPointer] = createContext<Pointer>();
