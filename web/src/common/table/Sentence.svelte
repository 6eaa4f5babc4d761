<script lang="ts">
  import type { Entry } from "../../wire";
  import Citation from "../library/Citation.svelte";
  import { getPresentation } from "./presentation";
  import { getSession } from "./session.svelte";

  /** `about` is a line already read, whose subjects need not be named again as causes. */
  const { entry, about }: { entry: Entry; about?: Entry } = $props();
  const { words } = getSession();
  const { term } = getPresentation();

  const named = $derived([about?.cause, ...[entry, about].flatMap((line) => Object.values(line?.args ?? {}))]);
  /** A line cites its source in an attribute, or has a ruling for its cause. */
  const ruled = $derived(entry.cause?.startsWith("ruling:") ? words.term(entry.cause) : undefined);
  const ruling = $derived(ruled ?? words.attribute(entry, "ruling"));
</script>

{#each words.runs(entry) as run, index (index)}
  {#if run.term}{@render term(run.term, run.text)}{:else}{run.text}{/if}
{/each}
{#if entry.cause && !ruled && !named.includes(entry.cause)}<span class="cause">
    ({@render term(entry.cause, words.term(entry.cause))})
  </span>{/if}
{#if ruling}<Citation source={ruling} />{/if}

<style>
  .cause {
    color: var(--text-soft);
    font-size: 0.92em;
  }

  .cause :global(b) {
    color: inherit;
    font-weight: inherit;
  }
</style>
