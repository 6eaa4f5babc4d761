<script lang="ts">
  import Spread from "../../../common/table/Spread.svelte";
  import type { CardView } from "../../../wire";
  import Card from "./Card.svelte";

  interface Props {
    cards: CardView[];
    encounter?: boolean;
    shape?: [number, number];
    gap?: number;
    align?: "start" | "center";
  }

  const { cards, encounter, ...layout }: Props = $props();
</script>

<Spread items={cards} {...layout}>
  {#snippet item(card, size)}<Card {card} {size} {encounter} />{/snippet}
</Spread>
