<!-- @component A plot as wide as its place. Screen readers get `label`, and the figures from a table beside it. -->
<script lang="ts">
  import { plot, type PlotOptions } from "@observablehq/plot";

  const { label, options }: { label: string; options: PlotOptions } = $props();

  const style = { fontFamily: "inherit", fontSize: "13px", overflow: "visible" };
  const NARROWEST = 100;
  let width = $state(0);

  function draw(place: HTMLElement): void {
    if (width >= NARROWEST) place.replaceChildren(plot({ width, style, ...options }));
  }
</script>

<div role="img" aria-label={label} bind:clientWidth={width}>
  <div aria-hidden="true" {@attach draw}></div>
</div>

<style>
  div {
    min-width: 0;
  }
</style>
