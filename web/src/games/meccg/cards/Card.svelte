<!-- @component A card that lies straight, with nothing on it or under it. -->
<script lang="ts">
  import type { Size } from "../../../common/table/Spread.svelte";
  import type { MeccgCard } from "../../../wire";
  import CardPiece from "./CardPiece.svelte";
  import Face from "./Face.svelte";
  import Tag from "./Tag.svelte";

  const { card, size, usable = true }: { card: MeccgCard; size: Size; usable?: boolean } = $props();
</script>

<div data-moves={usable ? card.id : undefined} style:width="{size.width}px" style:height="{size.height}px">
  <CardPiece {card} {usable}><Face code={card.code} {...size} /></CardPiece>
  {#if usable}<Tag thing={card.id} />{/if}
</div>

<style>
  div {
    --piece-radius: 7px;
    --tag-top: 0;
    position: relative;
    flex: none;
  }
</style>
