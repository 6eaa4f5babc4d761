<!-- @component Anything that stands for a card: it has the card's name, options and enlargement. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCard } from "../../../wire";
  import { thingOf } from "../choices";
  import { tableOf } from "../view";
  import { describe } from "./describe";
  import Enlarged from "./Enlarged.svelte";

  interface Props {
    card: MeccgCard;
    usable?: boolean;
    /** Shown beside the enlarged card. */
    notes?: Snippet;
    children: Snippet;
  }

  const { card, usable = true, notes, children }: Props = $props();
  const session = getSession();
</script>

<Piece id={usable ? thingOf(tableOf(session), card.id) : undefined} label={describe(session, card)} {children}>
  {#snippet enlarged()}<Enlarged code={card.code} {card} {notes} />{/snippet}
</Piece>
