<!-- @component The scoring of the Free Council, or of the Audience with Sauron. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgTable } from "../../../wire";
  import { SIGNS } from "../cards/signs";
  import { CATEGORIES } from "./Scoreboard.svelte";

  const { table }: { table: MeccgTable } = $props();
  const session = getSession();
  const scores = $derived(session.view.result?.scores);
  const verdict = (seat: number) =>
    session.view.log.findLast(({ id, args }) => id === "meccg-scores" && args?.seat === seat)?.args ?? {};
</script>

{#if scores}
  <table>
    <caption>{t("meccg-ui-council-help")}</caption>
    <thead>
      <tr>
        <td></td>
        {#each table.players as { seat } (seat)}<th scope="col">{session.seatName(seat)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each CATEGORIES as category (category)}
        {const Icon = $derived(SIGNS[category])}
        <tr>
          <th scope="row"><Icon /> {t("meccg-ui-category", { category })}</th>
          {#each table.players as { seat, score } (seat)}
            {const points = $derived(score.points[category] ?? 0)}
            {const weighed = $derived(verdict(seat)[category])}
            <td>
              {#if weighed !== points}<small>{points} →</small>{/if}
              {weighed}
            </td>
          {/each}
        </tr>
      {/each}
      <tr>
        <th scope="row">{t("meccg-ui-deductions")}</th>
        {#each table.players as { seat } (seat)}<td>{-Number(verdict(seat).deductions) || 0}</td>{/each}
      </tr>
      <tr class="total">
        <th scope="row">{t("meccg-ui-at-council", { ending: table.ending ?? "council" })}</th>
        {#each scores as score, seat (seat)}<td>{score}</td>{/each}
      </tr>
    </tbody>
  </table>
{/if}

<style>
  table {
    width: 26rem;
    border-collapse: collapse;
  }

  caption {
    padding-top: var(--space-1);
    color: var(--text-soft);
    font-size: var(--text-s);
    caption-side: bottom;
  }

  th,
  td {
    padding: 1px var(--space-2);
    font-weight: inherit;
    overflow-wrap: anywhere;
    text-align: end;
  }

  [scope="row"] {
    text-align: start;
  }

  th :global(svg) {
    vertical-align: -2px;
  }

  small {
    color: var(--text-soft);
  }

  .total {
    border-top: 1px solid var(--line);
    color: var(--gold);
    font-size: var(--text-l);
    font-weight: 700;
  }
</style>
