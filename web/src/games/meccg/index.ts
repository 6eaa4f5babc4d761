import type { GameClient } from "../../common/game";
import { otherPathTo, pathTo } from "./choices";
import Cover from "./Cover.svelte";
import { lessons } from "./lessons";
import Setup, { decks } from "./Setup.svelte";
import Specimen from "./Specimen.svelte";
import Table from "./Table.svelte";

export const meccg: GameClient = {
  id: "meccg",
  title: "meccg-ui-title",
  pitch: "meccg-ui-pitch",
  competitive: true,
  Cover,
  Setup,
  decks,
  Table,
  Specimen,
  lessons,
  pathTo,
  otherPathTo,
};
