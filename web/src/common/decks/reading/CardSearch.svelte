<!-- @component Finds the card that a line means, among all those of a game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Collectable } from "../../../wire";
  import { local, t } from "../../language.svelte";
  import { search } from "../../library/search";
  import { attempt } from "../../notice.svelte";
  import { describe, loadPool, type Pool } from "../pool";

  const { game, onchoose }: { game: string; onchoose: (card: Collectable) => void } = $props();

  const MOST = 12;
  let pool = $state.raw<Pool>();
  let query = $state("");
  const hits = $derived(pool && query.trim() ? search(pool.cards, query).slice(0, MOST) : []);

  onMount(() => attempt(async () => (pool = await loadPool(game))));
</script>

<div>
  <input
    type="text"
    aria-label={t("builder-search")}
    placeholder={t("builder-search-hint")}
    bind:value={query}
    {@attach (field) => field.focus()}
  />
  {#if pool}
    {#each hits as { item } (item.id)}
      <button onclick={() => onchoose(item)}>{local(item.name)} <small>{describe(pool, item)}</small></button>
    {:else}
      {#if query.trim()}<small role="status">{t("builder-found", { count: 0 })}</small>{/if}
    {/each}
  {/if}
</div>

<style>
  div {
    display: grid;
    width: 100%;
  }

  button {
    min-height: 2rem;
    padding-inline: var(--space-3);
    text-align: start;
  }

  button:hover {
    background: var(--panel-raised);
  }

  small {
    color: var(--text-soft);
  }
</style>
