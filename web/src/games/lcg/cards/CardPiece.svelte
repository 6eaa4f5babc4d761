<!-- @component Anything that stands for a card: it has the card's name, options and enlargement. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { CardView } from "../../../wire";
  import { faceOf } from "../view";
  import { describe } from "./describe";
  import Enlarged from "./Enlarged.svelte";

  interface Props {
    card: CardView;
    usable?: boolean;
    cramped?: boolean;
    children: Snippet;
  }

  const { card, usable = true, cramped, children }: Props = $props();
  const session = getSession();
  const face = $derived(faceOf(session, card.code));
</script>

<Piece id={usable ? card.id : undefined} label={describe(face, card)} {cramped} {children}>
  {#snippet enlarged()}<Enlarged {face} {card} />{/snippet}
</Piece>
