import type { GameClient } from "../../common/game";
import { t } from "../../common/language.svelte";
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
  variants: {
    option: "length",
    label: "meccg-ui-length",
    values: ["short", "starter", "long", "campaign"],
    name: (length) => t("meccg-ui-length-name", { length }),
  },
  Table,
  Specimen,
  lessons,
  pathTo,
  otherPathTo,
};
