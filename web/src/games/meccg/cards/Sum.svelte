<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import SumTable from "../../../common/table/SumTable.svelte";
  import type { MeccgSum } from "../../../wire";

  const { title, sum }: { title: string; sum: MeccgSum } = $props();
</script>

<SumTable {title} baseLabel={t("meccg-ui-base")} value={sum.value} base={sum.base} parts={sum.parts ?? []} />
