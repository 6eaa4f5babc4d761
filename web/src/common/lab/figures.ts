import type { Estimate, Rate } from "../../wire";
import { language, t } from "../language.svelte";

type Figure = number | null | undefined;

function written(value: Figure, options: Intl.NumberFormatOptions): string {
  return value === null || value === undefined ? "–" : new Intl.NumberFormat(language(), options).format(value);
}

export const decimal = (value: Figure) => written(value, { maximumFractionDigits: 1 });

export const percent = (rate: Figure) => written(rate, { style: "percent", maximumFractionDigits: 1 });

/** A difference between two rates, in percentage points. */
export const points = (difference: number) =>
  written(difference * 100, { maximumFractionDigits: 1, signDisplay: "exceptZero" });

export const interval = ({ low, high }: Rate) =>
  low === null ? "–" : t("lab-ui-range", { low: percent(low), high: percent(high) });

export const pointsInterval = ({ low, high }: Estimate) => t("lab-ui-range", { low: points(low), high: points(high) });
