<!-- @component What has been revealed since the last choice; or, if nothing has, the latest reveal in a lower light. -->
<script lang="ts">
  import { getPresentation } from "../../../common/table/presentation";
  import RevealList from "../../../common/table/RevealList.svelte";
  import { unreadReveals } from "../../../common/table/reveals";
  import { getSession } from "../../../common/table/session.svelte";
  import Spotlight from "../../../common/table/Spotlight.svelte";

  const session = getSession();
  const { roleOf } = getPresentation();

  const { log } = $derived(session.view);
  const unread = $derived(unreadReveals(log, session.firstUnread, roleOf));
  const reveals = $derived(
    unread.length
      ? unread
      : unreadReveals(
          log,
          log.findLastIndex((entry) => roleOf(entry) === "reveal"),
          roleOf,
        ),
  );
  const brief = $derived(reveals.length <= 2 && reveals.every(({ results }) => results.length <= 4));
</script>

<div class={{ brief, read: !unread.length }}>
  {#if unread.length}<Spotlight {reveals} />{:else}<RevealList {reveals} />{/if}
</div>

<style>
  div {
    position: relative;
    overflow: hidden;
  }

  .read {
    opacity: 0.65;
  }

  /* A turn brings several short pieces of news, so they pack into rows. */
  div :global(ol) {
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  div :global(ol li) {
    max-width: none;
    flex: 1 1 auto;
    padding-block: 1px;
    line-height: 1.1;
  }

  div :global(ol li div) {
    display: block;
  }

  div :global(li p) {
    display: inline;
  }

  div :global(.gloss::before) {
    content: "— ";
  }

  .brief {
    --exhibit: 3rem;
  }

  .brief :global(ol li) {
    gap: var(--space-3);
    font-size: var(--text-m);
  }
</style>
