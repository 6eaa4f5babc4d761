<!-- @component A deck or an open pile, with its count. A click lays out the cards in it that the seat knows. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Modal from "../../../common/ui/Modal.svelte";
  import type { CardView } from "../../../wire";
  import Back from "../cards/Back.svelte";
  import CardPiece from "../cards/CardPiece.svelte";
  import Face from "../cards/Face.svelte";
  import { faceOf } from "../view";

  interface Props {
    name: string;
    caption: string;
    /** Topmost first. */
    cards: CardView[];
    /** Given for a face-down deck, which holds more than is known. */
    deck?: { id: string; size: number };
    unordered?: boolean;
  }

  const { name, caption, cards, deck, unordered = false }: Props = $props();
  const session = getSession();
  let open = $state(false);

  const count = $derived(deck?.size ?? cards.length);
  /** Where the order means nothing, copies are shown once. */
  const stacks = $derived(
    !unordered
      ? cards.map((card) => ({ card, copies: 1 }))
      : cards
          .filter((card, index) => cards.findIndex(({ code }) => code === card.code) === index)
          .map((card) => ({ card, copies: cards.filter(({ code }) => code === card.code).length })),
  );
  const top = $derived(faceOf(session, cards[0]?.code));
</script>

{#snippet picture(card: CardView | undefined, width: number, height: number)}
  {const face = $derived(faceOf(session, card?.code))}
  {#if face}<Face {face} {width} {height} />{:else}<Back encounter={deck?.id === "encounter"} />{/if}
{/snippet}

<button aria-disabled={!cards.length} data-pile={deck?.id} onclick={() => (open = cards.length > 0)}>
  <span class="unseen">{t("lcg-ui-pile", { name, count })}</span>
  <span aria-hidden="true" class={["stack", { empty: !count, deck, peeked: deck && top }]}>
    {#if count}
      {#key cards[0]?.id}<span class="top" data-moves={cards[0]?.id}>{@render picture(cards[0], 44, 58)}</span>{/key}
    {/if}
    <b>{count}</b>
  </span>
  <span class="name" aria-hidden="true">{caption}</span>
</button>

{#if open}
  <Modal title={name} onclose={() => (open = false)}>
    {#if deck}<p>{t("lcg-ui-known-top")}</p>{/if}
    <ul>
      {#each stacks as { card, copies } (card.id)}
        <li>
          <CardPiece card={{ ...card, stats: undefined }} usable={false}>{@render picture(card, 140, 196)}</CardPiece>
          {#if copies > 1}<b>×{copies}</b>{/if}
        </li>
      {/each}
    </ul>
  </Modal>
{/if}

<style>
  button {
    display: grid;
    justify-items: center;
    gap: 1px;
  }

  [aria-disabled="true"] {
    cursor: default;
  }

  .stack {
    position: relative;
    width: 44px;
    height: 58px;
    border-radius: 4px;
  }

  .top {
    display: block;
    height: 100%;
    border-radius: inherit;
  }

  .deck {
    box-shadow:
      1px 1px var(--ink-soft),
      2px 2px var(--card-edge),
      3px 3px var(--ink-soft);
  }

  .peeked .top {
    opacity: 0.75;
  }

  .empty {
    border: 1px dashed var(--line);
    box-shadow: none;
  }

  b {
    position: absolute;
    right: -6px;
    bottom: 2px;
    min-width: 20px;
    padding-inline: 3px;
    border: 1px solid var(--gold-deep);
    border-radius: 10px;
    background: var(--panel);
    font-size: var(--text-xs);
  }

  .name {
    color: var(--text-soft);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3);
  }

  li b {
    top: -6px;
    bottom: auto;
    font-size: var(--text-m);
  }

  li {
    position: relative;
    width: 140px;
    height: 196px;
  }

  p {
    margin-bottom: var(--space-3);
  }
</style>
