<script lang="ts">
  import Chair from "~icons/lucide/armchair";
  import Bot from "~icons/lucide/bot";
  import Person from "~icons/lucide/user-check";
  import type { GatheredSeat } from "../../wire";
  import { local, t } from "../language.svelte";
  import { botName, seatName } from "../seats";

  const { seats }: { seats: GatheredSeat[] } = $props();
</script>

<ol aria-label={t("ui-players")}>
  {#each seats as { seat, deck, mine }, index (index)}
    {const Icon = $derived(seat.open ? Chair : seat.bot ? Bot : Person)}
    <li class={["panel", { open: seat.open }]}>
      <Icon font-size="1.25rem" />
      <b>{seat.open ? t("online-ui-open-seat") : seatName(seat, index)}</b>
      {#if seat.bot}<span class="caption">{botName(seat.bot)}</span>{/if}
      {#if mine}<span class="caption">{t("online-ui-you")}</span>{/if}
      {#if deck}<span class="deck">{local(deck)}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
  }

  b {
    font: 500 var(--text-l) var(--book);
  }

  .open {
    border-style: dashed;
    background: none;
    color: var(--text-soft);
  }

  .deck {
    margin-left: auto;
    color: var(--text-soft);
    text-align: end;
  }
</style>
