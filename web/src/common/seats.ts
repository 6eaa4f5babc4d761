import type { Seat } from "../wire";
import { t } from "./language.svelte";

export type BotName = NonNullable<Seat["bot"]>;

export const BOTS: BotName[] = ["search-quick", "search", "search-deep", "heuristic", "random"];
export const USUAL_BOT: BotName = "search";

export const botName = (bot: BotName) => t("ui-bot-name", { bot });
export const searches = (bot: Seat["bot"]) => bot?.startsWith("search") ?? false;

/** A seat left unnamed is named in each reader's language. */
export function seatName(seat: Seat | undefined, index: number): string {
  return seat?.name || t(seat?.bot ? "ui-bot-number" : "ui-player-number", { number: index + 1 });
}
