import { language } from "../../common/language.svelte";

const EPSILON = 1e-9;

/** Never rounded to a certainty. */
export function percent(chance: number): string {
  const format = new Intl.NumberFormat(language(), { style: "percent" }).format;
  if (chance > EPSILON && chance < 0.005) return `<${format(0.01)}`;
  return chance < 1 - EPSILON && chance >= 0.995 ? `>${format(0.99)}` : format(chance);
}
