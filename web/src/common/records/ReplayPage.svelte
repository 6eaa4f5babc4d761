<script lang="ts">
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { explain } from "../notice.svelte";
  import Seated from "../table/Seated.svelte";
  import { Reel, ReplaySession } from "./replay.svelte";
  import { fetchMoment } from "./requests";

  const { id, games }: { id: string; games: GameClient[] } = $props();

  async function open() {
    const seat = new URLSearchParams(location.search).get("seat");
    const first = await fetchMoment(id, 0, seat === null ? undefined : Number(seat));
    const game = games.find((game) => game.id === first.snapshot.view.game) as GameClient;
    return { game, session: new ReplaySession(new Reel(id, first), await api.glossary(game.id), game) };
  }
</script>

{#await open()}
  <main><p role="status">{t("ui-connecting")}</p></main>
{:then { game, session }}
  <Seated {session}><game.Table /></Seated>
{:catch problem}
  <main>
    <p role="alert">{explain(problem)}</p>
    <a class="button" href="/">{t("ui-home")}</a>
  </main>
{/await}

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
  }
</style>
