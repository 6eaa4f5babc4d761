<!-- @component A card, an event or a power, with its whole text. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { cardFacts, textOf } from "../view";
  import { cardName } from "../wording";
  import Face from "./Face.svelte";

  const { id, note }: { id: string; note?: string } = $props();
  const session = getSession();
  const isCard = $derived(cardFacts(session, id) !== undefined);
</script>

{#if isCard}<div class="card"><Face code={id} /></div>{/if}
<div class="bubble">
  <h3>{isCard || !id ? cardName(session, id) : session.words.term(id)}</h3>
  <p>{textOf(session, id)}</p>
  {#if note}<p class="note">{note}</p>{/if}
  {#if id === "phial" || id === "foresight"}<p class="note">{t("knizia-ui-before-tile")}</p>{/if}
</div>

<style>
  .card {
    width: 7.5rem;
    height: 10.5rem;
    border-radius: var(--radius);
  }

  .bubble {
    max-width: 16rem;
    font-size: var(--text-m);
  }

  h3 {
    color: var(--gold);
  }

  .note {
    margin-top: var(--space-1);
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
