<script lang="ts">
  import type { Named } from "../../../wire";
  import { language, local, t } from "../../language.svelte";
  import { getBench } from "./bench.svelte";
  import type { Filters } from "./filters";

  let { filters = $bindable() }: { filters: Filters } = $props();
  const bench = getBench();
  const { pool } = bench;

  const costs = [...new Set(pool.cards.flatMap(({ cost }) => cost ?? []))]
    .sort((one, other) => one - other)
    .map((cost) => ({ id: `${cost}`, name: { en: `${cost}`, fr: `${cost}` } }));
  const everyTrait = new Map(pool.cards.flatMap((card) => card.traits.map((name) => [name.en, { id: name.en, name }])));
  const traits = $derived(
    [...everyTrait.values()].sort((one, other) => local(one.name).localeCompare(local(other.name), language())),
  );
</script>

{#snippet choice(field: "kind" | "cost" | "trait" | "product", label: string, options: Named[])}
  <select aria-label={label} class={{ set: filters[field] }} bind:value={filters[field]}>
    <option value="">{label}</option>
    {#each options as { id, name } (id)}<option value={id}>{local(name)}</option>{/each}
  </select>
{/snippet}

<div class="colours">
  {#each pool.colours as { id, name } (id)}
    <label style:--tint={bench.tint(id)}>
      <input type="checkbox" value={id} bind:group={filters.colours} />
      {local(name)}
    </label>
  {/each}
</div>
<div class="choices">
  {@render choice("kind", t("builder-kind"), pool.kinds)}
  {@render choice("cost", local(pool.cost_name), costs)}
  {@render choice("trait", t("builder-trait"), traits)}
  {@render choice("product", t("builder-product"), pool.products)}
</div>

<style>
  div {
    display: flex;
    gap: var(--space-1);
  }

  .colours {
    flex-wrap: wrap;
  }

  label {
    position: relative;
    display: grid;
    min-height: 2rem;
    flex: auto;
    place-items: center;
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tint) 22%, var(--panel));
    box-shadow: inset 0 -3px var(--tint);
    font-size: var(--text-s);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    background: var(--tint);
    box-shadow: inset 0 0 0 2px var(--gold);
    color: white;
  }

  select {
    width: 0;
    height: 2rem;
    flex: 1;
    padding-inline: var(--space-1);
    font-size: var(--text-s);
    text-overflow: ellipsis;
  }

  .set {
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
