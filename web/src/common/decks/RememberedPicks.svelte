<!-- @component The titles that the host has settled for a game, each of which can be forgotten. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { RememberedPick } from "../../wire";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { decksApi } from "./requests";

  const { game }: { game: string } = $props();
  let picks = $state.raw<RememberedPick[]>([]);

  onMount(() => attempt(async () => (picks = await decksApi.picks(game))));
</script>

{#if picks.length}
  <details>
    <summary>{t("builder-remembered", { count: picks.length })}</summary>
    <ul>
      {#each picks as { key, name } (key)}
        <li>
          <span>{t("builder-remembered-pick", { text: key, card: name ? local(name) : t("builder-not-a-card") })}</span>
          <button class="button" onclick={() => attempt(async () => (picks = await decksApi.forget(game, key)))}>
            {t("builder-forget")}
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  summary {
    padding-block: var(--space-2);
    color: var(--text-soft);
    cursor: pointer;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    padding: 2px 0 2px var(--space-4);
    overflow-wrap: anywhere;
  }
</style>
