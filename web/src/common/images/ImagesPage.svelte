<script lang="ts">
  import Folder from "~icons/lucide/folder-open";
  import Image from "~icons/lucide/image";
  import Package from "~icons/lucide/package";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import Page from "../lobby/Page.svelte";
  import { attempt, explain } from "../notice.svelte";
  import FileButton from "../records/FileButton.svelte";
  import Album from "./Album.svelte";
  import { openAlbum } from "./gallery.svelte";
  import { Importing } from "./importing.svelte";
  import Report from "./Report.svelte";

  const { games }: { games: GameClient[] } = $props();

  let importing = $state.raw<Importing>();
  const disabled = $derived(importing && !importing.done);
  const openAlbums = () => Promise.all(games.map(({ id }) => openAlbum(id)));

  async function onfiles(files: File[]): Promise<void> {
    importing = new Importing(files);
    await importing.run();
    await attempt(openAlbums);
  }
</script>

<Page>
  <h1>{t("images-ui-title")}</h1>
  <p class="about">{t("images-ui-about")}</p>
  {#await openAlbums() then}
    <div>
      <FileButton accept=".o8c,.zip" multiple {disabled} {onfiles}><Package /> {t("images-ui-pack")}</FileButton>
      <FileButton webkitdirectory {disabled} {onfiles}><Folder /> {t("images-ui-folder")}</FileButton>
      <FileButton accept="image/png,image/jpeg,image/webp" multiple {disabled} {onfiles}>
        <Image />
        {t("images-ui-files")}
      </FileButton>
      <p class="naming">{t("images-ui-naming")}</p>
    </div>
    {#if importing}<Report {importing} {games} />{/if}
    {#each games as game (game.id)}<Album {game} />{/each}
  {:catch problem}
    <p role="alert">{explain(problem)}</p>
  {/await}
</Page>

<style>
  h1 {
    font-size: var(--text-xl);
  }

  .about {
    font: var(--text-l) var(--book);
  }

  div {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }

  .naming {
    width: 100%;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
