<!-- @component The names on the map, as many as there is room for. -->
<script lang="ts">
  import type { Box } from "./geometry";
  import { type Label, LINE_HEIGHT, placeLabels } from "./labels";

  const { labels, obstacles, width, height }: { labels: Label[]; obstacles: Box[]; width: number; height: number } =
    $props();
  const strongFirst = $derived(labels.toSorted((a, b) => Number(b.strong) - Number(a.strong)));
</script>

<svg {width} {height} aria-hidden="true">
  {#each placeLabels(strongFirst, obstacles, width, height) as { key, kind, strong, lines, at: [x, y] } (key)}
    <text class={[kind, { strong }]} y={y - (lines.length * LINE_HEIGHT) / 2 - 2}>
      {#each lines as words, index (index)}<tspan {x} dy={LINE_HEIGHT}>{words}</tspan>{/each}
    </text>
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    z-index: 2;
    pointer-events: none;
  }

  text {
    fill: var(--ink);
    font: 700 11px var(--book);
    paint-order: stroke;
    stroke: var(--parchment);
    stroke-linejoin: round;
    stroke-width: 3;
    text-anchor: middle;
  }

  .region:not(.strong) {
    font: italic 400 11px var(--book);
    stroke-opacity: 0.45;
    stroke-width: 2;
  }
</style>
