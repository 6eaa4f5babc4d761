import type { GameClient } from "../../common/game";
import { t } from "../../common/language.svelte";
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
  variants: {
    option: "mode",
    label: "lcg-ui-mode",
    values: ["standard", "easy", "basic"],
    name: (mode) => t("lcg-ui-mode-name", { mode }),
  },
  Table,
  Specimen,
  lessons,
};
