<script lang="ts">
  import { untrack } from "svelte";
  import Pencil from "~icons/lucide/pencil";
  import Warning from "~icons/lucide/triangle-alert";
  import type { DeckEntry } from "../../wire";
  import BringButtons from "../decks/reading/BringButtons.svelte";
  import { hostsDesk } from "../decks/reading/desks";
  import { Intake } from "../decks/reading/intake.svelte";
  import { pages } from "../decks/requests";
  import { local, t } from "../language.svelte";
  import { go } from "../route.svelte";
  import Hint from "../ui/Hint.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { DeckShelf } from "./shelf.svelte";

  interface Props {
    shelf: DeckShelf;
    value: string;
    summary: (deck: DeckEntry) => string;
  }

  let { shelf, value = $bindable(), summary }: Props = $props();
  const deck = $derived(shelf.find(value));
  const intake = new Intake(hostsDesk(untrack(() => shelf.game)));

  async function onbrought(): Promise<void> {
    const { id } = await intake.save();
    await shelf.load();
    value = id;
  }
</script>

{#snippet problems()}
  <ul>
    {#each deck?.report.problems ?? [] as problem (problem)}<li>{local(problem)}</li>{/each}
  </ul>
{/snippet}

<div class="picker">
  <select aria-label={t("ui-deck")} bind:value>
    {#each shelf.decks as each (each.id)}<option value={each.id}>{local(each.name)}</option>{/each}
  </select>
  <div class="about">
    {#if deck}
      <p>{summary(deck)}</p>
      {#if !deck.report.legal}
        <Hint hint={problems}><span class="mark"><Warning /> {t("ui-not-legal")}</span></Hint>
      {/if}
    {/if}
  </div>
  {#if deck?.uploaded}
    <IconButton
      Icon={Pencil}
      label={t("ui-edit-deck")}
      onclick={() => go(pages.builder({ game: shelf.game, id: value }))}
    />
  {/if}
  <BringButtons {intake} {onbrought} />
  {#if deck && !deck.report.playable}<div class="unplayable" role="alert">{@render problems()}</div>{/if}
</div>

<style>
  .picker {
    display: flex;
    min-width: 0;
    flex: 1;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
  }

  select {
    width: 12rem;
    text-overflow: ellipsis;
    flex: none;
  }

  .about {
    display: grid;
    min-height: var(--control);
    flex: 1;
    place-content: center start;
    justify-items: start;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .mark {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--gold);
  }

  .unplayable {
    width: 100%;
    color: var(--bad);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }
</style>
