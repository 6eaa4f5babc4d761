<script lang="ts">
  import { getPresentation } from "./presentation";
  import type { Reveal } from "./reveals";
  import Sentence from "./Sentence.svelte";

  const { reveals, wrap = false }: { reveals: Reveal[]; wrap?: boolean } = $props();
  const { exhibit, gloss } = getPresentation();
</script>

<ol class={{ wrap }}>
  {#each reveals as { index, entry, results } (index)}
    <li>
      {@render exhibit(entry)}
      <div>
        <p class="lead"><Sentence {entry} /></p>
        {@render gloss(entry)}
        <p class="results">
          {#each results as result, place (place)}<span><Sentence entry={result} about={entry} /></span>{/each}
        </p>
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    min-height: 100%;
    justify-content: safe center;
    gap: var(--space-2);
  }

  li {
    display: flex;
    min-width: 11rem;
    max-width: 40rem;
    flex: 0 1 auto;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-2);
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    animation: arrive var(--brief) ease-out;
    background: radial-gradient(at 0 0, var(--line), transparent 80%), var(--panel);
    font-size: var(--text-s);
    line-height: 1.2;
  }

  .wrap {
    flex-wrap: wrap;
  }

  .wrap li {
    flex: 1 1 18rem;
    padding: var(--space-2);
  }

  div {
    display: grid;
    gap: 2px;
  }

  .results span {
    margin-right: 0.3em;
  }

  .lead {
    font-weight: 600;
  }

  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
</style>
