<!-- @component A number that matters now, under its name. If it is modified it is marked, and shows its sum. -->
<script lang="ts">
  import Hint from "../../../common/ui/Hint.svelte";
  import type { MeccgSum } from "../../../wire";
  import { isModified } from "../cards/describe";
  import { SIGNS } from "../cards/signs";
  import Sum from "../cards/Sum.svelte";

  interface Props {
    label: string;
    sign?: string;
    sum?: MeccgSum;
    /** What to show, if not the sum's value. */
    shown?: string | number;
    tone?: "good" | "bad";
  }

  const { label, sign = "", sum, shown, tone }: Props = $props();
  const Icon = $derived(SIGNS[sign]);
</script>

{#snippet figure()}
  <span class={["figure", tone]}>
    <b class={{ modified: isModified(sum) }}>
      {#if Icon}<Icon />{/if}{shown ?? sum?.value}
    </b>
    <small>{label}</small>
  </span>
{/snippet}

{#if isModified(sum)}
  <Hint>{@render figure()}{#snippet hint()}<Sum title={label} {sum} />{/snippet}</Hint>
{:else}
  {@render figure()}
{/if}

<style>
  .figure {
    display: grid;
    justify-items: center;
    white-space: nowrap;
  }

  b {
    display: flex;
    align-items: center;
    gap: 3px;
    font-size: 1.3rem;
    line-height: 1.1;
  }

  b :global(svg) {
    font-size: 0.8em;
  }

  .modified {
    color: var(--glow);
    text-decoration: underline dotted 2px;
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-xs);
    line-height: 1;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }
</style>
