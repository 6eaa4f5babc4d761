<!-- @component A pile's count. A click lays out the cards in it that the seat knows. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Modal from "../../../common/ui/Modal.svelte";
  import type { MeccgCard } from "../../../wire";
  import Card from "../cards/Card.svelte";
  import { SIGNS } from "../cards/signs";

  interface Props {
    seat: number;
    pile: string;
    count: number;
    /** Its known cards, under the name of the pile or of those kept beside it. */
    parts?: Record<string, MeccgCard[]>;
    note?: string;
  }

  const { seat, pile, count, parts = {}, note }: Props = $props();
  const session = getSession();
  let open = $state(false);

  const Icon = $derived(SIGNS[pile]);
  const name = $derived(t("meccg-ui-pile-of", { pile: t("meccg-ui-pile", { pile }), name: session.seatName(seat) }));
  const size = $derived(t("meccg-ui-cards", { count }));
</script>

<button aria-label="{name}, {size}" title={name} data-pile="{pile}-{seat}" onclick={() => (open = true)}>
  <Icon /><b>{count}</b>
</button>

{#if open}
  <Modal title={name} onclose={() => (open = false)}>
    <p>{size}. {note}</p>
    {#each Object.entries(parts).filter(([, cards]) => cards.length) as [part, cards] (part)}
      {#if part !== pile}<h3 class="caption">{t("meccg-ui-pile", { pile: part })}</h3>{/if}
      <ul>
        {#each cards as card (card.id)}<li><Card {card} size={{ width: 122, height: 176 }} usable={false} /></li>{/each}
      </ul>
    {/each}
  </Modal>
{/if}

<style>
  button {
    display: flex;
    height: 26px;
    flex: none;
    align-items: center;
    gap: 3px;
    padding-inline: 5px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--panel);
    color: var(--parchment-aged);
    font-size: 1rem;
  }

  button:hover {
    border-color: var(--gold);
  }

  b {
    color: var(--text);
    font-size: var(--text-s);
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin-block: var(--space-2) var(--space-3);
  }
</style>
