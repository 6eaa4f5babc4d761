<!-- @component How a number comes about. -->
<script lang="ts">
  import { getSession } from "../../../common/table/session.svelte";
  import type { Stat } from "../../../wire";

  const { title, baseLabel, stat }: { title: string; baseLabel?: string; stat: Stat } = $props();
  const { words } = getSession();
</script>

<table>
  <tbody>
    <tr class="total"><th scope="row">{title}</th><td>{stat.value}</td></tr>
    {#if baseLabel}<tr><th scope="row">{baseLabel}</th><td>{stat.base}</td></tr>{/if}
    {#each stat.parts ?? [] as { source, amount }, index (index)}
      <tr><th scope="row">{words.term(source)}</th><td>{amount < 0 ? "−" : "+"}{Math.abs(amount)}</td></tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
  }

  th {
    font-weight: inherit;
    text-align: start;
  }

  td {
    padding-left: var(--space-3);
    text-align: end;
  }

  .total {
    border-bottom: 1px solid var(--line);
    color: var(--gold);
    font-weight: 700;
  }
</style>
