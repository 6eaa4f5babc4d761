<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { Score } from "../../../wire";

  const { scores }: { scores: Score[] } = $props();
  const { words } = getSession();

  const ROWS: { label: string; of: (score: Score) => number; total?: boolean }[] = [
    { label: "lcg-ui-score-threat", of: (score) => score.threat },
    { label: "lcg-ui-score-dead", of: (score) => score.dead_heroes },
    { label: "lcg-ui-score-damage", of: (score) => score.damage },
    { label: "lcg-ui-score-victory", of: (score) => -score.victory_points || 0 },
    { label: "lcg-ui-score-rulebook", of: (score) => score.by_rulebook, total: true },
    { label: "lcg-ui-score-rounds", of: (score) => score.total - score.by_rulebook },
    { label: "lcg-ui-score-faq", of: (score) => score.total, total: true },
  ];
  const several = $derived(scores.length > 1);
</script>

{#if scores.length}
  <table>
    <caption>{t("lcg-ui-score-help")}</caption>
    {#if several}
      <thead>
        <tr>
          <td></td>
          {#each scores as { scenario } (scenario)}<th scope="col">{words.term(scenario)}</th>{/each}
          <th scope="col">{t("lcg-ui-score-sum")}</th>
        </tr>
      </thead>
    {/if}
    <tbody>
      {#each ROWS as { label, of, total } (label)}
        <tr class={{ total }}>
          <th scope="row">{t(label)}</th>
          {#each scores as score (score.scenario)}<td>{of(score)}</td>{/each}
          {#if several}<td>{scores.reduce((sum, score) => sum + of(score), 0)}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
{/if}

<style>
  table {
    min-width: 20rem;
    border-collapse: collapse;
  }

  caption {
    color: var(--text-soft);
    font-size: var(--text-s);
    caption-side: bottom;
  }

  th,
  td {
    padding: 2px var(--space-2);
    font-weight: inherit;
    text-align: end;
  }

  [scope="row"] {
    text-align: start;
  }

  .total {
    border-top: 1px solid var(--line);
    color: var(--gold);
    font-size: var(--text-l);
    font-weight: 700;
  }
</style>
