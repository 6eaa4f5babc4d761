<!-- @component A card, an event or a power, with its whole text. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { cardFacts, textOf } from "../view";
  import { cardName } from "../wording";
  import Face from "./Face.svelte";

  const { id, note }: { id: string; note?: string } = $props();
  const session = getSession();
  const facts = $derived(cardFacts(session, id));
</script>

{#if facts}<div class="card"><Face code={id} /></div>{/if}
<div class="bubble">
  <h3>{facts || !id ? cardName(session, id) : session.words.term(id)}</h3>
  {#if note}<p class="why">{note}</p>{/if}
  <p>{textOf(session, id)}</p>
  {#if facts?.symbol}
    {const name = $derived(t("knizia-ui-symbol", { symbol: facts.symbol }))}
    <p>{t("knizia-ui-symbol-help", { symbol: facts.symbol, name, count: facts.count ?? 1 })}</p>
  {/if}
  {#if facts}<p class="note">{t("knizia-ui-card-help", { colour: facts.colour })}</p>{/if}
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

  .why {
    color: var(--bad);
  }
</style>
