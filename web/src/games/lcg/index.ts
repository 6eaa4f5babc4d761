import type { GameClient } from "../../common/game";
import Cover from "./Cover.svelte";
import Setup from "./Setup.svelte";
import Table from "./Table.svelte";

export const lcg: GameClient = { id: "lcg", title: "lcg-ui-title", pitch: "lcg-ui-pitch", Cover, Setup, Table };
