<!-- @component The cost curve of the cards that are drawn, and their share of each colour. -->
<script lang="ts">
  import { local, t } from "../../language.svelte";
  import { DRAWN } from "../pool";
  import { getBench } from "./bench.svelte";

  const bench = getBench();
  const { pool } = bench;
  const plots = import("./Plots.svelte"); // the plotting library is large, and most pages never need it

  const copies = $derived(bench.copiesIn(DRAWN));
  const costs = $derived(copies.flatMap(({ cost }) => cost ?? []));
  const mean = $derived(Math.round((10 * costs.reduce((sum, cost) => sum + cost, 0)) / costs.length) / 10);
  const shares = $derived(
    pool.colours
      .map(({ id, name }) => ({
        name: local(name),
        tint: bench.tint(id),
        cards: copies.filter(({ colour }) => colour === id),
      }))
      .filter(({ cards }) => cards.length),
  );
</script>

{#if copies.length}
  <section class="panel" aria-label={t("builder-balance")}>
    {#if costs.length}<h2 class="caption">{t("builder-curve", { cost: local(pool.cost_name), mean })}</h2>{/if}
    {#await plots then { default: Plots }}<Plots {shares} />{/await}
    <ul>
      {#each shares as { name, tint, cards } (name)}<li style:--tint={tint}>{name} <b>{cards.length}</b></li>{/each}
    </ul>
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 2px var(--space-3);
    font-size: var(--text-s);
  }

  li {
    padding-left: var(--space-1);
    border-left: 8px solid var(--tint);
  }
</style>
