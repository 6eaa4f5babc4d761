<script lang="ts">
  import Book from "~icons/lucide/book-open";
  import Flask from "~icons/lucide/flask-conical";
  import Images from "~icons/lucide/images";
  import Layers from "~icons/lucide/layers";
  import Trophy from "~icons/lucide/trophy";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import HostProof from "../online/HostProof.svelte";
  import JoinedTables from "../online/JoinedTables.svelte";
  import { learnStanding, proveHost, standing } from "../online/standing.svelte";
  import { redirect, route } from "../route.svelte";
  import Page from "./Page.svelte";
  import SavedTables from "./SavedTables.svelte";

  const { games }: { games: GameClient[] } = $props();

  const isHost = $derived(standing.current?.is_host);

  async function greet(): Promise<void> {
    await learnStanding();
    const secret = new URLSearchParams(route.fragment).get("host");
    if (secret === null) return;
    redirect("/");
    await proveHost(secret);
  }

  attempt(greet);
</script>

<svelte:window onhashchange={() => attempt(greet)} />

<Page>
  <hgroup>
    <h1>Westmarch</h1>
    <p>{t("ui-tagline")}</p>
  </hgroup>
  {#if isHost === false}<JoinedTables {games} />{/if}
  <div class="games">
    {#each games as game (game.id)}
      <article class="panel">
        <div class="cover" aria-hidden="true"><game.Cover /></div>
        <div class="about">
          <h2>{t(game.title)}</h2>
          <p>{t(game.pitch)}</p>
          {#if isHost}<a class="button primary" href="/new/{game.id}">{t("ui-new-game")}</a>{/if}
        </div>
      </article>
    {/each}
  </div>
  <nav aria-label={t("ui-more")}>
    {#if isHost}
      <a class="button" href="/decks"><Layers /> {t("builder-decks")}</a>
      <a class="button" href="/lab"><Flask /> {t("builder-to-lab")}</a>
    {/if}
    <a class="button" href="/library"><Book /> {t("library-ui-title")}</a>
    {#if isHost}
      <a class="button" href="/records"><Trophy /> {t("ui-to-records")}</a>
      <a class="button" href="/images"><Images /> {t("ui-to-images")}</a>
    {/if}
  </nav>
  {#if isHost}<SavedTables {games} />{:else if isHost === false}<HostProof />{/if}
</Page>

<style>
  hgroup {
    margin-block: var(--space-2);
    text-align: center;
  }

  h1 {
    color: var(--gold);
    font-size: 4rem;
    letter-spacing: 0.04em;
    line-height: 1.1;
    text-shadow: var(--lift);
  }

  hgroup p {
    color: var(--text-soft);
    font: italic var(--text-l) var(--book);
  }

  .games {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr));
    gap: var(--space-4);
  }

  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }

  article {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    overflow: hidden;
    box-shadow: var(--float);
  }

  .cover {
    display: grid;
    height: 14.5rem;
    place-items: center;
    background: radial-gradient(closest-side, var(--line), transparent);
  }

  .about {
    display: grid;
    grid-template-rows: auto 1fr auto;
    justify-items: start;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-4) var(--space-4);
  }

  h2 {
    font-size: var(--text-xl);
    line-height: 1.1;
    text-wrap: balance;
  }

  .about p {
    color: var(--text-soft);
  }
</style>
