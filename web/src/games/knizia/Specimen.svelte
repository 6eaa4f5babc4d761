<!-- @component A card as the library shows it, over its text. Gandalf's have an emblem in place of a face. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import Emblem from "./pieces/Emblem.svelte";
  import Face from "./pieces/Face.svelte";
  import { cardFacts, textOf } from "./view";
  import { cardName } from "./wording";

  const { code }: { code: string } = $props();
  const session = getSession();
  const isCard = $derived(cardFacts(session, code) !== undefined);
</script>

<div class={{ gift: !isCard }}>
  {#if isCard}<Face {code} />{:else}<Emblem of={code} />{/if}
</div>
<p class="bubble">
  <b>{isCard ? cardName(session, code) : session.words.term(code)}.</b>
  {textOf(session, code)}
</p>

<style>
  div {
    width: 10rem;
    height: 14rem;
    margin: auto;
    border-radius: var(--radius);
  }

  .gift {
    display: grid;
    place-items: center;
    background: var(--blue);
    font-size: 6rem;
  }
</style>
