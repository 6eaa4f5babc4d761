<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { Connection } from "./connection.svelte";
  import Curtain from "./Curtain.svelte";
  import Seated from "./Seated.svelte";
  import { Session } from "./session.svelte";

  const { id, games }: { id: string; games: GameClient[] } = $props();

  const connection = new Connection(untrack(() => id));
  let session = $state.raw<Session>();
  const game = $derived(games.find((game) => game.id === connection.snapshot?.view.game));

  $effect(() => {
    const first = connection.snapshot;
    if (!first || !game || session) return;
    attempt(async () => {
      const glossary = await api.glossary(first.view.game);
      session ??= new Session(connection, first, glossary, game);
    });
  });
  onDestroy(() => connection.close());
</script>

{#if session && game && connection.status !== "refused"}
  <Seated {session}><Curtain><game.Table /></Curtain></Seated>
{:else}
  <main>
    {#if connection.status !== "refused"}<p role="status">{t("ui-connecting")}</p>{/if}
    <a class="button" href="/">{t("ui-home")}</a>
  </main>
{/if}

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    gap: var(--space-4);
  }
</style>
