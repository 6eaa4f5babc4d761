import type { GameClient } from "../../common/game";
import { otherPathTo, pathTo } from "./choices";
import Cover from "./Cover.svelte";
import Setup from "./Setup.svelte";
import Table from "./Table.svelte";

export const meccg: GameClient = {
  id: "meccg",
  title: "meccg-ui-title",
  pitch: "meccg-ui-pitch",
  competitive: true,
  Cover,
  Setup,
  Table,
  pathTo,
  otherPathTo,
};
