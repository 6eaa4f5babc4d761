import type { GameClient } from "../common/game";
import { knizia } from "./knizia";
import { lcg } from "./lcg";
import { meccg } from "./meccg";

/** Every game that the client can draw. A new game adds its folder and one entry here. */
export const games: GameClient[] = [lcg, knizia, meccg];
