<!-- @component A report, in the lab or in its own file. The snippets are what only a server can do. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Bot from "~icons/lucide/bot";
  import type { Example, Report, Swap } from "../../wire";
  import { local, t } from "../language.svelte";
  import Cards from "./Cards.svelte";
  import Comparison from "./Comparison.svelte";
  import Endings from "./Endings.svelte";
  import GameList from "./GameList.svelte";
  import Swaps from "./Swaps.svelte";
  import WinRates from "./WinRates.svelte";

  interface Props {
    report: Report;
    /** Each is given the place of the deck that is shown. */
    gameActions?: Snippet<[index: number, deck: number]>;
    gamePicker?: Snippet<[deck: number]>;
    swapActions?: Snippet<[Swap]>;
  }

  const { report, gameActions, gamePicker, swapActions }: Props = $props();

  let shown = $state(0);
  const deck = $derived(report.decks[shown]);
  const { wording, experiment } = $derived(report);

  function ending({ outcome, turn, score, cause }: Example): string {
    const parts = [t("lab-ui-outcome", { outcome }), `${local(wording.turn)} ${turn}`];
    if (score !== null) parts.push(`${t("lab-ui-score")} ${score}`);
    return [...parts, ...(cause ? [local(cause)] : [])].join(" · ");
  }
</script>

{#snippet actions(index: number)}{@render gameActions?.(index, shown)}{/snippet}

<p class="caveat"><Bot /> {local(wording.caveat)}</p>
{#if report.comparison}<Comparison comparison={report.comparison} decks={report.decks} />{/if}
{#if experiment.swaps}<Swaps suggestions={report.suggestions} actions={swapActions} />{/if}
{#if report.decks.length > 1}
  <div class="lab-row" role="group" aria-label={t("lab-ui-figures-of")}>
    <span class="caption">{t("lab-ui-figures-of")}</span>
    {#each report.decks as { name, overall }, index (index)}
      <button class="button" aria-pressed={index === shown} onclick={() => (shown = index)}>
        {index + 1}. {local(name)}
        {#if overall.errors}({t("lab-ui-error-count", { count: overall.errors })}){/if}
      </button>
    {/each}
  </div>
{/if}
{#if deck}
  <WinRates {deck} />
  {#if deck.overall.errors}
    <section class="lab-section panel errors">
      <h2>{t("lab-ui-error-count", { count: deck.overall.errors })}</h2>
      <p class="lab-note">{t("lab-ui-errors-help")}</p>
      <GameList games={deck.failures} ending={({ reason }) => reason} {actions} />
    </section>
  {/if}
  <Endings {deck} {wording} />
  <Cards cards={deck.cards} {wording} />
  <section class="lab-section panel">
    <h2>{t("lab-ui-examples")}</h2>
    {@render gamePicker?.(shown)}
    <GameList games={deck.examples} {ending} {actions} />
  </section>
{/if}

<style>
  .caveat {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--gold);
    background: var(--well);
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }

  .errors {
    border-color: var(--bad);
  }

  .errors h2 {
    color: var(--bad);
  }
</style>
