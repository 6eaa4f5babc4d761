<!-- @component Searches the cards and the rules of some games, and shows one result beside the list. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { explain } from "../notice.svelte";
  import CardSheet from "./CardSheet.svelte";
  import type { Lookup } from "./lookup.svelte";
  import Results from "./Results.svelte";
  import Rulebook from "./Rulebook.svelte";
  import { search } from "./search";
  import { type Article, loadShelf, type Shelf } from "./shelf";

  const { games, start }: { games: GameClient[]; start: Lookup } = $props();

  const TOPICS = ["rules", "cards"] as const;
  type Topic = (typeof TOPICS)[number];

  let shelves = $state.raw<Shelf[]>();
  let problem = $state<unknown>();
  let query = $state(untrack(() => start.query ?? ""));
  let onlyGame = $state("");
  let chosenTopic = $state<Topic>();
  let chosen = $state.raw<Article>();

  const open = $derived((shelves ?? []).filter(({ game }) => !onlyGame || game.id === onlyGame));
  const hitsIn = (topic: Topic) =>
    search(
      open.flatMap((shelf) => shelf[topic]),
      query,
    );
  const hits = $derived({ rules: hitsIn("rules"), cards: hitsIn("cards") });
  const bestRank = (topic: Topic) => hits[topic][0]?.rank ?? Infinity;
  const likeliest = $derived(
    bestRank("cards") < bestRank("rules") || (bestRank("cards") === bestRank("rules") && /\p{L}/u.test(query))
      ? "cards"
      : "rules",
  );
  const topic = $derived(chosenTopic && hits[chosenTopic].length ? chosenTopic : likeliest);
  const found = $derived(hits[topic].map(({ item }) => item));
  const shown = $derived(chosen && found.includes(chosen) ? chosen : found[0]);

  async function load(): Promise<void> {
    problem = undefined;
    try {
      shelves = await Promise.all(games.map(loadShelf));
      chosen = shelves[0]?.rules.find(({ number }) => number === start.section);
    } catch (error) {
      problem = error;
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || !shown) return;
    event.preventDefault();
    chosen = found[found.indexOf(shown) + step] ?? shown;
  }

  /** After a dialog has placed the focus; and not where a keyboard would spring up over what was asked for. */
  function takeFocus(field: HTMLElement): void {
    if (matchMedia("(pointer: fine)").matches) requestAnimationFrame(() => requestAnimationFrame(() => field.focus()));
  }

  load();
</script>

<div class="library">
  <search>
    <input
      type="text"
      role="combobox"
      aria-label={t("library-ui-search")}
      aria-expanded={found.length > 0}
      aria-controls="library-results"
      aria-activedescendant={shown && "library-shown"}
      placeholder={t("library-ui-hint")}
      maxlength="200"
      autocomplete="off"
      spellcheck="false"
      bind:value={query}
      oninput={() => (chosen = chosenTopic = undefined)}
      {onkeydown}
      {@attach takeFocus}
    />
    {#if games.length > 1}
      <select aria-label={t("library-ui-game")} bind:value={onlyGame}>
        <option value="">{t("library-ui-all-games")}</option>
        {#each games as { id, title } (id)}<option value={id}>{t(title)}</option>{/each}
      </select>
    {/if}
  </search>
  {#if problem}
    <div class="notice">
      <p role="alert">{explain(problem)}</p>
      <button class="button" onclick={load}>{t("library-ui-retry")}</button>
    </div>
  {:else if !shown}
    <p class="notice" role="status">{shelves ? t("library-ui-nothing", { query }) : t("library-ui-loading")}</p>
  {:else}
    <div class="list panel">
      <div class="topics" aria-live="polite">
        {#each TOPICS as each (each)}
          <button aria-pressed={topic === each} disabled={!hits[each].length} onclick={() => (chosenTopic = each)}>
            {t("library-ui-topic", { topic: each })} <small>{hits[each].length}</small>
          </button>
        {/each}
      </div>
      {#key found}
        <Results {found} {shown} namesGames={open.length > 1} onchoose={(each) => (chosen = each)} {onkeydown} />
      {/key}
    </div>
    {#key shown.shelf}
      {#if shown.card}
        <CardSheet shelf={shown.shelf} card={shown.card} number={shown.number} title={shown.title} />
      {:else}
        <Rulebook shelf={shown.shelf} at={shown.number} />
      {/if}
    {/key}
  {/if}
</div>

<style>
  .library {
    display: grid;
    height: 100%;
    grid-template: auto minmax(0, 1fr) / minmax(0, 19rem) minmax(50%, 1fr);
    gap: var(--space-3);
  }

  search,
  .notice {
    grid-column: 1 / -1;
  }

  search {
    display: flex;
    gap: var(--space-2);
  }

  input {
    flex: 1 0 50%;
  }

  .notice {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    color: var(--text-soft);
    overflow-wrap: anywhere;
  }

  .list {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }

  .topics {
    display: flex;
    border-bottom: 1px solid var(--line);
  }

  .topics button {
    height: var(--control);
    flex: 1;
    font: 500 var(--text-l) var(--book);
    outline-offset: -3px;
  }

  .topics [aria-pressed="true"] {
    background: var(--panel-raised);
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }

  small {
    font: var(--text-s) var(--plain);
  }
</style>
