<!-- @component The products that the host owns, which the builder and the lab take their cards from. -->
<script lang="ts">
  import { SvelteSet } from "svelte/reactivity";
  import type { Product } from "../../../wire";
  import { local, t } from "../../language.svelte";
  import { attempt } from "../../notice.svelte";
  import Modal from "../../ui/Modal.svelte";
  import { groupBy } from "../grouping";
  import { decksApi } from "../requests";
  import { getBench } from "./bench.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const bench = getBench();
  const { products } = bench.pool;

  const ticked = new SvelteSet(bench.owned ?? products.map(({ id }) => id));
  const groups = $derived(groupBy(products, ({ group }) => local(group)));
  const isTicked = ({ id }: Product) => ticked.has(id);

  function tick(some: Product[], on: boolean): void {
    for (const { id } of some) ticked[on ? "add" : "delete"](id);
  }

  async function save(): Promise<void> {
    const owned = { products: products.every(isTicked) ? null : [...ticked] };
    bench.owned = (await decksApi.own(bench.game.id, owned)).products;
    onclose();
  }
</script>

{#snippet box(some: Product[], name: string)}
  <label>
    <input
      type="checkbox"
      indeterminate={some.some(isTicked) && !some.every(isTicked)}
      bind:checked={() => some.every(isTicked), (on) => tick(some, on)}
    />
    {name}
  </label>
{/snippet}

<Modal title={t("builder-owned")} {onclose}>
  <div>
    {#each groups as [group, some] (group)}
      <fieldset>
        <legend>{@render box(some, group)}</legend>
        {#each some as product (product.id)}{@render box([product], local(product.name))}{/each}
      </fieldset>
    {/each}
  </div>
  {#snippet actions()}
    <button class="button" onclick={() => tick(products, false)}>{t("builder-none")}</button>
    <button class="button" onclick={() => tick(products, true)}>{t("builder-all")}</button>
    <button class="button primary" onclick={() => attempt(save)}>{t("builder-keep-products")}</button>
  {/snippet}
</Modal>

<style>
  div {
    width: min(56rem, 94vw - 64px);
    columns: 16rem;
  }

  fieldset {
    margin: 0;
    padding: 0 0 var(--space-3) var(--space-3);
    border: 0;
    break-inside: avoid;
  }

  legend {
    margin-left: calc(-1 * var(--space-3));
    padding: 0;
    color: var(--gold);
    font: 500 var(--text-l) / 1.1 var(--book);
  }

  label {
    display: flex;
    min-height: 1.75rem;
    align-items: center;
    gap: var(--space-1);
  }
</style>
