<!-- @component Anything that stands for a card: it has the card's name, options and enlargement. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { CardView } from "../../../wire";
  import { faceOf } from "../view";
  import { nameOfUnknown } from "../wording";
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
  const really = $derived(card.really ? [t("lcg-ui-really", { card: session.words.term(card.really) })] : []);
  const label = $derived(face ? [describe(face, card), ...really].join(", ") : nameOfUnknown(session, card.id));
</script>

<Piece id={usable ? card.id : undefined} {label} {cramped} {children}>
  {#snippet enlarged()}<Enlarged {face} {card} />{/snippet}
</Piece>
