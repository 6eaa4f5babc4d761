<!-- @component One problem of a list, with the answers that would settle it. -->
<script lang="ts">
  import Search from "~icons/lucide/search";
  import type { Problem, Text } from "../../../wire";
  import { local, t } from "../../language.svelte";
  import CardSearch from "./CardSearch.svelte";
  import { isDoubt } from "./intake.svelte";

  interface Props {
    game: string;
    problem: Problem;
    onsettle: (card: string, label?: Text) => void;
  }

  const { game, problem, onsettle }: Props = $props();

  let questioned = $state(false);
  let searching = $state(false);
  const doubt = $derived(isDoubt(problem));
</script>

<div class={["remark", problem.kind, { doubt }]}>
  <p>
    <b>{t("builder-problem-kind", { kind: problem.kind })}</b>
    <!-- The sentence for an ambiguous title would only list the buttons below. -->
    {#if problem.kind !== "ambiguous"}{local(problem.message)}{/if}
    {#if problem.key && !doubt}
      <button class="change" aria-expanded={questioned} onclick={() => (questioned = !questioned)}>
        {t("builder-change")}
      </button>
    {/if}
  </p>
  {#if problem.key && (doubt || questioned)}
    <div class="answers">
      {#each problem.candidates ?? [] as { id, label } (id)}
        <button class="button candidate" onclick={() => onsettle(id, label)}>{local(label)}</button>
      {/each}
      <button class="button" aria-expanded={searching} onclick={() => (searching = !searching)}>
        <Search />
        {t("builder-another-card")}
      </button>
      <button class="button" onclick={() => onsettle("")}>{t("builder-not-a-card")}</button>
      {#if searching}<CardSearch {game} onchoose={({ id, name }) => onsettle(id, name)} />{/if}
    </div>
  {/if}
</div>

<style>
  .remark {
    --tone: var(--gold);
    padding-left: var(--space-2);
    border-left: 2px solid var(--tone);
  }

  .doubt,
  .unplayable {
    --tone: var(--bad);
  }

  .corrected {
    --tone: var(--picked);
  }

  b {
    color: var(--tone);
  }

  .change {
    min-height: 24px;
    text-decoration: underline;
  }

  .answers {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-block: var(--space-1);
  }

  .button {
    min-height: 2rem;
    font-size: var(--text-s);
  }

  .candidate {
    border-color: var(--gold-deep);
    text-align: start;
  }
</style>
