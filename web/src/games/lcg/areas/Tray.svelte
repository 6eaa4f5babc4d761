<!-- @component The near edge of the table: a player's threat dial, hand and piles, and any cards offered from a pile. -->
<script lang="ts">
  import { local, t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { LcgTable, PlayerView } from "../../../wire";
  import Cards from "../cards/Cards.svelte";
  import Tucked from "../cards/Tucked.svelte";
  import Pile from "./Pile.svelte";
  import SeatName from "./SeatName.svelte";
  import ThreatDial from "./ThreatDial.svelte";

  const { table, player }: { table: LcgTable; player: PlayerView } = $props();
  const session = getSession();
  const name = $derived(session.seatName(player.seat));
</script>

<div class="tray">
  <div class="player">
    <ThreatDial threat={player.threat} limit={table.threat_limit} size={92} />
    <SeatName seat={player.seat} />
    <small>{local(player.deck_name)}</small>
    {#if !player.tournament_legal}<small>{t("ui-not-legal")}</small>{/if}
  </div>
  {#if table.offered.length}
    <section class="offered" aria-label={t("lcg-ui-offered")} style:flex-grow={table.offered.length * 2}>
      <Cards cards={table.offered} gap={8} />
    </section>
  {/if}
  {#if table.offered.length < 6}
    <section aria-label={t("lcg-ui-hand")} data-from="player" style:flex-grow={player.hand.length || 1}>
      <Cards cards={player.hand} gap={8} shape={[0.52, 0.78]} />
    </section>
  {/if}
  <div class="piles">
    <Pile
      name={t("lcg-ui-deck-of", { name })}
      caption={t("lcg-ui-deck")}
      cards={player.deck.known}
      deck={{ id: "player", size: player.deck.size }}
    />
    <Tucked cards={player.deck.attachments ?? []} height={16} />
    <Pile name={t("lcg-ui-discard-of", { name })} caption={t("lcg-ui-discard")} cards={player.discard.toReversed()} />
  </div>
</div>

<style>
  .tray {
    display: flex;
    height: 24dvh;
    min-height: 10rem;
    flex: none;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    background: var(--well);
  }

  .player,
  .piles {
    display: flex;
    flex: none;
    flex-direction: column;
    justify-content: center;
  }

  .player {
    width: 6.5rem;
    align-items: center;
    gap: 2px;
  }

  small {
    max-width: 100%;
    max-height: 2em;
    overflow: hidden;
    color: var(--text-soft);
    font-size: 0.6875rem;
    line-height: 1;
    text-align: center;
  }

  .piles {
    width: 3.25rem;
  }

  section {
    display: flex;
    flex-basis: 0;
  }

  /* In a hand, what can be played stands out from what cannot. */
  section :global(.usable) {
    translate: 0 -3px;
  }

  section:global(:has(.usable) button:not(.usable, .picked)) {
    filter: brightness(0.72);
  }

  .offered {
    padding: var(--space-1);
    border: 1px dashed var(--gold-deep);
    border-radius: var(--radius);
  }
</style>
