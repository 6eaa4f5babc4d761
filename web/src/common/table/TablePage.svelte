<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import Interlude from "../online/Interlude.svelte";
  import { keepKey, keyFor } from "../online/keys";
  import { go, redirect } from "../route.svelte";
  import { Connection } from "./connection.svelte";
  import Curtain from "./Curtain.svelte";
  import Seated from "./Seated.svelte";
  import { Session } from "./session.svelte";

  const { id, games }: { id: string; games: GameClient[] } = $props();

  /** A spectator never acts, so what was revealed leaves by itself. */
  const SPECTATOR_READS_MS = 8000;
  const connection = new Connection(untrack(() => id));
  let session = $state.raw<Session>();
  let sawNoRematch = false;
  const game = $derived(games.find((game) => game.id === connection.snapshot?.view.game));

  $effect(() => {
    const first = connection.snapshot;
    if (!first || !game || session) return;
    attempt(async () => {
      const glossary = await api.glossary(first.view.game);
      session ??= new Session(connection, first, glossary, game);
    });
  });

  $effect(() => {
    if (connection.refusal?.id === "server-gathering") redirect(`/join/${id}`);
  });

  // Those who are here when a rematch is agreed go to it; those who come back later find a link.
  $effect(() => {
    if (!connection.snapshot) return;
    const { rematch } = connection.snapshot;
    if (!rematch) return void (sawNoRematch = true);
    if (connection.key && !keyFor(rematch)) keepKey(rematch, connection.key);
    if (sawNoRematch) go(`/table/${rematch}`);
  });

  $effect(() => {
    if (!session?.spectating) return;
    const { view } = session;
    setTimeout(() => session?.markRead(view), SPECTATOR_READS_MS);
  });

  onDestroy(() => connection.close());
</script>

<svelte:window
  ononline={() => connection.open()}
  onstorage={() => keyFor(id) === connection.key || connection.open()}
/>

{#if connection.status === "refused"}
  <Interlude
    text={connection.refusal ? local(connection.refusal.sentence) : t("ui-unreachable")}
    hint={t("online-ui-shut-out")}
    alert
  />
{:else if session && game}
  <Seated {session}><Curtain><game.Table /></Curtain></Seated>
{:else}
  <Interlude text={t(connection.status === "dropped" ? "ui-reconnecting" : "ui-connecting")} />
{/if}
