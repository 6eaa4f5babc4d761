<!-- @component The near edge of the table: what one hobbit can spend, anything laid out for them, and the piles. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Spread from "../../../common/table/Spread.svelte";
  import type { HobbitFacts, KniziaCard, KniziaFace, KniziaHobbit, KniziaTable } from "../../../wire";
  import Card from "../pieces/Card.svelte";
  import { tintOf } from "../pieces/emblems";
  import Face from "../pieces/Face.svelte";
  import Plain from "../pieces/Plain.svelte";
  import Tile from "../pieces/Tile.svelte";
  import { cardFacts, sorted } from "../view";
  import Pile from "./Pile.svelte";
  import Powers from "./Powers.svelte";
  import Purse from "./Purse.svelte";

  const { table }: { table: KniziaTable } = $props();
  const session = getSession();

  const { decision } = $derived(session.view);
  /** A spectator follows whoever is deciding. */
  const seat = $derived(session.spectating ? (decision?.seat ?? table.active) : session.view.seat);
  const hobbit = $derived(table.hobbits[seat] as KniziaHobbit);
  const waiting = $derived(!session.spectating && decision !== null && decision.seat !== seat);
  const facts = $derived((session.glossary.faces[hobbit.character] as KniziaFace).facts as HobbitFacts);
  const atWindow = $derived(
    session.options.length > 0 && ["knizia-ask-interrupt", "knizia-ask-gift"].includes(decision?.prompt.id ?? ""),
  );
  const top = $derived(table.discard.at(-1));

  function markOf({ id, code }: KniziaCard): "wild" | "discard" | undefined {
    const uses = session.optionsOn(id);
    if (uses.length && uses.every(({ verb, detail }) => verb === "play" && !detail)) return "discard";
    const card = cardFacts(session, code);
    return facts.white_is_wild && card?.colour === "white" && !card.place && card.symbol !== "wild"
      ? "wild"
      : undefined;
  }
</script>

{#snippet topDiscard()}
  {#if top}{#key top.id}<span class="top" data-moves={top.id}><Face code={top.code} /></span>{/key}{/if}
{/snippet}

<div class="tray" style:--tint={tintOf(hobbit.character)}>
  <Purse {table} {hobbit} />
  {#if atWindow}<Powers hand={hobbit.hand} />{/if}
  {#if table.revealed.length}
    <section
      class="laid"
      aria-label={t("knizia-ui-revealed")}
      data-from="deck"
      style:width="{table.revealed.length * 4.5}rem"
    >
      <Spread items={table.revealed} gap={6}>{#snippet item(card)}<Card {...card} />{/snippet}</Spread>
    </section>
  {/if}
  {#if table.next_tiles.length}
    <section class="laid foreseen" aria-label={t("knizia-ui-foreseen")}>
      <h2 class="caption">{t("knizia-ui-foreseen")}</h2>
      {#each table.next_tiles as { id, code } (id)}
        <div data-moves={id}><Plain {id} label={t("knizia-ui-tile", { tile: code ?? "" })}><Tile {code} /></Plain></div>
      {/each}
    </section>
  {/if}
  <!-- When the seat changes, the new hand comes from its owner's place. -->
  <section class="hand" aria-label={t("knizia-ui-hand")} data-from="hobbit-{hobbit.seat}">
    <Spread items={sorted(session, hobbit.hand)} gap={5} shape={[0.42, 0.72]}>
      {#snippet item(card)}<Card {...card} mark={markOf(card)} why_not={waiting ? "waiting" : card.why_not} />{/snippet}
    </Spread>
  </section>
  <div class="piles">
    <div class="pile" data-pile="deck">
      <Plain id="deck" label={t("knizia-ui-pile", { name: t("knizia-ui-deck"), count: table.deck })}>
        <Face code={null} />
      </Plain>
      <b aria-hidden="true">{table.deck}</b>
    </div>
    <div class="pile">
      {#if session.optionsOn("discard").length}
        <Plain id="discard" label={t("knizia-ui-throw-away")}>{@render topDiscard()}</Plain>
      {:else}
        <Pile name={t("knizia-ui-discard")} items={table.discard.toReversed()}>
          {@render topDiscard()}
          {#snippet item({ code })}<Card {code} />{/snippet}
        </Pile>
      {/if}
      <b aria-hidden="true">{table.discard.length}</b>
    </div>
  </div>
</div>

<style>
  .tray {
    display: flex;
    height: max(7.25rem, 15dvh);
    flex: none;
    gap: var(--space-3);
    padding: var(--space-2);
    background: linear-gradient(90deg, color-mix(in srgb, var(--tint) 55%, transparent), transparent 40%), var(--well);
  }

  section {
    display: flex;
  }

  .hand {
    flex: 1;
  }

  .hand :global(.usable) {
    translate: 0 -3px;
  }

  /* Not dimmed, or a white card would pass for a grey one. */
  .hand:global(:has(.usable, .picked) button:not(.usable, .picked)) {
    scale: 0.88;
  }

  .laid {
    padding: var(--space-1);
    border: 1px dashed var(--gold-deep);
    border-radius: var(--radius);
  }

  .foreseen {
    display: grid;
    place-content: center;
    gap: var(--space-2);
    grid-template: auto 2.75rem / repeat(3, 2.75rem);
  }

  h2 {
    grid-column: 1 / -1;
  }

  .piles {
    display: grid;
    gap: var(--space-1);
    grid-template: 1fr 1fr / 2.375rem;
    margin-right: var(--space-1);
  }

  .pile {
    --piece-radius: 4px;
    position: relative;
  }

  .top {
    display: block;
    height: 100%;
    border-radius: 4px;
  }

  b {
    position: absolute;
    right: -8px;
    bottom: 0;
    padding-inline: var(--space-1);
    border-radius: var(--radius);
    background: var(--panel-raised);
    font-size: var(--text-xs);
    pointer-events: none;
  }
</style>
