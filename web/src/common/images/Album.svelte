<!-- @component One game's imported images, which can be removed one by one or all at once. -->
<script lang="ts">
  import Trash from "~icons/lucide/trash-2";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Modal from "../ui/Modal.svelte";
  import Artwork from "./Artwork.svelte";
  import { cardsWithImages, removeImages } from "./gallery.svelte";

  const { game }: { game: GameClient } = $props();

  const FIRST_SHOWN = 6;
  const PAGE = 120;
  let shown = $state(FIRST_SHOWN);
  let doomed = $state(false);
  const cards = $derived(cardsWithImages(game.id));

  function removeAll(): void {
    doomed = false;
    attempt(() => removeImages(game.id));
  }
</script>

<section class="panel">
  <header>
    <h2>{t(game.title)}</h2>
    <p>{t("images-ui-count", { count: cards.length })}</p>
    {#if cards.length}
      <button class="button" onclick={() => (doomed = true)}>{t("images-ui-remove-all")}</button>
    {/if}
  </header>
  {#if cards.length}
    <ul>
      {#each cards.slice(0, shown) as card (card)}
        <li>
          <div class="picture"><Artwork game={game.id} code={card} whole /></div>
          <span>{card}</span>
          <IconButton
            Icon={Trash}
            label={t("images-ui-remove", { card })}
            onclick={() => attempt(() => removeImages(game.id, card))}
          />
        </li>
      {/each}
    </ul>
  {/if}
  {#if cards.length > shown}
    <button class="button" onclick={() => (shown += PAGE)}>{t("images-ui-more")}</button>
  {/if}
</section>

{#if doomed}
  <Modal title={t("images-ui-remove-all")} onclose={() => (doomed = false)}>
    <p>{t("images-ui-remove-warning", { game: t(game.title) })}</p>
    {#snippet actions()}
      <button class="button" onclick={removeAll}>{t("ui-delete")}</button>
      <button class="button primary" onclick={() => (doomed = false)}>{t("images-ui-keep")}</button>
    {/snippet}
  </Modal>
{/if}

<style>
  section {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-4);
  }

  header {
    display: flex;
    min-height: var(--control);
    align-items: center;
    gap: var(--space-3);
  }

  h2 {
    flex: 1;
    font-size: var(--text-l);
  }

  header p,
  span {
    color: var(--text-soft);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: var(--space-3);
  }

  li {
    display: grid;
    grid-template: auto auto / minmax(0, 1fr) auto;
    align-content: start;
    align-items: center;
  }

  .picture {
    grid-column: 1 / -1;
    aspect-ratio: 5 / 7;
    align-content: center;
    overflow: hidden;
  }
</style>
