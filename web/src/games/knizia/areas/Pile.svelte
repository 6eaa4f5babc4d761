<!-- @component An open pile, which a click lays out. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../common/language.svelte";
  import Modal from "../../../common/ui/Modal.svelte";
  import type { KniziaCard } from "../../../wire";

  interface Props {
    name: string;
    /** Topmost first. */
    items: KniziaCard[];
    square?: boolean;
    item: Snippet<[KniziaCard]>;
    children: Snippet;
  }

  const { name, items, square = false, item, children }: Props = $props();
  let open = $state(false);
</script>

<button
  aria-label={t("knizia-ui-pile", { name, count: items.length })}
  aria-disabled={!items.length}
  onclick={() => (open = items.length > 0)}
>
  {@render children()}
</button>

{#if open}
  <Modal title={name} onclose={() => (open = false)}>
    <ul class={{ square }}>
      {#each items as each (each.id)}<li>{@render item(each)}</li>{/each}
    </ul>
  </Modal>
{/if}

<style>
  button {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 5px;
  }

  [aria-disabled="true"] {
    border: 1px dashed var(--line);
    cursor: default;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  li {
    width: 4.25rem;
    height: 6rem;
  }

  .square li {
    height: 4.25rem;
  }
</style>
