<!-- @component The arithmetic of the attack or the quest in hand, as things now stand. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import type { LcgTable } from "../../../wire";
  import Figure from "./Figure.svelte";

  const { table }: { table: LcgTable } = $props();
  const { attack, willpower, staging_threat: threat } = $derived(table);
  const questing = $derived(table.phase === "quest" && table.moment !== "quest-resolved");
</script>

{#if attack}
  {const damage = $derived(Math.max(0, attack.attack - attack.defense))}
  <p>
    <Figure stat="attack" value={attack.attack} />
    <span>−</span>
    <Figure stat="defense" value={attack.defense} />
    <span>→</span>
    <Figure
      stat="hit_points"
      value={damage}
      label={t("lcg-ui-stake-damage")}
      tone={damage ? (attack.by_enemy ? "bad" : "good") : undefined}
    />
  </p>
{:else if questing}
  {const margin = $derived(willpower - threat.value)}
  <p>
    <Figure stat="willpower" value={willpower} />
    <span>−</span>
    <Figure stat="threat" value={threat.value} />
    <span>→</span>
    {#if margin < 0}
      <Figure stat="threat" value="+{-margin}" label={t("lcg-ui-stake-threat")} tone="bad" />
    {:else}
      <Figure
        stat="quest_points"
        value={margin}
        label={t("lcg-ui-stake-progress")}
        tone={margin ? "good" : undefined}
      />
    {/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    flex: none;
    align-items: start;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--well);
  }

  span {
    color: var(--text-soft);
  }
</style>
