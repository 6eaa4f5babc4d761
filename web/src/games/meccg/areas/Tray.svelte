<!-- @component The near edge of the table: the points, and the hand. Pointing at a card lights its sites on the map. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Spread from "../../../common/table/Spread.svelte";
  import type { MeccgCard, MeccgTable } from "../../../wire";
  import Card from "../cards/Card.svelte";
  import { getPointer } from "../pointer.svelte";
  import { factsOf, isSettingUp, playerAt } from "../view";
  import Scoreboard from "./Scoreboard.svelte";

  const { table }: { table: MeccgTable } = $props();
  const session = getSession();
  const pointer = getPointer();
  const ORDER = ["character", "resource", "hazard"];

  const rank = ({ code }: MeccgCard) => ORDER.indexOf(factsOf(session, code)?.type ?? "");
  const hand = $derived(
    isSettingUp(table) // the pool lies here, so that both companies stay in sight
      ? table.offered
      : playerAt(table, table.seat).hand.toSorted((a, b) => rank(a) - rank(b) || a.code.localeCompare(b.code)),
  );
</script>

<div class="tray">
  <Scoreboard {table} />
  {#if session.spectating}
    <p>{t("meccg-ui-hands-hidden")}</p>
  {:else}
    <section aria-label={t("meccg-ui-pile", { pile: "hand" })} data-from="deck-{table.seat}">
      <Spread items={hand} gap={7} shape={[0.42, 0.76]}>
        {#snippet item(card, size)}
          <!-- The sites stay lit until another card is pointed at, so that one of them can be clicked. -->
          <div
            role="presentation"
            onpointerenter={() => (pointer.card = card.id)}
            onfocusin={() => (pointer.card = card.id)}
          >
            <Card {card} {size} />
          </div>
        {/snippet}
      </Spread>
    </section>
  {/if}
</div>

<style>
  .tray {
    display: flex;
    height: 21.5dvh;
    min-height: 10rem;
    flex: none;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3) 6px;
    background: var(--well);
  }

  p {
    margin: auto;
    color: var(--text-soft);
    font: italic var(--text-l) var(--book);
  }

  section {
    display: flex;
    flex: 1;
  }

  /* In a hand, what can be played stands out from what cannot. */
  section :global(.usable) {
    translate: 0 -3px;
  }

  section:global(:has(.usable) button:not(.usable, .picked)) {
    filter: brightness(0.72);
  }
</style>
