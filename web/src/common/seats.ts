import type { Seat } from "../wire";
import { t } from "./language.svelte";

/** A seat left unnamed is named in each reader's language. */
export function seatName(seat: Seat | undefined, index: number): string {
  return seat?.name || t(seat?.bot ? "ui-bot-number" : "ui-player-number", { number: index + 1 });
}
