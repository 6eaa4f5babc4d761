<!-- @component Attachments, of which only the titles show from under their bearer. -->
<script lang="ts">
  import Turned from "~icons/lucide/rotate-cw";
  import { local, t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { CardView } from "../../../wire";
  import { faceOf } from "../view";
  import CardPiece from "./CardPiece.svelte";
  import { colourOf, frameOf } from "./frames";
  import { flatten } from "./tucking";

  const { cards, height = 20 }: { cards: CardView[]; height?: number } = $props();
  const session = getSession();
  const KINDS = ["resources", "progress", "damage"] as const;
</script>

{#each flatten(cards) as card (card.id)}
  {const face = $derived(faceOf(session, card.really ?? card.code))}
  <div data-moves={card.id} style:height="{height}px" style:font-size="{Math.min(12, height * 0.68)}px">
    <CardPiece {card} cramped={height < 16}>
      <span class={["strip", { exhausted: card.exhausted }]} style:--frame={face ? frameOf(face) : colourOf("")}>
        {#if card.exhausted}<Turned />{/if}
        <span class="name">{face ? local(face.name) : t("lcg-ui-unknown-card")}</span>
        {#each KINDS.filter((kind) => card[kind]) as kind (kind)}<b class={kind}>{card[kind]}</b>{/each}
      </span>
    </CardPiece>
  </div>
{/each}

<style>
  div {
    --piece-radius: 0 0 6px 6px;
    flex: none;
    margin-inline: 3%;
  }

  .strip {
    display: flex;
    height: 100%;
    align-items: center;
    justify-content: center;
    gap: 2px;
    padding-inline: 3px;
    border: 1px solid var(--card-edge);
    border-top: 0;
    border-radius: inherit;
    background: linear-gradient(var(--veil), transparent 45%), var(--frame);
    color: var(--parchment);
    font: 700 1em / 1.2 var(--book);
  }

  .exhausted {
    filter: saturate(0.4) brightness(0.8);
  }

  b {
    min-width: 1.2em;
    border-radius: 50%;
    background: var(--gold);
    color: var(--ink);
    font-family: var(--plain);
    text-align: center;
  }

  .progress,
  .damage {
    border-radius: 2px;
    background: var(--good-deep);
    color: white;
  }

  .damage {
    border-radius: 0 50% 50%;
    background: var(--bad-deep);
  }

  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
