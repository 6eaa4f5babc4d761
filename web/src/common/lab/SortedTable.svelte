<script lang="ts" module>
  export interface Column<Row> {
    label: string;
    /** What it is sorted by. Rows without one come last. */
    value: (row: Row) => string | number | null | undefined;
    text: (row: Row) => string;
    aside?: (row: Row) => string;
  }
</script>

<!-- @component A table that a click on a heading sorts. Its first column names the rows. -->
<script lang="ts" generics="Row">
  import Down from "~icons/lucide/chevron-down";
  import Up from "~icons/lucide/chevron-up";
  import { language } from "../language.svelte";

  const { label, rows, columns }: { label: string; rows: Row[]; columns: Column<Row>[] } = $props();

  let by = $state(0);
  let rising = $state(true);

  function compare(one: Row, other: Row): number {
    const [a, b] = [one, other].map((row) => columns[by]?.value(row) ?? undefined);
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === "string" ? a.localeCompare(String(b), language()) : a - Number(b);
    return rising ? order : -order;
  }

  function sortBy(column: number): void {
    rising = column === by ? !rising : column === 0;
    by = column;
  }
</script>

<table aria-label={label}>
  <thead>
    <tr>
      {#each columns as column, index (index)}
        <th scope="col" aria-sort={index === by ? (rising ? "ascending" : "descending") : undefined}>
          <button onclick={() => sortBy(index)}>
            {column.label}
            {#if index === by}{#if rising}<Up />{:else}<Down />{/if}{/if}
          </button>
        </th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each rows.toSorted(compare) as row, place (place)}
      <tr>
        {#each columns as column, index (index)}
          {#if index === 0}
            <th scope="row">{column.text(row)}</th>
          {:else}
            <td>
              {column.text(row)}{#if column.aside}<small>{column.aside(row)}</small>{/if}
            </td>
          {/if}
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  button {
    min-height: var(--control);
    letter-spacing: inherit;
    text-align: inherit;
    text-transform: inherit;
  }

  button :global(svg) {
    vertical-align: middle;
  }

  [aria-sort] {
    color: var(--gold);
  }

  small {
    margin-left: var(--space-2);
    color: var(--text-soft);
  }
</style>
