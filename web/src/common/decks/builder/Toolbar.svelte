<!-- @component The deck's name, whether it is saved, and what can be done with it. -->
<script lang="ts">
  import Back from "~icons/lucide/chevron-left";
  import Download from "~icons/lucide/download";
  import Flask from "~icons/lucide/flask-conical";
  import Hand from "~icons/lucide/hand";
  import Undo from "~icons/lucide/undo-2";
  import type { SavedDeck } from "../../../wire";
  import { t } from "../../language.svelte";
  import { attempt, explain } from "../../notice.svelte";
  import { go } from "../../route.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import Menu from "../Menu.svelte";
  import { DRAWN } from "../pool";
  import { decksApi, pages } from "../requests";
  import { getBench } from "./bench.svelte";
  import SampleHand from "./SampleHand.svelte";

  const { draft, pool } = getBench();

  let dealing = $state(false);
  const playable = $derived(draft.saved?.review.playable);
  const standing = $derived.by(() => {
    if (draft.unsaved) return "saving";
    if (!draft.saved) return "new";
    return draft.saved.ready_made ? "ready-made" : draft.forked ? `forked-${draft.forked}` : "saved";
  });

  const onceSaved = (act: (deck: SavedDeck) => unknown) => () =>
    attempt(async () => {
      await draft.flush();
      if (draft.failure) throw draft.failure;
      if (draft.saved) await act(draft.saved);
    });

  const exports = $derived(
    pool.exports.map((format) => ({
      label: t("builder-export-as", { format }),
      act: onceSaved((deck) => decksApi.export(deck, format)),
    })),
  );
</script>

<div>
  <a class="button" href="/decks"><Back /> {t("builder-decks")}</a>
  <input
    type="text"
    maxlength="100"
    aria-label={t("builder-name")}
    placeholder={t("builder-untitled")}
    bind:value={() => draft.name, (name) => draft.rename(name)}
  />
  {#if draft.failure}
    <p role="alert">{t("builder-not-saved")} {explain(draft.failure)}</p>
  {:else}
    <p role="status">{t("builder-state", { state: standing })}</p>
  {/if}
  <IconButton
    Icon={Undo}
    label={t("builder-undo")}
    shortcut="Control+Z"
    disabled={!draft.past.length}
    onclick={() => draft.undo()}
  />
  <Menu class="button" label={t("builder-export")} items={exports} disabled={!draft.saved}><Download /></Menu>
  <button
    class="button"
    disabled={!draft.cards.some(({ section }) => section === DRAWN)}
    onclick={() => (dealing = true)}
  >
    <Hand />
    {t("builder-hand")}
  </button>
  <button class="button" disabled={!playable} onclick={onceSaved((deck) => go(pages.lab(deck)))}>
    <Flask />
    {t("builder-lab")}
  </button>
  <button class="button primary" disabled={!playable} onclick={onceSaved((deck) => go(pages.play(deck)))}>
    {t("builder-play")}
  </button>
</div>
{#if dealing}<SampleHand onclose={() => (dealing = false)} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
  }

  input {
    width: clamp(11rem, 22vw, 22rem);
    text-overflow: ellipsis;
    font: 500 var(--text-l) var(--book);
  }

  p {
    flex: 1 1 6rem;
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.1;
  }

  [role="alert"] {
    color: var(--bad);
  }
</style>
