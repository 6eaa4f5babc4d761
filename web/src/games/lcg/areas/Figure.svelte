<!-- @component A total, with its stat's icon and name. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { STAT_ICONS } from "../cards/emblems";

  interface Props {
    stat: string;
    value: number | string;
    label?: string;
    tone?: "good" | "bad";
  }

  const { stat, value, label, tone }: Props = $props();
  const Icon = $derived(STAT_ICONS[stat]);
</script>

<span class={["figure", tone]}>
  <b><Icon />{value}</b>
  <small>{label ?? t("lcg-ui-stat", { stat })}</small>
</span>

<style>
  .figure {
    display: inline-grid;
    justify-items: center;
    line-height: 1;
  }

  b {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--figure-size, 1.375rem);
  }

  b :global(svg) {
    font-size: 0.75em;
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-xs);
    text-transform: lowercase;
    white-space: nowrap;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
