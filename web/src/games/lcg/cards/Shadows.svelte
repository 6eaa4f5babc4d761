<!-- @component The shadow cards dealt to an enemy, lying across its edge. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { CardView } from "../../../wire";
  import { faceOf } from "../view";
  import Back from "./Back.svelte";
  import CardPiece from "./CardPiece.svelte";
  import { emblemOf } from "./emblems";
  import { frameOf } from "./frames";

  const { cards }: { cards: CardView[] } = $props();
  const session = getSession();
</script>

<div role="group" aria-label={t("lcg-ui-shadows")} data-from="encounter">
  {#each cards as card, index (card.id)}
    {const face = $derived(faceOf(session, card.code))}
    <div
      class={["shadow", { offered: session.optionsOn(card.id).length > 0 }]}
      data-moves={card.id}
      style:translate="calc({index} * var(--step)) {index * 12}%"
    >
      <CardPiece {card}>
        {#if face}
          {const Emblem = $derived(emblemOf(face))}
          <span class={{ peeked: card.face_down }} style:background={frameOf(face)}>
            <Emblem width="75%" height="75%" />
          </span>
        {:else}
          <Back encounter />
        {/if}
      </CardPiece>
    </div>
  {/each}
</div>

<style>
  .shadow {
    --piece-radius: 3px;
    --step: 35%;
    position: absolute;
    z-index: 1;
    top: 17%;
    left: -8%;
    width: 27%;
    aspect-ratio: 0.72;
    rotate: -10deg;
  }

  /* Large enough for a finger, and clear of each other. */
  .offered {
    --step: 80%;
    width: 42%;
  }

  span {
    display: grid;
    height: 100%;
    place-items: center;
    border: 2px solid var(--parchment);
    border-radius: inherit;
  }

  .peeked {
    border-style: dashed;
  }
</style>
