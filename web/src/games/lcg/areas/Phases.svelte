<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import PhaseTrack from "../../../common/table/PhaseTrack.svelte";
  import type { LcgTable } from "../../../wire";

  const { table }: { table: LcgTable } = $props();
  const PHASES: LcgTable["phase"][] = ["resource", "planning", "quest", "travel", "encounter", "combat", "refresh"];
</script>

<PhaseTrack
  turn={table.phase !== "setup" ? t("lcg-ui-round", { round: table.round }) : t("lcg-ui-phase", { phase: "setup" })}
  phases={PHASES}
  current={table.phase}
  name={(phase) => t("lcg-ui-phase", { phase })}
/>
