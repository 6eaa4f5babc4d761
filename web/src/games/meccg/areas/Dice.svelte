<script lang="ts">
  import { t } from "../../../common/language.svelte";

  const { dice, size }: { dice: [number, number]; size: number } = $props();

  /** For each face, its pips' places in a grid of three by three. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
</script>

<span role="img" aria-label={t("meccg-ui-dice", { first: dice[0], second: dice[1] })}>
  {#each dice as face, index (index)}
    <svg viewBox="0 0 40 40" width={size} height={size}>
      <rect x="1" y="1" width="38" height="38" rx="8" />
      {#each PIPS[face - 1] ?? [] as place (place)}
        <circle cx={10 + (place % 3) * 10} cy={10 + Math.floor(place / 3) * 10} r="4" />
      {/each}
    </svg>
  {/each}
</span>

<style>
  span {
    display: flex;
    flex: none;
    gap: 2px;
  }

  rect {
    fill: var(--parchment);
    stroke: var(--card-edge);
  }

  circle {
    fill: var(--ink);
  }
</style>
