<!-- @component A card as on the table if it is playable, or else its facts. -->
<script lang="ts">
  import type { Collectable } from "../../../wire";
  import { local, t } from "../../language.svelte";
  import { inBoth } from "../../library/shelf";
  import { type Session, setSession } from "../../table/session.svelte";
  import { Words } from "../../table/words";
  import { getBench } from "./bench.svelte";

  const { card }: { card: Collectable } = $props();
  const bench = getBench();
  const { game, glossary, facts } = bench.shelf;

  // A face asks its session only for what is printed.
  const printed: Partial<Session> = { game, glossary, words: new Words(glossary, String) };
  setSession(printed as Session);
</script>

<figure aria-label={local(card.name)}>
  {#if card.playable && game.Specimen}
    {#key card.id}<game.Specimen code={card.id} />{/key}
  {:else}
    <div class="panel" style:--tint={bench.tint(card.colour)}>
      <b>{local(card.name)}</b>
      <i>{t("library-ui-unplayable")}</i>
      <dl>
        {#each Object.entries(facts[card.id] ?? {}) as [fact, value] (fact)}
          <dt class="caption">{t(`${game.id}-fact`, { fact })}</dt>
          <dd>{local(inBoth(value))}</dd>
        {/each}
      </dl>
    </div>
  {/if}
</figure>

<style>
  figure {
    display: grid;
    width: 256px;
    align-content: start;
    gap: var(--space-2);
    margin: 0;
  }

  figure :global(.bubble) {
    box-shadow: none;
  }

  div {
    display: grid;
    min-height: 334px;
    align-content: start;
    padding: var(--space-3);
    border: 5px solid var(--tint);
    border-radius: 12px;
  }

  b {
    font: 700 var(--text-l) / 1.1 var(--book);
  }

  i {
    color: var(--gold);
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(50%) 1fr;
    align-items: baseline;
    gap: 2px var(--space-2);
    margin-bottom: 0;
    font-size: var(--text-s);
  }

  dd {
    margin: 0;
  }
</style>
