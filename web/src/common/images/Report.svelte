<!-- @component How far an import has got, and then what was recognised and what was not. -->
<script lang="ts">
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { explain } from "../notice.svelte";
  import type { Importing } from "./importing.svelte";

  const { importing, games }: { importing: Importing; games: GameClient[] } = $props();

  const REASONS = {
    "unknown-card": "images-ui-unknown-card",
    "not-an-image": "images-ui-not-an-image",
    "too-large": "images-ui-too-large",
    unreadable: "images-ui-unreadable",
  };
  const { report, sent, files } = $derived(importing);
</script>

<section class="panel">
  <h2 class="caption">{t("images-ui-report")}</h2>
  {#if !importing.done}
    <label>
      {t("images-ui-progress", { number: sent + 1, count: files.length })}
      <progress max={files.length} {...sent ? { value: sent } : {}}></progress>
    </label>
  {/if}
  <div role="status">
    {#if importing.done}
      {#each games.filter(({ id }) => report.recognised[id]) as game (game.id)}
        <p class="good">{t("images-ui-recognised", { game: t(game.title), count: report.recognised[game.id] ?? 0 })}</p>
      {:else}
        <p>{t("images-ui-none-recognised")}</p>
      {/each}
      {#each new Set(importing.problems.map(explain)) as sentence (sentence)}<p class="bad">{sentence}</p>{/each}
    {/if}
  </div>
  {#each importing.done ? Object.entries(REASONS) : [] as [reason, label] (reason)}
    {const names = $derived(report.skipped.filter((file) => file.reason === reason).map(({ name }) => name))}
    {#if names.length}
      <details open={names.length <= 10}>
        <summary>{t(label, { count: names.length })}</summary>
        <p class="names">{names.join(" · ")}</p>
      </details>
    {/if}
  {/each}
</section>

<style>
  section,
  label {
    display: grid;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  section {
    padding: var(--space-3) var(--space-4);
  }

  progress {
    width: 100%;
    accent-color: var(--gold);
  }

  summary {
    padding-block: 2px;
    cursor: pointer;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  .names {
    padding-left: var(--space-4);
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
