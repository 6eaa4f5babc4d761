<script lang="ts">
  import SumTable from "../../../common/table/SumTable.svelte";
  import type { Stat } from "../../../wire";

  const { title, baseLabel, stat }: { title: string; baseLabel?: string; stat: Stat } = $props();
</script>

<SumTable
  {title}
  {baseLabel}
  value={stat.value}
  base={stat.base}
  parts={(stat.parts ?? []).map(({ source, amount }) => [source, amount])}
/>
