<!-- @component On a card that is on offer: the damage that it would take. -->
<script lang="ts">
  import type { Blow } from "../../../wire";
  import { STAT_ICONS } from "./emblems";

  const { blow, small }: { blow: Blow; small: boolean } = $props();
  const Icon = $derived(STAT_ICONS[blow.lethal ? "destroyed" : blow.damage ? "hit_points" : "defense"]);
</script>

<span class={{ lethal: blow.lethal, small }} aria-hidden="true"><Icon />{blow.damage ? `−${blow.damage}` : 0}</span>

<style>
  span {
    position: absolute;
    z-index: 1;
    top: 34%;
    left: 50%;
    display: flex;
    align-items: center;
    gap: 2px;
    padding: 1px var(--space-1);
    border: 1px dashed var(--parchment);
    border-radius: var(--space-1);
    background: var(--card-edge);
    color: var(--parchment);
    font-weight: 700;
    line-height: 1.1;
    pointer-events: none;
    translate: -50% -50%;
  }

  .small {
    font-size: var(--text-xs);
  }

  .lethal {
    border-style: solid;
    background: var(--bad-deep);
  }
</style>
