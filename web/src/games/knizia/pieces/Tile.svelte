<!-- @component An event tile that fills its box. Without a code, its back. -->
<script lang="ts">
  import Emblem from "./Emblem.svelte";
  import { tintOf } from "./emblems";

  const { code }: { code: string | null } = $props();
  const BAD: Record<string, string[]> = {
    sundial: ["sundial"],
    "sundial-cards": ["sundial", "card", "card", "card"],
    "sundial-items": ["sundial", "card", "heart", "shield"],
    "ring-bearer": ["ring"],
    sauron: ["sauron"],
  };
  const kind = $derived(code?.replace("tile-", ""));
  const emblems = $derived(kind ? (BAD[kind] ?? [kind]) : ["mordor"]);
</script>

<span class="tile">
  <span
    class={{ back: !kind, many: emblems.length > 1 }}
    style:--tint={!kind ? "var(--dusk)" : BAD[kind] ? "var(--card-edge)" : tintOf(kind)}
  >
    {#each emblems as of, index (index)}<Emblem {of} />{/each}
  </span>
</span>

<style>
  .tile {
    display: block;
    height: 100%;
    container-type: size;
  }

  .tile span {
    display: flex;
    height: 100%;
    flex-wrap: wrap;
    place-content: center;
    border: 5cqw solid var(--parchment-aged);
    border-radius: 10cqw;
    background: var(--grain), var(--tint);
    color: var(--parchment);
    font-size: 68cqw;
  }

  .tile .many {
    font-size: 38cqw;
  }

  .tile .back {
    border-color: var(--gold-deep);
    color: var(--gold-deep);
  }
</style>
