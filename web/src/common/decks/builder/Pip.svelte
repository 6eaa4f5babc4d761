<!-- @component A card's cost, on its colour. -->
<script lang="ts">
  import type { Collectable } from "../../../wire";
  import { local } from "../../language.svelte";
  import { getBench } from "./bench.svelte";

  const { card }: { card: Collectable } = $props();
  const bench = getBench();
</script>

<span class={["pip", { costless: card.cost === null }]} style:background={bench.tint(card.colour)}>
  {#if card.cost !== null}<span class="unseen">{local(bench.pool.cost_name)}</span> {card.cost}{/if}
</span>

<style>
  .pip {
    position: relative;
    display: grid;
    width: 1.5rem;
    height: 1.5rem;
    flex: none;
    place-items: center;
    border-radius: 50%;
    color: white;
    font: 700 var(--text-s) var(--plain);
  }

  .costless {
    scale: 0.5;
  }
</style>
