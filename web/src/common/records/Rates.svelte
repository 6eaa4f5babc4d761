<!-- @component One game's win rates and scores: by scenario, by deck, or by both. -->
<script lang="ts">
  import type { Tally } from "../../wire";
  import { language, local, t } from "../language.svelte";

  const { tallies }: { tallies: Tally[] } = $props();

  const GROUPINGS = [
    { label: "records-ui-by-scenario", scenario: true, deck: false },
    { label: "records-ui-by-deck", scenario: false, deck: true },
    { label: "records-ui-by-both", scenario: true, deck: true },
  ];
  let chosen = $state<string>();

  const groups = $derived(
    GROUPINGS.map((by) => ({
      ...by,
      rows: tallies.filter(({ scenario, deck }) => Boolean(scenario) === by.scenario && Boolean(deck) === by.deck),
    })).filter(({ rows }) => rows.length),
  );
  const shown = $derived(groups.find(({ label }) => label === chosen) ?? groups[0]);
  const percent = $derived(new Intl.NumberFormat(language(), { style: "percent" }));
  const decimal = $derived(new Intl.NumberFormat(language(), { maximumFractionDigits: 1 }));
</script>

<section>
  <header>
    <h2 class="caption">{t("records-ui-rates")}</h2>
    {#each groups.length > 1 ? groups : [] as { label } (label)}
      <button aria-pressed={label === shown?.label} onclick={() => (chosen = label)}>{t(label)}</button>
    {/each}
  </header>
  <div class="panel">
    <table>
      <thead>
        <tr class="caption">
          {#if shown?.scenario}<th class="name">{t("records-ui-scenario")}</th>{/if}
          {#if shown?.deck}<th class="name">{t("records-ui-deck")}</th>{/if}
          <th>{t("records-ui-played")}</th>
          <th>{t("records-ui-won")}</th>
          <th>{t("records-ui-win-rate")}</th>
          <th>{t("records-ui-mean-score")}</th>
          <th>{t("records-ui-lowest-score")}</th>
          <th>{t("records-ui-highest-score")}</th>
        </tr>
      </thead>
      <tbody>
        {#each shown?.rows ?? [] as row (row)}
          <tr>
            {#each [row.scenario, row.deck].filter((name) => name !== null) as name (name)}
              <th class="name" scope="row">{local(name)}</th>
            {/each}
            <td>{row.played}</td>
            <td>{row.won}</td>
            <td class="rate" style:--rate={row.won / row.played}>{percent.format(row.won / row.played)}</td>
            {#each [row.scores?.mean, row.scores?.lowest, row.scores?.highest] as score, column (column)}
              <td>{score === undefined ? "–" : decimal.format(score)}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
</section>

<style>
  header {
    display: flex;
    min-height: var(--control);
    align-items: center;
  }

  h2 {
    flex: 1;
  }

  button {
    height: var(--control);
    padding-inline: var(--space-3);
    font-size: var(--text-s);
  }

  [aria-pressed="true"] {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: var(--space-2) var(--space-3);
    text-align: end;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  .name {
    overflow-wrap: anywhere;
    text-align: start;
  }

  tbody .name {
    font: 500 var(--text-l) / 1.1 var(--book);
    font-variant-numeric: lining-nums;
  }

  .rate {
    width: 10rem;
    background: linear-gradient(to right, var(--gold) calc(var(--rate) * 100%), var(--line) 0) no-repeat var(--space-3)
      center / 5.5rem 6px;
  }
</style>
