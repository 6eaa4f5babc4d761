<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import type { LcgTable } from "../../../wire";

  const { table }: { table: LcgTable } = $props();
  const PHASES: LcgTable["phase"][] = ["resource", "planning", "quest", "travel", "encounter", "combat", "refresh"];
</script>

<ol>
  <li class="round">
    {table.phase !== "setup" ? t("lcg-ui-round", { round: table.round }) : t("lcg-ui-phase", { phase: "setup" })}
  </li>
  {#each PHASES as phase (phase)}
    <li aria-current={phase === table.phase ? "step" : undefined}>{t("lcg-ui-phase", { phase })}</li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    align-items: center;
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  li {
    padding: 1px clamp(4px, 0.5vw, 8px);
    border-radius: 1em;
  }

  .round {
    color: var(--gold);
    font: 700 var(--text-m) var(--book);
    font-variant-numeric: lining-nums;
  }

  [aria-current] {
    background: var(--gold);
    color: var(--ink);
    font-weight: 700;
  }
</style>
