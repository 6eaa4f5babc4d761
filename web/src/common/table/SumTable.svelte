<!-- @component How a number comes about: its total, what it starts from, and each term that changes it. -->
<script lang="ts">
  import { getSession } from "./session.svelte";

  interface Props {
    title: string;
    value: number;
    baseLabel?: string;
    base: number;
    parts: [source: string, amount: number][];
  }

  const { title, value, baseLabel, base, parts }: Props = $props();
  const { words } = getSession();
</script>

<table>
  <tbody>
    <tr class="total"><th scope="row">{title}</th><td>{value}</td></tr>
    {#if baseLabel}<tr><th scope="row">{baseLabel}</th><td>{base}</td></tr>{/if}
    {#each parts as [source, amount], index (index)}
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
