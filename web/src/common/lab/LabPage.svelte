<!-- @component /lab and /lab/{batch}. It is loaded on demand, so that no other page pays for the plots. -->
<script lang="ts">
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import Page from "../lobby/Page.svelte";
  import Batches from "./Batches.svelte";
  import BatchForm from "./BatchForm.svelte";
  import BatchPage from "./BatchPage.svelte";
  import "./lab.css";

  const { id, games }: { id?: string; games: GameClient[] } = $props();

  const asked = new URLSearchParams(location.search);
  let chosen = $state(asked.get("game"));

  const cardGames = $derived(games.filter((game) => game.decks));
  const game = $derived(cardGames.find(({ id }) => id === chosen) ?? cardGames[0]);
</script>

<Page>
  {#if id}
    <BatchPage {id} />
  {:else if game}
    <div class="lab-row">
      <h1>{t("lab-ui-title")}</h1>
      {#each cardGames as { id, title } (id)}
        <button class="button" aria-pressed={id === game.id} onclick={() => (chosen = id)}>{t(title)}</button>
      {/each}
    </div>
    <p>{t("lab-ui-pitch")}</p>
    {#key game}<BatchForm {game} offered={asked.get("deck")} />{/key}
    <Batches {games} />
  {/if}
</Page>

<style>
  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }
</style>
