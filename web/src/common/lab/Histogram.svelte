<!-- @component How many games had each score, or ended on each turn; with the same figures as a table. -->
<script lang="ts">
  import { rectY, ruleY } from "@observablehq/plot";
  import type { Bar } from "../../wire";
  import { t } from "../language.svelte";
  import Chart from "./Chart.svelte";
  import { decimal } from "./figures";

  interface Props {
    label: string;
    axis: string;
    series: { name: string; colour: string; bars: Bar[] }[];
  }

  const { label, axis, series }: Props = $props();

  const bars = $derived(series.flatMap(({ colour, bars }) => bars.map((bar) => ({ ...bar, colour }))));
  const values = $derived([...new Set(bars.map(({ value }) => value))].sort((a, b) => a - b));
  const MOST_BARS = 25;
  const span = $derived((values.at(-1) ?? 0) - (values[0] ?? 0));
  const step = $derived([1, 2, 5, 10, 20].find((step) => span / step <= MOST_BARS) ?? 50);
  const start = ({ value }: Bar) => Math.floor(value / step) * step;
  const whole = (value: number) => (Number.isInteger(value) ? decimal(value) : "");
</script>

<Chart
  {label}
  options={{
    height: 190,
    marginTop: 26,
    marginBottom: 38,
    x: { label: axis, labelAnchor: "center", labelArrow: false, tickFormat: whole, tickSize: 0, ticks: 8, inset: 6 },
    y: { label: t("lab-ui-games"), labelArrow: false, grid: true, tickFormat: whole, tickSize: 0, ticks: 4 },
    color: { type: "identity" },
    marks: [
      rectY(bars, {
        x: start,
        x1: (bar) => start(bar) - 0.5 + 0.05 * step,
        x2: (bar) => start(bar) - 0.5 + 0.95 * step,
        shapeRendering: "crispEdges",
        y: "games",
        fill: "colour",
      }),
      ruleY([0]),
    ],
  }}
/>
<details>
  <summary>{t("lab-ui-as-table")}</summary>
  <table aria-label={label}>
    <thead>
      <tr>
        <th scope="col">{axis}</th>
        {#each series as { name }, index (index)}<th scope="col">{name}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each values as value (value)}
        <tr>
          <th scope="row">{value}</th>
          {#each series as { bars }, index (index)}
            <td>{decimal(bars.find((bar) => bar.value === value)?.games ?? 0)}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</details>
