<!-- @component Lays cards out as large as its box allows, in as many rows as that takes. -->
<script lang="ts" module>
  export interface Size {
    width: number;
    height: number;
  }
</script>

<script lang="ts" generics="Item extends { id: number }">
  import type { Snippet } from "svelte";

  interface Props {
    items: readonly Item[];
    /** The narrowest and the widest that a card may be drawn, as width over height. */
    shape?: [number, number];
    gap?: number;
    align?: "start" | "center";
    item: Snippet<[Item, Size]>;
  }

  const { items, shape = [0.66, 0.78], gap = 10, align = "center", item }: Props = $props();
  let boxWidth = $state(0);
  let boxHeight = $state(0);

  function sizeIn(rows: number): Size {
    const columns = Math.ceil(items.length / rows);
    const roomX = (boxWidth - 1 - gap * (columns - 1)) / columns;
    const roomY = (boxHeight - gap * (rows - 1)) / rows;
    const width = Math.floor(Math.min(roomX, roomY * shape[1]));
    return { width, height: Math.floor(Math.min(roomY, width / shape[0])) };
  }

  const area = ({ width, height }: Size) => Math.max(0, width) * height;
  const size = $derived(
    items
      .map((_, index) => sizeIn(index + 1))
      .reduce((best, next) => (area(next) > area(best) ? next : best), { width: 0, height: 0 }),
  );
</script>

<div bind:clientWidth={boxWidth} bind:clientHeight={boxHeight}>
  <ul style:gap="{gap}px" style:justify-content={align}>
    {#each items as each (each.id)}
      <li style:width="{size.width}px" style:height="{size.height}px">{@render item(each, size)}</li>
    {/each}
  </ul>
</div>

<style>
  div {
    position: relative;
    min-width: 0;
    min-height: 0;
    flex: 1;
    align-self: stretch;
  }

  ul {
    position: absolute;
    display: flex;
    flex-wrap: wrap;
    align-content: center;
    inset: 0;
  }
</style>
