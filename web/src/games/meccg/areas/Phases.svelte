<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import PhaseTrack from "../../../common/table/PhaseTrack.svelte";
  import type { MeccgTable } from "../../../wire";
  import { phaseName } from "../wording";

  const { table }: { table: MeccgTable } = $props();
  const PHASES: MeccgTable["phase"][] = ["untap", "organization", "long-event", "movement", "site", "end-of-turn"];
</script>

<PhaseTrack
  turn={t("meccg-ui-turn", { turn: table.turn })}
  phases={table.phase === "council" ? [table.phase] : PHASES}
  current={table.phase}
  name={(phase) => phaseName(table, phase)}
/>
