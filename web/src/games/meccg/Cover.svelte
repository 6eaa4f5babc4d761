<script lang="ts">
  import { SIGNS } from "./cards/signs";

  const LANDS = [
    ["coastal-sea", "M0 60Q40 70 50 110T110 170H0Z"],
    ["free-domain", "M0 0H90Q70 40 85 75L50 110Q40 70 0 60Z"],
    ["wilderness", "M90 0H190Q160 40 165 85Q120 95 85 75Q70 40 90 0Z"],
    ["border-land", "M50 110L85 75Q120 95 165 85Q150 130 170 170H110Q60 150 50 110Z"],
    ["shadow-land", "M190 0H250V75Q200 100 165 85Q160 40 190 0Z"],
    ["dark-domain", "M165 85Q200 100 250 75V170H170Q150 130 165 85Z"],
  ];
  const STOPS = [
    ["haven", 40, 36],
    ["ruins-and-lairs", 126, 42],
    ["free-hold", 112, 124],
    ["dark-hold", 208, 128],
  ] as const;
</script>

<svg viewBox="0 0 250 170">
  {#each LANDS as [type, outline] (type)}<path d={outline} fill="var(--{type})" />{/each}
  <path class="road" d="M40 36Q85 15 126 42T112 124Q160 150 208 128" />
  {#each STOPS as [type, x, y] (type)}
    {const Sign = $derived(SIGNS[type])}
    <circle cx={x} cy={y} r="19" />
    <Sign x={x - 13} y={y - 13} width="26" height="26" />
  {/each}
</svg>

<style>
  svg {
    width: 250px;
    border: 4px solid var(--sepia);
    border-radius: var(--radius);
    box-shadow: var(--lift);
    color: var(--parchment);
    rotate: -4deg;
  }

  path {
    stroke: var(--ink-soft);
  }

  .road {
    fill: none;
    stroke: var(--bad-deep);
    stroke-dasharray: 1 8;
    stroke-linecap: round;
    stroke-width: 4;
  }

  circle {
    fill: var(--ink);
    stroke: var(--gold);
    stroke-width: 2;
  }
</style>
