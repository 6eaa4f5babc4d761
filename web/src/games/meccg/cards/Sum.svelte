<!-- @component How a number comes about. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgSum } from "../../../wire";
  import { signed } from "../wording";

  const { title, sum }: { title: string; sum: MeccgSum } = $props();
  const { words } = getSession();
</script>

<table>
  <tbody>
    <tr class="total"><th scope="row">{title}</th><td>{sum.value}</td></tr>
    <tr><th scope="row">{t("meccg-ui-base")}</th><td>{sum.base}</td></tr>
    {#each sum.parts ?? [] as [cause, amount], index (index)}
      <tr><th scope="row">{words.term(cause)}</th><td>{signed(amount)}</td></tr>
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
