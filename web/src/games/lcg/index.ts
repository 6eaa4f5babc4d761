import type { GameClient } from "../../common/game";
import Cover from "./Cover.svelte";
import { lessons } from "./lessons";
import Setup, { decks } from "./Setup.svelte";
import Specimen from "./Specimen.svelte";
import Table from "./Table.svelte";

export const lcg: GameClient = {
  id: "lcg",
  title: "lcg-ui-title",
  pitch: "lcg-ui-pitch",
  Cover,
  Setup,
  decks,
  Table,
  Specimen,
  lessons,
};
