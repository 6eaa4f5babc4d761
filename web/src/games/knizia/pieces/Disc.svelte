<!-- @component A pawn, a token or a symbol: an emblem on a disc of its colour, 1em across. -->
<script lang="ts">
  import Emblem from "./Emblem.svelte";
  import { tintOf } from "./emblems";

  const { of, faded = false }: { of: string; faded?: boolean } = $props();
</script>

<span class={{ faded }} style:--tint={tintOf(of)}><Emblem {of} /></span>

<style>
  span {
    display: grid;
    width: 1em;
    height: 1em;
    flex: none;
    place-items: center;
    border-radius: 50%;
    background: radial-gradient(at 35% 25%, color-mix(in srgb, var(--tint), var(--parchment) 22%), var(--tint) 70%);
    box-shadow:
      inset 0 0 0 0.04em var(--parchment-aged),
      0 1px 2px var(--card-edge);
    color: var(--parchment);
  }

  span :global(svg) {
    font-size: 0.64em;
  }

  .faded {
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--text-soft);
    opacity: 0.35;
  }
</style>
