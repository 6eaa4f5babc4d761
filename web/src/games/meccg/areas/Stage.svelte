<!-- @component Over the foot of the map, what is under way: an attack, a check, and the chain of effects. -->
<script lang="ts">
  import type { MeccgTable } from "../../../wire";
  import Attack from "./Attack.svelte";
  import Chain from "./Chain.svelte";
  import Check from "./Check.svelte";
  import Clash from "./Clash.svelte";

  const { table }: { table: MeccgTable } = $props();
</script>

<div>
  {#if table.attack?.foe.kind === "company"}<Clash attack={table.attack} />{:else if table.attack}<Attack
      attack={table.attack}
    />{/if}
  {#if table.check}<Check check={table.check} />{/if}
  {#if table.chain.length}<Chain chain={table.chain} />{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: 6;
    display: grid;
    max-height: calc(100% - 12px);
    gap: var(--space-1);
    grid-template-columns: minmax(0, 1fr);
    inset: auto 6px 6px;
    overflow-y: auto;
  }

  div > :global(section) {
    padding: 6px var(--space-2);
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--panel) 94%, transparent);
  }
</style>
