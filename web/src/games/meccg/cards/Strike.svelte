<!-- @component The strikes that a character or an ally faces: the chance that each hits, or how it ended. -->
<script lang="ts">
  import Claws from "~icons/game-icons/claw-slashes";
  import Manacles from "~icons/game-icons/manacles";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { strikesOn, tableOf } from "../view";
  import { percent, strikeOdds } from "../wording";

  const { target }: { target: number } = $props();
  const session = getSession();
  const table = $derived(tableOf(session));
</script>

{#each strikesOn(table, target) as strike, index (index)}
  {const { outcome, current, wound } = $derived(strike)}
  <span class={["strike", outcome, { current, detains: table.attack?.foe.detainment }]} data-strike={target}>
    {#if table.attack?.foe.detainment}<Manacles />{:else}<Claws />{/if}
    {#if outcome === "pending"}
      <span aria-hidden="true">{percent(wound)}</span>
      <span class="unseen">{strikeOdds(table, strike)}</span>
    {:else}
      {t("meccg-ui-outcome", { outcome })}
    {/if}
  </span>
{/each}

<style>
  .strike {
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px 5px 1px 3px;
    border: 1px solid var(--card-edge);
    border-radius: 9px;
    background: var(--panel-raised);
    box-shadow: var(--lift);
    color: var(--text);
    font: 700 11px / 1.1 var(--plain);
    white-space: nowrap;
  }

  .pending,
  .wounded {
    background: var(--bad-deep);
  }

  .pending.detains {
    background: var(--amber);
  }

  .defeated {
    background: var(--good-deep);
  }

  .current {
    border-color: white;
    font-size: 14px;
  }
</style>
