<!-- @component The strikes that a character or an ally faces: the chance that each hits, or how it ended. -->
<script lang="ts">
  import Claws from "~icons/game-icons/claw-slashes";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { tableOf } from "../view";
  import { percent } from "../wording";

  const { target }: { target: number } = $props();
  const session = getSession();
  const strikes = $derived(tableOf(session).attack?.strikes.filter((strike) => strike.target === target) ?? []);
</script>

{#each strikes as { outcome, current, win, wound }, index (index)}
  <span class={["strike", outcome, { current }]} data-strike={target}>
    <Claws />
    {#if outcome === "pending"}
      <span aria-hidden="true">{percent(wound)}</span>
      <span class="unseen">{t("meccg-ui-strike-odds", { win: percent(win), wound: percent(wound) })}</span>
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

  .defeated {
    background: var(--good-deep);
  }

  .current {
    border-color: white;
    font-size: 14px;
  }
</style>
