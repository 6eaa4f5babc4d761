<script lang="ts">
  import Download from "~icons/lucide/download";
  import Upload from "~icons/lucide/upload";
  import type { Records } from "../../wire";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import Page from "../lobby/Page.svelte";
  import { attempt, explain } from "../notice.svelte";
  import { go } from "../route.svelte";
  import FileButton from "./FileButton.svelte";
  import FinishedGames from "./FinishedGames.svelte";
  import Rates from "./Rates.svelte";
  import { downloadSheet, fetchRecords, importGame } from "./requests";

  const { games }: { games: GameClient[] } = $props();

  let records = $state.raw<Records>();
  let problem = $state.raw<unknown>();
  let unmarked = $state(false);
  let importing = $state(false);
  let chosen = $state<string>();

  const played = $derived(games.filter(({ id }) => records?.games.some(({ game }) => game === id)));
  const shown = $derived(played.find(({ id }) => id === chosen)?.id ?? records?.games[0]?.game);

  $effect(() => {
    fetchRecords(unmarked).then(
      (answer) => (records = answer),
      (refusal) => (problem = refusal),
    );
  });

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    importing = true;
    await attempt(async () => {
      const table = await importGame(file);
      go(`/${table.finished ? "replay" : "table"}/${table.id}`);
    });
    importing = false;
  }
</script>

<Page>
  <div class="row">
    <h1>{t("records-ui-title")}</h1>
    {#if records}
      <FileButton accept=".westmarch" disabled={importing} onfiles={open}>
        <Upload />
        {t(importing ? "records-ui-importing" : "records-ui-import")}
      </FileButton>
    {/if}
    {#if played.length}
      <button class="button" onclick={() => attempt(() => downloadSheet("games", unmarked))}>
        <Download />
        {t("records-ui-games-csv")}
      </button>
      <button class="button" onclick={() => attempt(() => downloadSheet("rates", unmarked))}>
        <Download />
        {t("records-ui-rates-csv")}
      </button>
    {/if}
  </div>
  {#if problem}
    <p class="empty panel" role="alert">{explain(problem)}</p>
  {:else if records}
    <div class="row">
      {#each played as game (game.id)}
        <button class="button" aria-pressed={game.id === shown} onclick={() => (chosen = game.id)}>
          {t(game.title)}
        </button>
      {/each}
      {#if played.length || unmarked}
        <label><input type="checkbox" bind:checked={unmarked} /> {t("records-ui-unmarked")}</label>
      {/if}
    </div>
    {#if shown}
      <Rates tallies={records.tallies.filter(({ game }) => game === shown)} />
      {#key shown}<FinishedGames games={records.games.filter(({ game }) => game === shown)} />{/key}
    {:else}
      <p class="empty panel">{t("records-ui-empty")}</p>
    {/if}
  {/if}
</Page>

<style>
  .row,
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  h1 {
    flex: 1;
    font-size: var(--text-xl);
  }

  label {
    min-height: var(--control);
    margin-left: auto;
    font-size: var(--text-s);
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }

  .empty {
    padding: var(--space-5);
    color: var(--text-soft);
    font: italic var(--text-l) var(--book);
    text-align: center;
  }
</style>
