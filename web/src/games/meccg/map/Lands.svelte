<!-- @component The ground of the map. Each type of region has a hatching as well as a colour. -->
<script lang="ts">
  import type { Atlas } from "./atlas";

  interface Props {
    atlas: Atlas;
    /** Whether a Ringwraith player is at the table. */
    minions: boolean;
    onpoint: (region: string | undefined) => void;
    onclick: (region: string) => void;
  }

  const { atlas, minions, onpoint, onclick }: Props = $props();
  const id = $props.id();

  const HATCHINGS = {
    "free-domain": "",
    "border-land": "M6 6h1M18 18h1M18 6h1M6 18h1",
    wilderness: "M3 10l3-7l3 7zM6 10v2M15 21l3-7l3 7zM18 21v2",
    "shadow-land": "M0 24L24 0M0 12L12 0M12 24L24 12",
    "dark-domain": "M0 24L24 0M0 12L12 0M12 24L24 12M0 0L24 24M12 0L24 12M0 12L12 24",
    "coastal-sea": "M0 6q3-4 6 0t6 0M12 18q3-4 6 0t6 0",
  };
</script>

<defs>
  {#each Object.entries(HATCHINGS) as [type, strokes] (type)}
    <pattern id="{id}-{type}" width="24" height="24" patternUnits="userSpaceOnUse">
      <rect x="-1" y="-1" width="26" height="26" fill="var(--{type})" />
      <path class={["hatching", type]} d={strokes} />
    </pattern>
  {/each}
</defs>
<path d={atlas.sea} fill="var(--open-sea)" />
{#each atlas.lands.values() as { region, area } (region.name)}
  <path
    role="presentation"
    data-region={region.name}
    d={area}
    fill="url(#{id}-{region.type})"
    onpointerenter={() => onpoint(region.name)}
    onpointerleave={(event) => event.pointerType === "mouse" && onpoint(undefined)}
    onclick={() => onclick(region.name)}
  />
{/each}
<g>
  {#each atlas.lands.values() as { region, border } (region.name)}<path class="border" d={border} />{/each}
  <path class="barrier" d={atlas.barriers} />
  <path class="peaks" d={atlas.peaks} />
  <path class="pass" d={atlas.passes} />
  {#if minions}<path class="passage edge" d={atlas.passages} /><path class="passage" d={atlas.passages} />{/if}
</g>

<style>
  .hatching {
    fill: none;
    stroke: var(--ink);
    stroke-linecap: round;
    stroke-opacity: 0.2;
    stroke-width: 1.2;
  }

  .border-land {
    stroke-width: 3;
  }

  g {
    fill: none;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .border {
    stroke: var(--ink-soft);
    stroke-width: 1.4;
  }

  .barrier {
    stroke: var(--ink);
    stroke-width: 4.5;
  }

  .peaks {
    fill: var(--ink-soft);
    stroke: var(--ink);
    stroke-width: 1.5;
  }

  .passage {
    stroke: var(--bad);
    stroke-width: 4;
  }

  .edge {
    stroke: var(--ink);
    stroke-width: 8;
  }

  .pass {
    stroke: var(--ink);
    stroke-dasharray: 2 6;
    stroke-width: 2.5;
  }
</style>
