<!-- @component Another player's side of the table, in small. Its cards can still be used and enlarged. -->
<script lang="ts">
  import Hand from "~icons/game-icons/poker-hand";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { LcgTable, PartyView, PlayerView } from "../../../wire";
  import Cards from "../cards/Cards.svelte";
  import Apart from "./Apart.svelte";
  import SeatName from "./SeatName.svelte";
  import ThreatDial from "./ThreatDial.svelte";

  interface Props {
    player: PlayerView;
    /** Their staging area, if it is not the one on show. */
    apart?: LcgTable | PartyView;
    limit: number;
    onvisit: () => void;
  }

  const { player, apart, limit, onvisit }: Props = $props();
  const session = getSession();
  const name = $derived(session.seatName(player.seat));
</script>

<section aria-label={name} class={{ deciding: session.view.decision?.seat === player.seat }}>
  <header>
    <ThreatDial threat={player.threat} {limit} size={34} />
    <button aria-label={t("lcg-ui-visit", { name })} title={t("lcg-ui-visit", { name })} onclick={onvisit}>
      <SeatName seat={player.seat} />
    </button>
    <span role="img" aria-label={t("lcg-ui-hand-size", { count: player.hand.length })}>
      <Hand />{player.hand.length}
    </span>
  </header>
  {#if apart}<Apart party={apart} {onvisit} />{/if}
  {#if player.eliminated}
    <p class="caption">{t("lcg-ui-eliminated")}</p>
  {:else}
    <Cards cards={[...player.engaged, ...player.heroes, ...player.allies]} gap={6} shape={[0.74, 0.9]} align="start" />
  {/if}
</section>

<style>
  section {
    display: flex;
    min-height: 0;
    max-height: 32rem;
    flex: 1 1 0;
    flex-direction: column;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2) var(--space-2);
    border-bottom: 1px solid var(--line);
    background: var(--grain), var(--table-lit);
  }

  .deciding {
    box-shadow: inset 3px 0 var(--gold);
  }

  header,
  span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  button {
    min-width: 0;
    height: 34px;
    flex: 1;
    padding-left: var(--space-1);
  }

  button:hover {
    color: var(--glow);
  }

  span {
    color: var(--text-soft);
  }

  p {
    margin: auto;
  }
</style>
