<script lang="ts">
  import { barX, barY, ruleY, text } from "@observablehq/plot";
  import type { Collectable } from "../../../wire";
  import Chart from "../../lab/Chart.svelte";
  import { t } from "../../language.svelte";

  const { shares }: { shares: { name: string; tint: string; cards: Collectable[] }[] } = $props();

  /** Dearer cards share its bar. */
  const TOP_COST = 9;
  const FEWEST_BARS = 6;

  const priced = $derived(
    shares.flatMap(({ tint, cards }) =>
      cards.flatMap(({ cost }) => (cost === null ? [] : [{ tint, cost: Math.min(cost, TOP_COST) }])),
    ),
  );
  const bars = $derived(
    Array.from({ length: Math.max(FEWEST_BARS, ...priced.map(({ cost }) => cost + 1)) }, (_, cost) => ({
      cost,
      count: priced.filter((card) => card.cost === cost).length,
    })),
  );
  const filled = $derived(bars.filter(({ count }) => count));
  const tickFormat = (cost: number) => (cost === TOP_COST ? `${cost}+` : `${cost}`);
</script>

{#if priced.length}
  <Chart
    label={filled.map(({ cost, count }) => t("builder-bar", { cost: tickFormat(cost), count })).join(", ")}
    options={{
      height: 116,
      margin: 0,
      marginTop: 18,
      marginBottom: 20,
      x: { domain: bars.map(({ cost }) => cost), label: null, tickSize: 0, tickPadding: 5, tickFormat },
      y: { axis: null },
      color: { type: "identity" },
      marks: [
        barY(priced, { x: "cost", y: 1, fill: "tint", shapeRendering: "crispEdges" }),
        text(filled, { x: "cost", y: "count", text: "count", dy: -8, fontWeight: 700 }),
        ruleY([0], { stroke: "var(--gold-deep)" }),
      ],
    }}
  />
{/if}
<Chart
  label={shares.map(({ name, cards }) => `${name} ${cards.length}`).join(", ")}
  options={{
    height: 12,
    margin: 0,
    x: { axis: null },
    color: { type: "identity" },
    marks: [barX(shares, { x: ({ cards }) => cards.length, fill: "tint", insetRight: 1 })],
  }}
/>
