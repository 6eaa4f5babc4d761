<!-- @component Rates, or differences between rates, each as a dot on the line of its interval. -->
<script lang="ts">
  import { axisY, dot, ruleX, ruleY } from "@observablehq/plot";
  import type { Estimate } from "../../wire";
  import Chart from "./Chart.svelte";
  import { percent, points } from "./figures";

  interface Props {
    label: string;
    rows: (Estimate & { name: string })[];
    differences?: boolean;
  }

  const { label, rows, differences = false }: Props = $props();

  const y = (_: unknown, index: number) => index;
  const reach = $derived(Math.max(0.05, ...rows.flatMap(({ low, high }) => [-low, high])));
</script>

<Chart
  {label}
  options={{
    height: 32 + 28 * rows.length,
    marginTop: 4,
    marginBottom: 28,
    marginLeft: 230,
    x: differences
      ? { domain: [-reach, reach], nice: true, grid: true, label: null, ticks: 6, tickFormat: points }
      : { domain: [0, 1], grid: true, label: null, ticks: 5, tickFormat: percent },
    y: { type: "point", domain: rows.map(y) },
    marks: [
      axisY({ text: (index) => rows[index]?.name, tickSize: 0, lineWidth: 17, textOverflow: "ellipsis" }),
      ruleX([0], { stroke: "var(--text-soft)" }),
      ruleY(rows, { y, x1: "low", x2: "high", stroke: "var(--gold-deep)", strokeWidth: 6 }),
      dot(rows, { y, x: "value", r: 6, fill: "var(--glow)" }),
    ],
  }}
/>
