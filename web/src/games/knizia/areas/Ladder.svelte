<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Emblem from "../pieces/Emblem.svelte";
  import { placeOf, textOf } from "../view";

  /** `reached` is not given for a board that still lies ahead. */
  const { place, reached }: { place: string; reached?: number } = $props();
  const session = getSession();
  const title = $derived(
    reached === undefined ? t("knizia-ui-events-ahead", { place: session.words.term(place) }) : t("knizia-ui-events"),
  );
</script>

<section aria-label={title} class={{ ahead: reached === undefined }}>
  <h2 class="caption">{title}</h2>
  <ol>
    {#each placeOf(session, place).events as event, index (event)}
      {const isLatest = $derived(index + 1 === reached)}
      <li
        class={{ past: index + 1 < (reached ?? 0), next: index === reached }}
        aria-current={isLatest ? "step" : undefined}
      >
        <span class="rung">
          {#if isLatest}<span class="marker" data-moves="sundial"><Emblem of="sundial" /></span>{:else}{index + 1}{/if}
        </span>
        <div>
          <h3>{session.words.term(event)}</h3>
          <p>{textOf(session, event)}</p>
        </div>
      </li>
    {/each}
  </ol>
</section>

<style>
  section,
  ol {
    display: flex;
    min-height: 0;
    flex-direction: column;
  }

  section {
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--grain), var(--parchment);
    box-shadow: var(--lift);
    color: var(--ink);
  }

  .ahead {
    background: var(--grain), var(--parchment-aged);
  }

  h2 {
    padding: 2px var(--space-2);
    background: var(--sepia);
    color: var(--parchment);
  }

  ol {
    flex: 1;
    overflow-y: auto;
    scrollbar-width: thin;
  }

  li {
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    gap: var(--space-1);
    padding: 1px var(--space-1);
    border-top: 1px solid color-mix(in srgb, var(--ink) 12%, transparent);
  }

  .past,
  [aria-current] {
    background: var(--parchment-aged);
  }

  .past {
    color: var(--ink-soft);
  }

  .past h3 {
    text-decoration: line-through;
  }

  .next {
    box-shadow: inset 4px 0 var(--bad-deep);
  }

  .next h3,
  .next .rung {
    color: var(--bad-deep);
  }

  .rung {
    width: 1.5rem;
    flex: none;
    font-weight: 700;
    text-align: center;
  }

  .marker {
    display: grid;
    height: 1.5rem;
    place-items: center;
    border-radius: 50%;
    background: var(--card-edge);
    color: var(--glow);
    font-size: 1.125rem;
  }

  h3 {
    font: 700 0.875rem / 1.05 var(--book);
  }

  p {
    font-size: var(--text-xs);
    line-height: 1.1;
  }
</style>
