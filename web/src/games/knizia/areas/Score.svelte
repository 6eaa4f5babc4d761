<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaTable } from "../../../wire";

  const { table }: { table: KniziaTable } = $props();
  const session = getSession();
  const shields = $derived(table.hobbits.reduce((sum, hobbit) => sum + hobbit.shields, 0));
</script>

<p>
  <span class="caption">{t("knizia-ui-score")}</span>
  <b>{table.score}</b>
  {session.view.result?.winners.length
    ? t("knizia-ui-score-won", { track: table.score - shields, shields })
    : t("knizia-ui-score-lost")}
</p>

<style>
  p {
    display: grid;
    justify-items: center;
    color: var(--text-soft);
  }

  b {
    color: var(--gold);
    font-size: 3rem;
    line-height: 1;
  }
</style>
