<script lang="ts">
  import Flag from "~icons/game-icons/flying-flag";
  import Bot from "~icons/lucide/bot";
  import Hourglass from "~icons/lucide/hourglass";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { tableOf } from "../view";

  const { seat }: { seat: number } = $props();
  const session = getSession();
  const table = $derived(tableOf(session));
</script>

<span class="seat">
  {#if table.players.length > 1 && table.first_player === seat}
    <span class="mark" role="img" aria-label={t("lcg-ui-first-player")} title={t("lcg-ui-first-player")}>
      <Flag />
    </span>
  {/if}
  <span class="name">{session.seatName(seat)}</span>
  {#if session.snapshot.seats[seat]?.bot}<span role="img" aria-label={t("ui-bot")}><Bot /></span>{/if}
  {#if table.players.length > 1 && session.view.decision?.seat === seat}
    <span class="mark" role="img" aria-label={t("lcg-ui-deciding")} title={t("lcg-ui-deciding")}><Hourglass /></span>
  {/if}
</span>

<style>
  .seat {
    display: flex;
    max-width: 100%;
    align-items: center;
    gap: var(--space-1);
    line-height: 0;
  }

  .name {
    overflow: hidden;
    font: 700 var(--text-m) / 1.2 var(--book);
    font-variant-numeric: lining-nums;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .mark {
    color: var(--gold);
  }
</style>
