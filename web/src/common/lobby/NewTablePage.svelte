<script lang="ts">
  import { api } from "../api";
  import type { GameClient, SetupProps } from "../game";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { keepKey } from "../online/keys";
  import { go } from "../route.svelte";
  import Page from "./Page.svelte";

  const { game }: { game: GameClient } = $props();

  const start: SetupProps["start"] = (choices) =>
    attempt(async () => {
      const table = await api.createTable({ game: game.id, ...choices });
      const key = table.key ?? table.invitation;
      if (key) keepKey(table.id, key);
      go(table.gathering ? `/join/${table.id}` : `/table/${table.id}`);
    });
</script>

<Page>
  <h1>{t(game.title)}</h1>
  <game.Setup {start} />
</Page>

<style>
  h1 {
    font-size: var(--text-xl);
    line-height: 1;
  }
</style>
