<!-- @component A card of which only the title shows: from under its bearer, or in a row. -->
<script lang="ts">
  import Barred from "~icons/lucide/ban";
  import Turned from "~icons/lucide/rotate-cw";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCard } from "../../../wire";
  import { factsOf } from "../view";
  import CardPiece from "./CardPiece.svelte";
  import { emblemOf, frameOf } from "./emblems";
  import { SIGNS } from "./signs";
  import Strike from "./Strike.svelte";
  import Tag from "./Tag.svelte";

  interface Props {
    card: MeccgCard;
    height?: number;
    tucked?: boolean;
    trophy?: boolean;
  }

  const { card, height = 22, tucked = false, trophy = false }: Props = $props();
  const session = getSession();

  const facts = $derived(factsOf(session, card.code));
  const Mark = $derived.by(() => {
    if (trophy) return SIGNS.trophy;
    if (card.unusable) return Barred;
    return card.status === "tapped" ? Turned : card.status === "wounded" ? SIGNS.wound : facts && emblemOf(facts);
  });
</script>

<div class={{ tucked }} data-moves={card.id} style:height="{height}px" style:font-size="{Math.min(12, height * 0.7)}px">
  <CardPiece {card}>
    <span class={["strip", card.status, { idle: card.idle }]} style:--frame={facts && frameOf(facts)}>
      <Mark /><span class="name">{session.words.term(card.code)}</span>
    </span>
  </CardPiece>
  <Tag thing={card.id} />
  <span class="strikes"><Strike target={card.id} /></span>
</div>

<style>
  div {
    --piece-radius: 5px;
    position: relative;
    min-width: 2.2rem;
  }

  .tucked {
    --piece-radius: 0 0 5px 5px;
    min-width: 0;
    margin-inline: 2%;
  }

  .strip {
    display: flex;
    height: 100%;
    align-items: center;
    gap: 2px;
    padding-inline: 3px;
    border: 1px solid var(--card-edge);
    border-radius: inherit;
    background: linear-gradient(var(--well), transparent 45%), var(--frame);
    color: var(--parchment);
    font: 700 1em / 1.2 var(--book);
  }

  .tapped,
  .idle {
    filter: saturate(0.4) brightness(0.85);
  }

  .idle {
    font-style: italic;
    font-weight: 400;
  }

  .wounded {
    background: var(--bad-deep);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .strikes {
    position: absolute;
    z-index: 3;
    top: 0;
    right: -6px;
    pointer-events: none;
  }
</style>
