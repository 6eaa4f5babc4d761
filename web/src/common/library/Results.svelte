<!-- @component What a search found. Thousands of cards may match, so the list grows as it is scrolled. -->
<script lang="ts">
  import { language, local, t } from "../language.svelte";
  import type { Article } from "./shelf";

  interface Props {
    found: Article[];
    shown: Article;
    namesGames: boolean;
    onchoose: (article: Article) => void;
    onkeydown: (event: KeyboardEvent) => void;
  }

  const { found, shown, namesGames, onchoose, onkeydown }: Props = $props();
  const BATCH = 150;

  let scrolledTo = $state(0);
  const listed = $derived(found.slice(0, Math.max(scrolledTo, found.indexOf(shown)) + BATCH));
  const otherTitle = ({ title }: Article) => (title.en === title.fr ? "" : title[language() === "en" ? "fr" : "en"]);

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) scrolledTo = listed.length;
  }
</script>

<div
  id="library-results"
  role="listbox"
  tabindex="0"
  aria-label={t("library-ui-results")}
  aria-activedescendant="library-shown"
  {onscroll}
  {onkeydown}
>
  {#each listed as article, place (article)}
    {const isShown = $derived(article === shown)}
    {#if namesGames && article.shelf !== listed[place - 1]?.shelf}
      <p class="caption" aria-hidden="true">{t(article.shelf.game.title)}</p>
    {/if}
    <button
      id={isShown ? "library-shown" : undefined}
      role="option"
      tabindex="-1"
      class={{ chapter: article.section && !article.number.includes("."), faint: article.card?.playable === false }}
      aria-selected={isShown}
      onclick={() => onchoose(article)}
      {@attach (row) => void (isShown && row.scrollIntoView({ block: "nearest" }))}
    >
      {#if article.number}<span class="number">{article.number}</span>{/if}
      <span>
        {local(article.title)}
        {#if article.card}<small>{otherTitle(article)}</small>{/if}
        {#if article.card?.playable === false}<small><i>{t("library-ui-unplayable")}</i></small>{/if}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    flex: 1;
    overflow: hidden auto;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  p {
    padding: var(--space-3) var(--space-3) var(--space-1);
  }

  button {
    display: flex;
    width: 100%;
    min-height: var(--control);
    align-items: center;
    gap: var(--space-2);
    padding: 2px var(--space-3);
    line-height: 1.15;
    scroll-margin-block: var(--control);
    text-align: start;
  }

  button:hover,
  [aria-selected="true"] {
    background: var(--panel-raised);
  }

  [aria-selected="true"] {
    box-shadow: inset 3px 0 var(--gold);
  }

  .chapter {
    color: var(--gold);
    font: 500 var(--text-l) / 1.1 var(--book);
  }

  .number {
    min-width: 1.8rem;
    flex: none;
    color: var(--text-soft);
    font: var(--text-s) var(--plain);
  }

  .faint,
  small {
    color: var(--text-soft);
  }

  small {
    display: block;
    font-size: var(--text-xs);
  }
</style>
