<!-- @component A site or a region to click on the map, under the pennants of the companies that are there. -->
<script lang="ts" module>
  export const MARKER = 25;
</script>

<script lang="ts">
  import type { Snippet } from "svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCompany } from "../../../wire";
  import Pennant from "../areas/Pennant.svelte";
  import { tableOf } from "../view";
  import type { Point } from "./geometry";

  interface Props {
    at: Point;
    square?: boolean;
    lit?: boolean;
    faded?: boolean;
    companies?: MeccgCompany[];
    children: Snippet;
  }

  const { at, square, lit, faded, companies = [], children }: Props = $props();
  const session = getSession();
</script>

<div class={["marker", { square, lit, faded }]} style:left="{at[0]}px" style:top="{at[1]}px" style:--size="{MARKER}px">
  {@render children()}
  <span class="pennants">
    {#each companies as company (company.id)}
      <span data-moves="pennant-{company.id}"><Pennant table={tableOf(session)} {company} /></span>
    {/each}
  </span>
</div>

<style>
  .marker {
    --piece-radius: 50%;
    position: absolute;
    width: var(--size);
    height: var(--size);
    border-radius: var(--piece-radius);
    font-size: 18.5px;
    line-height: 0;
    translate: -50% -50%;
  }

  .square {
    --piece-radius: 5px;
  }

  .lit {
    box-shadow:
      0 0 0 5px var(--card-edge),
      0 0 0 8px white,
      0 0 14px 12px white;
  }

  /* Gold alone would be lost on the pale lands. */
  .marker :global(.usable) {
    box-shadow:
      0 0 0 3.5px var(--glow),
      0 0 0 5px var(--card-edge);
  }

  .marker :global(.usable.advised) {
    box-shadow:
      0 0 0 2px var(--ink),
      0 0 0 6px var(--advised),
      0 0 0 7px var(--ink);
  }

  .marker.lit :global(.usable) {
    box-shadow: 0 0 0 3.5px var(--glow);
  }

  .faded :global(button) {
    opacity: 0.65;
    scale: 0.8;
  }

  .pennants {
    position: absolute;
    z-index: 3;
    bottom: 82%;
    left: 50%;
    display: flex;
    filter: drop-shadow(0 1px 2px black);
    pointer-events: none;
    translate: -50%;
  }

  .pennants span {
    width: 16px;
    height: 20px;
  }
</style>
