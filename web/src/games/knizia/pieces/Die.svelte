<script lang="ts">
  import Emblem from "./Emblem.svelte";

  const { face }: { face: string } = $props();
  const [kind, count] = $derived(face.split("-"));
</script>

<span class="die">
  <span class={kind}>
    {#if kind === "sauron"}<Emblem of="sauron" />{:else}{#each { length: Number(count ?? 0) }}<i></i>{/each}{/if}
  </span>
</span>

<style>
  .die {
    display: block;
    height: 100%;
    container-type: size;
  }

  .die span {
    display: flex;
    height: 100%;
    flex-wrap: wrap;
    place-content: center;
    gap: 6cqw;
    padding: 12cqw;
    border-radius: 20cqw;
    background: linear-gradient(135deg, white, var(--parchment-aged));
    box-shadow: inset -2px -2px 3px var(--ink-soft);
    color: var(--bad-deep);
    font-size: 74cqw;
  }

  i {
    width: 26cqw;
    height: 26cqw;
    border-radius: 50%;
    background: var(--card-edge);
  }

  .discard i {
    height: 42cqw;
    border: 5cqw solid var(--card-edge);
    border-radius: 2px;
    background: white;
  }
</style>
