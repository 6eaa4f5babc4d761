<script lang="ts">
  import type { Entry } from "../../wire";
  import { getPresentation } from "./presentation";
  import { getSession } from "./session.svelte";

  /** `about` is a line already read, whose subjects need not be named again as causes. */
  const { entry, about }: { entry: Entry; about?: Entry } = $props();
  const { words } = getSession();
  const { term } = getPresentation();

  const named = $derived([about?.cause, ...[entry, about].flatMap((line) => Object.values(line?.args ?? {}))]);
  const ruling = $derived(words.attribute(entry, "ruling"));
</script>

{#each words.runs(entry) as run, index (index)}
  {#if run.term}{@render term(run.term, run.text)}{:else}{run.text}{/if}
{/each}
{#if entry.cause && !named.includes(entry.cause)}<span class="cause">
    ({@render term(entry.cause, words.term(entry.cause))})
  </span>{/if}
{#if ruling}<cite>{ruling}</cite>{/if}

<style>
  .cause {
    color: var(--text-soft);
    font-size: 0.92em;
  }

  .cause :global(b) {
    color: inherit;
    font-weight: inherit;
  }

  cite {
    padding: 0 var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--space-1);
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-style: normal;
    white-space: nowrap;
  }
</style>
