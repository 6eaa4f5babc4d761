<!-- @component Both players' points by category, and how far off the Council is. -->
<script lang="ts" module>
  export const CATEGORIES = ["character", "item", "faction", "ally", "kill", "misc"];
</script>

<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Hint from "../../../common/ui/Hint.svelte";
  import type { MeccgTable } from "../../../wire";
  import { SIGNS } from "../cards/signs";
  import { playerAt } from "../view";

  const { table }: { table: MeccgTable } = $props();
  const session = getSession();
  const players = $derived([table.seat, 1 - table.seat].map((seat) => playerAt(table, seat)));
  const { rules = "1998", ending = "council", points_to_call: points } = $derived(table);
  const callHelp = $derived(
    playerAt(table, table.seat).minion
      ? t("meccg-ui-sudden-call-help", { points })
      : t("meccg-ui-call-help", { points }),
  );
</script>

<table aria-label={t("meccg-ui-stat", { stat: "points" })}>
  <thead>
    <tr>
      <td class="rules">
        <Hint>
          {t("meccg-ui-rules-name", { rules })}{#snippet hint()}{t("meccg-ui-rules-help", { rules })}{/snippet}
        </Hint>
      </td>
      {#each players as { seat } (seat)}
        <th scope="col" class={{ own: seat === table.seat }}>{session.seatName(seat)}</th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each CATEGORIES as category (category)}
      {const Icon = $derived(SIGNS[category])}
      <tr>
        <th scope="row"><Icon /> {t("meccg-ui-category", { category })}</th>
        {#each players as { seat, score } (seat)}<td>{score.points[category] ?? 0}</td>{/each}
      </tr>
    {/each}
    <tr class="total">
      <th scope="row">
        <Hint>
          {table.caller === null || table.phase === "council"
            ? t("meccg-ui-total-of", { points })
            : t("meccg-ui-called")}{#snippet hint()}{callHelp}{/snippet}
        </Hint>
      </th>
      {#each players as { seat, score } (seat)}<td>{score.total}</td>{/each}
    </tr>
    <tr>
      <th scope="row">
        <Hint>{t("meccg-ui-at-council", { ending })}{#snippet hint()}{t("meccg-ui-council-help")}{/snippet}</Hint>
      </th>
      {#each players as { seat, score } (seat)}<td>{score.at_council}</td>{/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    width: 11.5rem;
    flex: none;
    border-collapse: collapse;
    font-size: var(--text-xs);
    line-height: 1.15;
    table-layout: fixed;
  }

  thead td {
    width: 5.6rem;
  }

  th,
  td {
    padding: 0;
    overflow: hidden;
    font-weight: 600;
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .rules {
    color: var(--text-soft);
    font-size: 0.6875rem;
    font-style: italic;
    font-weight: 400;
    text-align: start;
  }

  [scope="col"] {
    border-bottom: 2px solid var(--red);
    font-size: 0.6875rem;
  }

  [scope="col"].own {
    border-color: var(--blue);
  }

  [scope="row"] {
    color: var(--text-soft);
    font-weight: 400;
    text-align: start;
  }

  th :global(svg) {
    color: var(--parchment-aged);
    vertical-align: -2px;
  }

  .total {
    border-top: 1px solid var(--line);
  }

  .total > * {
    color: var(--gold);
    font-weight: 700;
  }

  .total td {
    font-size: var(--text-l);
  }
</style>
