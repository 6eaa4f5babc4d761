<!-- @component Where an invitation leads: who sits where, a seat to take, and the wait for the others. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Gathering } from "../../wire";
  import { api, NotFound } from "../api";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import Page from "../lobby/Page.svelte";
  import { redirect } from "../route.svelte";
  import ClaimForm from "./ClaimForm.svelte";
  import GatheredSeats from "./GatheredSeats.svelte";
  import Interlude from "./Interlude.svelte";
  import { keyFor } from "./keys";
  import ShareLink from "./ShareLink.svelte";

  const { id, games }: { id: string; games: GameClient[] } = $props();

  const POLL_MS = 1000;
  let gathering = $state.raw<Gathering>();
  let trouble = $state<"refused" | "dropped">();
  let left = false;

  const game = $derived(games.find((game) => game.id === gathering?.game));
  const seated = $derived(gathering?.seats.some(({ mine }) => mine));
  const missing = $derived(gathering?.seats.filter(({ seat }) => seat.open).length ?? 0);

  async function refresh(): Promise<void> {
    const key = keyFor(id);
    try {
      const latest = await api.gathering(id, key);
      if (left || key !== keyFor(id)) return;
      if (latest.started) redirect(`/table/${id}`);
      else gathering = latest;
      trouble = undefined;
    } catch (problem) {
      trouble = problem instanceof NotFound ? "refused" : "dropped";
    }
  }

  onMount(() => {
    refresh();
    const poll = setInterval(() => trouble === "refused" || refresh(), POLL_MS);
    return () => {
      left = true;
      clearInterval(poll);
    };
  });
</script>

{#if trouble === "refused"}
  <Interlude text={t("online-ui-bad-link")} alert />
{:else if gathering && game}
  <Page>
    <div class="gathering">
      <hgroup>
        <p class="caption">{t(game.title)}</p>
        <h1>{local(gathering.title)}</h1>
      </hgroup>
      <GatheredSeats seats={gathering.seats} />
      <p role="status">{trouble ? t("ui-reconnecting") : t("online-ui-waiting-for-guests", { count: missing })}</p>
      {#if !seated}<ClaimForm {id} {game} {gathering} onseated={refresh} />{/if}
      <ShareLink
        label={t("online-ui-invitation")}
        path="/join/{id}#{gathering.invitation}"
        help={t(seated ? "online-ui-invitation-help" : "online-ui-watch-help")}
      />
    </div>
  </Page>
{:else}
  <Interlude text={t(trouble ? "ui-reconnecting" : "ui-connecting")} />
{/if}

<style>
  .gathering {
    display: grid;
    width: min(38rem, 100%);
    gap: var(--space-4);
    margin: var(--space-4) auto;
  }

  hgroup,
  [role="status"] {
    text-align: center;
  }

  h1 {
    color: var(--gold);
    font-size: 2.25rem;
    line-height: 1.1;
  }

  [role="status"] {
    color: var(--text-soft);
    font: italic var(--text-l) var(--book);
  }
</style>
