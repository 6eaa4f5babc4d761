<!-- @component One card: drawn as on the table if it is playable, or else its facts; with its titles and its code. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { Listed, Text } from "../../wire";
  import { LANGUAGES, local, t } from "../language.svelte";
  import { type Session, setSession } from "../table/session.svelte";
  import { Words } from "../table/words";
  import { inBoth, type Shelf } from "./shelf";

  const { shelf, card, number, title }: { shelf: Shelf; card: Listed; number: string; title: Text } = $props();
  const { game, glossary } = untrack(() => shelf);

  // A face asks its session only for what is printed, so that part of one does where there is no table.
  const printed: Partial<Session> = { game, glossary, words: new Words(glossary, String) };
  setSession(printed as Session);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<article class="panel" aria-label={local(title)} tabindex="0">
  {#if card.playable && game.Specimen}
    <figure>
      {#key card}<game.Specimen code={card.id} />{/key}
    </figure>
  {/if}
  <div>
    <h2>{local(title)}</h2>
    <p>{t(game.title)}</p>
    {#if !card.playable}
      <p class="unplayable"><b>{t("library-ui-unplayable")}.</b> {t("library-ui-unplayable-help")}</p>
    {/if}
    <dl>
      {#each Object.entries(shelf.facts[card.id] ?? {}) as [fact, value] (fact)}
        <dt class="caption">{t(`${game.id}-fact`, { fact })}</dt>
        <dd>{local(inBoth(value))}</dd>
      {/each}
      <dt class="caption">{LANGUAGES.en}</dt>
      <dd lang="en">{card.name}</dd>
      <dt class="caption">{LANGUAGES.fr}</dt>
      <dd lang={card.name_fr ? "fr" : undefined}>{card.name_fr ?? t("library-ui-no-french")}</dd>
      {#if number}
        <dt class="caption">{t("library-ui-code")}</dt>
        <dd>{number}</dd>
      {/if}
    </dl>
    {#if card.playable}<p>{t("library-ui-reminder")}</p>{/if}
  </div>
</article>

<style>
  article {
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    align-items: start;
    gap: var(--space-4);
    padding: var(--space-4);
    background: var(--well);
    overflow: auto;
  }

  figure {
    display: grid;
    width: 256px;
    gap: var(--space-2);
    margin: 0;
  }

  div {
    flex: 1 1 12rem;
  }

  h2 {
    color: var(--gold);
    font-size: var(--text-xl);
    line-height: 1.1;
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  .unplayable {
    margin-top: var(--space-3);
    padding-left: var(--space-2);
    border-left: 2px solid var(--gold);
  }

  dl {
    display: grid;
    align-items: baseline;
    gap: var(--space-1) var(--space-3);
    grid-template-columns: fit-content(45%) 1fr;
  }

  dd {
    margin: 0;
  }
</style>
