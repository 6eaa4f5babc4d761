<!-- @component The last roll with its result, and what has happened since the player last chose. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import RevealList from "../../../common/table/RevealList.svelte";
  import { unreadReveals } from "../../../common/table/reveals";
  import Sentence from "../../../common/table/Sentence.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgTable } from "../../../wire";
  import { roleOf } from "../wording";
  import Dice from "./Dice.svelte";

  const { table }: { table: MeccgTable } = $props();
  const session = getSession();

  /** How many old pieces of news stay, in a lower light, while there is nothing new. */
  const RECALLED = 3;

  const { log } = $derived(session.view);
  const [rolled] = $derived(
    unreadReveals(
      log,
      log.findLastIndex(({ args }) => args?.first !== undefined),
      roleOf,
    ),
  );
  const unread = $derived(unreadReveals(log, session.firstUnread, roleOf));
  const reveals = $derived(unread.length ? unread : unreadReveals(log, 0, roleOf).slice(-RECALLED));

  function keepAtEnd(box: HTMLElement): void {
    void reveals;
    box.scrollTop = box.scrollHeight;
  }
</script>

<div class="news">
  {#if table.roll}
    <section class="roll panel" aria-label={t("meccg-ui-last-roll")}>
      {#key table.roll.serial}<span class="thrown"><Dice dice={table.roll.dice} size={30} /></span>{/key}
      {#if rolled}<p><Sentence entry={rolled.entry} /></p>{/if}
      {#if rolled?.results[0]}<b><Sentence entry={rolled.results[0]} about={rolled.entry} /></b>{/if}
    </section>
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <section
    class={["reveals", { read: !unread.length }]}
    aria-label={t("meccg-ui-news")}
    tabindex="0"
    {@attach keepAtEnd}
  >
    <RevealList {reveals} />
  </section>
</div>

<style>
  .news {
    display: flex;
    min-height: 0;
    gap: 6px;
  }

  .roll {
    display: grid;
    width: 11rem;
    flex: none;
    place-content: safe center;
    justify-items: center;
    gap: 3px;
    padding: var(--space-1);
    overflow: hidden;
    font-size: var(--text-xs);
    line-height: 1.1;
    text-align: center;
  }

  .thrown {
    animation: tumble calc(var(--brief) * 2) ease-out;
  }

  .reveals {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  .read {
    opacity: 0.75;
  }

  .reveals :global(ol) {
    flex-direction: column;
    gap: 2px;
  }

  .reveals :global(ol li) {
    max-width: none;
    flex: 1 0 auto;
    padding-block: 2px;
    border-color: var(--line);
    line-height: 1.1;
  }

  .reveals :global(ol li div) {
    display: block;
  }

  .reveals :global(li p) {
    display: inline;
  }

  @keyframes tumble {
    from {
      rotate: -140deg;
      scale: 1.5;
    }
  }
</style>
