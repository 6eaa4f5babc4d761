<!-- @component The arithmetic of the test, the attack or the quest in hand, as things now stand. Each figure explains itself. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Hint from "../../../common/ui/Hint.svelte";
  import type { LcgTable, Stat } from "../../../wire";
  import Sum from "../cards/Sum.svelte";
  import { percent } from "../percent";
  import { attackSums, questStat, threatSum, trialSum, willpowerSum } from "../sums";
  import Figure from "./Figure.svelte";
  import Odds from "./Odds.svelte";

  const { table }: { table: LcgTable } = $props();
  const session = getSession();
  const { attack, outlook, trial, locate_chance: locating, willpower, staging_threat: threat } = $derived(table);
  const margin = $derived(willpower - threat.value);
</script>

{#snippet total(name: string, stat: Stat)}
  <Hint>
    <Figure stat={name} value={stat.value} />
    {#snippet hint()}<Sum title={t("lcg-ui-stat", { stat: name })} {stat} />{/snippet}
  </Hint>
{/snippet}

{#if typeof locating === "number"}
  <p><Figure stat="odds" value={percent(locating)} label={t("lcg-ui-stake-locate")} /></p>
{:else if trial}
  {const { cards, chances = [], success = 0, strength } = $derived(trial)}
  <p role="group" aria-label={t("lcg-ui-trial")}>
    {@render total(trial.stat, trialSum(table, trial))}
    <span>&gt;</span>
    <Figure stat="escape" value="?" label={t("lcg-ui-stake-cards", { count: cards })} />
    <span>→</span>
    <Odds of="escape" {cards} {chances} {success} failure={1 - success} margin={strength} />
  </p>
{:else if attack}
  {const damage = $derived(attack.harmless ? 0 : Math.max(0, attack.attack - attack.defense))}
  {const sums = $derived(attackSums(table, attack))}
  <p>
    {@render total("attack", sums.attack)}
    <span>−</span>
    {@render total("defense", sums.defense)}
    <span>→</span>
    <Figure
      stat={attack.lethal ? "destroyed" : "hit_points"}
      value={damage}
      label={attack.lethal ? t("lcg-ui-stake-lethal") : t("lcg-ui-stake-damage")}
      tone={damage ? (attack.by_enemy ? "bad" : "good") : undefined}
    />
  </p>
{:else if outlook}
  <p>
    {@render total(questStat(table), willpowerSum(table, session.view.decision?.picked))}
    <span>−</span>
    {@render total("threat", threatSum(table))}
    <span>→</span>
    {#if outlook.reveals}
      {const { reveals, chances, success, failure } = $derived(outlook)}
      <Odds of="quest" cards={reveals} {chances} {success} {failure} {margin} />
    {:else if margin < 0}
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
