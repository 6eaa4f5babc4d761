<!-- @component The picture beside a reveal: the tile, the die, the card or the place. -->
<script lang="ts">
  import type { Entry } from "../../wire";
  import Die from "./pieces/Die.svelte";
  import Emblem from "./pieces/Emblem.svelte";
  import Face from "./pieces/Face.svelte";
  import Tile from "./pieces/Tile.svelte";

  const { entry }: { entry: Entry } = $props();
  const { tile, face, card, place, event } = $derived(entry.args ?? {});
</script>

<span class={{ card }} aria-hidden="true">
  {#if tile}
    <Tile code={String(tile)} />
  {:else if face}
    <Die face={String(face)} />
  {:else if card}
    <Face code={String(card)} />
  {:else}
    <Emblem of={event ? "sundial" : String(place ?? "mount-doom")} />
  {/if}
</span>

<style>
  span {
    width: 1em;
    height: 1em;
    flex: none;
    color: var(--gold);
    font-size: var(--exhibit, 1.75rem);
    line-height: 0;
  }

  .card {
    width: 0.72em;
    border-radius: 3px;
  }
</style>
