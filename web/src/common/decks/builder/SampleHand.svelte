<script lang="ts">
  import { t } from "../../language.svelte";
  import Modal from "../../ui/Modal.svelte";
  import { DRAWN, type PoolCard } from "../pool";
  import { getBench } from "./bench.svelte";
  import CardFace from "./CardFace.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const bench = getBench();

  let pile = $state.raw(shuffled());
  let drawn = $state(bench.pool.hand_size);

  function shuffled(): PoolCard[] {
    return bench
      .copiesIn(DRAWN)
      .map((card) => ({ card, place: Math.random() }))
      .sort((one, other) => one.place - other.place)
      .map(({ card }) => card);
  }

  function deal(): void {
    pile = shuffled();
    drawn = bench.pool.hand_size;
  }
</script>

<Modal title={t("builder-hand")} {onclose}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <ul style:--across={Math.ceil(bench.pool.hand_size / 2)} tabindex="0" aria-label={t("builder-hand")}>
    {#each pile.slice(0, drawn) as card, place (place)}
      <li {@attach (item) => void (place >= bench.pool.hand_size && item.scrollIntoView({ block: "nearest" }))}>
        <CardFace {card} />
      </li>
    {/each}
  </ul>
  {#snippet actions()}
    <button class="button" disabled={drawn >= pile.length} onclick={() => (drawn += 1)}>{t("builder-draw")}</button>
    <button class="button primary" onclick={deal}>{t("builder-deal")}</button>
  {/snippet}
</Modal>

<style>
  ul {
    display: flex;
    width: min(var(--across) * 193px + 16px, 94vw - 44px);
    max-height: calc(92dvh - 9rem);
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
    overflow: auto;
  }

  li {
    zoom: 0.72;
  }

  li :global(.bubble) {
    display: none;
  }
</style>
