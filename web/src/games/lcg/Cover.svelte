<script lang="ts">
  import Orc from "~icons/game-icons/orc-head";
  import Back from "./cards/Back.svelte";
  import { SPHERE_ICONS } from "./cards/emblems";
  import { colourOf } from "./cards/frames";

  const FAN = ["leadership", "tactics", "spirit", "lore", "enemy"];
</script>

<div class="fan">
  <div class="card" style:rotate="-40deg"><Back /></div>
  {#each FAN as kind, index (kind)}
    {const Emblem = $derived(SPHERE_ICONS[kind] ?? Orc)}
    <div class="card face" style:rotate="{index * 16 - 24}deg" style:--frame={colourOf(kind)}><Emblem /></div>
  {/each}
</div>

<style>
  .fan {
    display: grid;
    margin-bottom: var(--space-5);
    scale: 0.72;
  }

  .card {
    width: 96px;
    height: 136px;
    border-radius: var(--radius);
    box-shadow: var(--lift);
    grid-area: 1 / 1;
    transform-origin: 50% 190%;
  }

  .face {
    position: relative;
    padding: var(--space-2) var(--space-1);
    border: 4px solid var(--frame);
    background: radial-gradient(
      at 30% 25%,
      color-mix(in srgb, var(--frame), var(--glow) 28%),
      var(--frame) 45%,
      var(--card-edge)
    );
    color: var(--parchment);
    font-size: 2.75rem;
  }

  .face::after {
    position: absolute;
    border: 7px solid var(--parchment);
    border-radius: 0 0 4px 4px;
    background: repeating-linear-gradient(var(--parchment), var(--parchment-aged) 2px 4px, var(--parchment) 6px 10px);
    content: "";
    inset: 55% 0 0;
  }
</style>
