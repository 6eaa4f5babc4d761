<script lang="ts">
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import Page from "../lobby/Page.svelte";
  import Library from "./Library.svelte";

  const { games }: { games: GameClient[] } = $props();
  const query = new URLSearchParams(location.search).get("q") ?? "";
</script>

<Page>
  <section>
    <h1>{t("library-ui-title")}</h1>
    <Library {games} start={{ query }} />
  </section>
</Page>

<style>
  section {
    display: grid;
    height: max(26rem, 100dvh - 7rem);
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  h1 {
    font-size: var(--text-xl);
  }
</style>
