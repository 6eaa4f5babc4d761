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
    <div class="shadow" data-moves={card.id} style:translate="{index * 35}% {index * 12}%">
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
    position: absolute;
    z-index: 1;
    top: 17%;
    left: -8%;
    width: 27%;
    aspect-ratio: 0.72;
    rotate: -10deg;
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
