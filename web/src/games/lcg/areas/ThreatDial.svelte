<script lang="ts">
  import Eye from "~icons/game-icons/burning-eye";
  import { t } from "../../../common/language.svelte";

  const { threat, limit, size }: { threat: number; limit: number; size: number } = $props();
  const SWEEP = 75;
  const NEAR = 10;
</script>

<div
  class={{ near: threat >= limit - NEAR }}
  role="meter"
  aria-label={t("lcg-ui-stat", { stat: "threat" })}
  aria-valuenow={threat}
  aria-valuemin="0"
  aria-valuemax={limit}
  title={t("lcg-ui-threat-help", { limit })}
  style:font-size="{size}px"
>
  <svg class="ring" viewBox="0 0 100 100" aria-hidden="true">
    <circle class="track" cx="50" cy="50" r="40" pathLength="100" stroke-dasharray="{SWEEP} 100" />
    <circle
      class="fill"
      cx="50"
      cy="50"
      r="40"
      pathLength="100"
      stroke-dasharray="{SWEEP * Math.min(1, threat / limit)} 100"
    />
  </svg>
  <b>{threat}</b>
  {#if size > 60}<span class="eye"><Eye /></span><span class="limit">/ {limit}</span>{/if}
</div>

<style>
  div {
    --tint: var(--gold);
    position: relative;
    display: grid;
    width: 1em;
    height: 1em;
    flex: none;
    place-items: center;
    border-radius: 50%;
    background: radial-gradient(var(--blood), var(--card-edge) 65%);
    box-shadow:
      0 0 0 1px var(--gold-deep),
      var(--lift);
    line-height: 1;
  }

  .near {
    --tint: var(--bad);
  }

  .ring {
    position: absolute;
    fill: none;
    inset: 0;
    rotate: 135deg;
    stroke-linecap: round;
    stroke-width: 7;
  }

  .track {
    stroke: var(--line);
  }

  .fill {
    stroke: var(--tint);
    transition: stroke-dasharray var(--brief);
  }

  b {
    font-size: 0.4em;
  }

  .eye,
  .limit {
    position: absolute;
  }

  .eye {
    top: 18%;
    color: var(--tint);
    font-size: 0.16em;
  }

  .limit {
    bottom: 10%;
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
</style>
