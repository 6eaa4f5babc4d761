<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { textOf } from "../view";
  import { cardName } from "../wording";
  import Disc from "./Disc.svelte";
  import Enlarged from "./Enlarged.svelte";
  import Face from "./Face.svelte";

  interface Props {
    /** Without one, it can only be looked at. */
    id?: number;
    code: string | null;
    back?: string;
    /** What sets it apart in its holder's hand just now. */
    mark?: "wild" | "discard";
    why_not?: string | null;
  }

  const { id, code, back, mark, why_not }: Props = $props();
  const session = getSession();
  const note = $derived(
    [why_not && t("knizia-ui-why-not", { why: why_not }), mark && t("knizia-ui-mark", { mark })]
      .filter(Boolean)
      .join(" "),
  );
</script>

<div data-moves={id}>
  <Piece {id} label={[cardName(session, code), textOf(session, code ?? ""), note].filter(Boolean).join(". ")}>
    <Face {code} {back} />
    {#if mark}<span><Disc of={mark} /></span>{/if}
    {#snippet enlarged()}<Enlarged id={code ?? ""} {note} />{/snippet}
  </Piece>
</div>

<style>
  div {
    --piece-radius: 5px;
    height: 100%;
  }

  span {
    position: absolute;
    top: -3px;
    left: -3px;
    font-size: 1.125rem;
  }
</style>
