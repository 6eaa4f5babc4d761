import type { GameClient } from "../../common/game";
import type { KniziaTable } from "../../wire";
import { pathTo } from "./choices";
import Cover from "./Cover.svelte";
import { lessons } from "./lessons";
import Setup from "./Setup.svelte";
import Specimen from "./Specimen.svelte";
import Table from "./Table.svelte";

export const knizia: GameClient = {
  id: "knizia",
  title: "knizia-ui-title",
  pitch: "knizia-ui-pitch",
  Cover,
  Setup,
  Table,
  Specimen,
  lessons,
  pathTo,
  characterAt: (seat, view, { terms }) => terms[(view.table as KniziaTable).hobbits[seat]?.character ?? ""],
};
