<!-- @component What choosing a card would do to it, or why it cannot be used. -->
<script lang="ts">
  import Ban from "~icons/lucide/ban";
  import { t } from "../../../common/language.svelte";
  import Sentence from "../../../common/table/Sentence.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { blowOn, tableOf } from "../view";
  import { blowWords } from "./describe";

  const { id }: { id: number } = $props();
  const session = getSession();

  const table = $derived(tableOf(session));
  const { decision, seat } = $derived(session.view);
  const blow = $derived(blowOn(table, id));
  const why = $derived(table.hindrances?.find(({ card }) => card === id)?.why);
  const inHand = $derived(table.players[seat]?.hand.some((card) => card.id === id));
</script>

{#snippet sign()}<span role="img" aria-label={t("lcg-ui-unusable")}><Ban /></span>{/snippet}

{#if blow}
  <p class="bubble">{blowWords(table, blow)}</p>
{:else if why}
  <p class="bubble why">{@render sign()}<Sentence entry={why} /></p>
{:else if inHand && decision && decision.seat !== seat}
  <p class="bubble why">{@render sign()}{t("lcg-ui-other-decides", { name: session.seatName(decision.seat) })}</p>
{/if}

<style>
  .why {
    border-color: var(--bad);
  }

  span {
    float: left;
    margin: 0.15em var(--space-1) 0 0;
    color: var(--bad);
    line-height: 0;
  }
</style>
