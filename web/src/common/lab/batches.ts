import type { Batch, Text } from "../../wire";
import { local, t } from "../language.svelte";

export const isLive = ({ state }: Batch) => state === "waiting" || state === "running";

export const stateOf = ({ state, done, total }: Pick<Batch, "state" | "done" | "total">) =>
  t("lab-ui-state", { state, done, total });

export function titleOf(decks: Text[]): string {
  const [first = "", second] = decks.map(local);
  return second === undefined ? first : t("lab-ui-two-decks", { first, second });
}
