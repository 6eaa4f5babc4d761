<!-- @component The deck by section and type, over what is wrong with it. -->
<script lang="ts">
  import type { DraftCard } from "../../../wire";
  import { language, local, t } from "../../language.svelte";
  import { groupBy } from "../grouping";
  import { nameIn, total } from "../pool";
  import Verdict from "../Verdict.svelte";
  import { getBench } from "./bench.svelte";
  import DeckEntry from "./DeckEntry.svelte";

  const { pool, draft } = getBench();

  const SHORT_GROUP = 12;
  let list: HTMLElement;
  const review = $derived(draft.saved?.review);

  const cardOf = ({ id }: DraftCard) => pool.byId.get(id);
  const kindOf = (entry: DraftCard) => pool.kinds.findIndex(({ id }) => id === cardOf(entry)?.kind);
  const titleOf = (entry: DraftCard) => cardOf(entry)?.name[language()] ?? entry.id;

  function byKind(entries: DraftCard[]): [number, DraftCard[]][] {
    const sorted = entries.toSorted(
      (one, other) => kindOf(one) - kindOf(other) || titleOf(one).localeCompare(titleOf(other), language()),
    );
    return [...groupBy(sorted, kindOf)];
  }

  const faultsOf = ({ id }: DraftCard) => (review?.problems ?? []).filter(({ cards }) => cards?.includes(id));

  function pointAt(id: string): void {
    list.querySelector<HTMLElement>(`[data-card="${CSS.escape(id)}"]`)?.focus();
  }
</script>

<section class="panel" aria-label={t("ui-deck")}>
  <div class="sections" bind:this={list}>
    {#each pool.sections as section (section.id)}
      {const entries = $derived(draft.cards.filter((entry) => entry.section === section.id))}
      {const kinds = $derived(byKind(entries))}
      <h2>{local(section.name)} <b>{total(entries)}</b></h2>
      <div class="kinds">
        {#each kinds as [kind, ofKind] (kind)}
          <div class={{ unbroken: kinds.length > 1 && ofKind.length <= SHORT_GROUP }}>
            {#if kinds.length > 1}
              <h3 class="caption">{nameIn(pool.kinds, pool.kinds[kind]?.id)} {total(ofKind)}</h3>
            {/if}
            <ul>
              {#each ofKind as entry (entry.id)}<DeckEntry {entry} faults={faultsOf(entry)} />{/each}
            </ul>
          </div>
        {/each}
      </div>
    {/each}
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="review" role="region" aria-label={t("builder-legality")} aria-live="polite" tabindex="0">
    {#if review}
      <Verdict legal={review.legal} playable={review.playable} />
      <ul>
        {#each review.problems as { message, cards }, place (place)}
          {const first = $derived(cards?.[0])}
          <li>
            {#if first}<button onclick={() => pointAt(first)}>{local(message)}</button>{:else}{local(message)}{/if}
          </li>
        {/each}
      </ul>
    {:else}
      {t("builder-empty")}
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
  }

  .sections {
    padding: 0 var(--space-2) var(--space-2);
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  h2 {
    display: flex;
    justify-content: space-between;
    margin-block: var(--space-2) 2px;
    padding-inline: var(--space-1);
    border-bottom: 1px solid var(--line);
    color: var(--gold);
    font-size: var(--text-l);
  }

  .kinds {
    column-gap: var(--space-2);
    columns: 16rem;
  }

  .unbroken {
    break-inside: avoid;
  }

  h3 {
    break-after: avoid;
    padding: var(--space-2) var(--space-1) 2px;
  }

  .review {
    max-height: 9rem;
    padding: var(--space-2) var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--well);
    font-size: var(--text-s);
    outline-offset: -2px;
    overflow: auto;
    overflow-wrap: anywhere;
  }

  .review li {
    margin-top: var(--space-1);
  }

  button {
    text-align: start;
    text-decoration: underline dotted var(--bad);
  }
</style>
