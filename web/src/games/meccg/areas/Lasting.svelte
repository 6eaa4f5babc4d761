<!-- @component An effect that is still in force. -->
<script lang="ts">
  import Hourglass from "~icons/game-icons/sands-of-time";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgEffect } from "../../../wire";
  import Enlarged from "../cards/Enlarged.svelte";
  import Tag from "../cards/Tag.svelte";
  import { effectThing } from "../choices";
  import { aimsOf } from "../wording";

  const { effect }: { effect: MeccgEffect } = $props();
  const session = getSession();

  const title = $derived(session.words.term(effect.code ?? effect.ability));
  const until = $derived([t("meccg-ui-until", { until: effect.until ?? "" }), ...aimsOf(session, effect)].join(" · "));
</script>

{#snippet notes()}<p class="bubble">{until}</p>{/snippet}

<div>
  <Piece id={effectThing(effect.ability)} label="{title}, {until}">
    <span class="effect"><Hourglass /><span>{title}</span></span>
    {#snippet enlarged()}
      {#if effect.code}<Enlarged code={effect.code} {notes} />{:else}{@render notes()}{/if}
    {/snippet}
  </Piece>
  <Tag thing={effectThing(effect.ability)} always />
</div>

<style>
  div {
    --piece-radius: 10px;
    --tag-top: -4px;
    position: relative;
    min-width: 2.2rem;
    height: 20px;
  }

  .effect {
    display: flex;
    height: 100%;
    align-items: center;
    gap: 2px;
    padding-inline: 5px;
    border: 1px dashed var(--gold-deep);
    border-radius: inherit;
    background: var(--panel);
    font: italic var(--text-xs) var(--book);
  }

  .effect span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
