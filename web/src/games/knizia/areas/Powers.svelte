<!-- @component What could be used at a window, with each text in full, so that nobody has to look one up. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaCard } from "../../../wire";
  import Emblem from "../pieces/Emblem.svelte";
  import Enlarged from "../pieces/Enlarged.svelte";
  import { GANDALFS_CARDS, GANDALFS_PRICE, textOf } from "../view";

  const { hand }: { hand: KniziaCard[] } = $props();
  const session = getSession();

  const powers = $derived(
    [
      ...hand.map(({ id, code }) => ({ id, key: code ?? "", kind: "yellow" })),
      { id: "the-ring", key: "the-ring", kind: "ring" },
      { id: "gandalf", key: "wizard", kind: "gandalf" },
      ...GANDALFS_CARDS.map((key) => ({ id: `gift:${key}`, key, kind: "gandalf" })),
    ].filter(({ id }) => session.optionsOn(id).length || session.held.includes(id)),
  );
</script>

<ul class={{ many: powers.length > 3 }} style:flex-basis="{powers.length * 11.5}rem">
  {#each powers as { id, key, kind } (id)}
    {const name = $derived(id === "gandalf" ? "Gandalf" : session.words.term(key))}
    {const text = $derived(textOf(session, key) ?? t("knizia-ui-gandalf", { price: GANDALFS_PRICE }))}
    <li>
      <Piece {id} label="{name}. {text}">
        <span class={["power", kind]}><b><Emblem of={key} />{name}</b>{text}</span>
        {#snippet enlarged()}
          {#if id === "gandalf"}<p class="bubble">{text}</p>{:else}<Enlarged id={key} />{/if}
        {/snippet}
      </Piece>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    min-width: 0;
    max-width: 55%;
    gap: var(--space-2);
  }

  li {
    min-width: 0;
    flex: 1;
  }

  .power {
    display: block;
    height: 100%;
    padding: var(--space-1) 6px;
    overflow: hidden;
    border-radius: inherit;
    background: var(--grain), var(--dusk);
    font-size: var(--text-s);
    line-height: 1.1;
  }

  .many .power {
    font-size: 0.6875rem;
  }

  .yellow {
    background: var(--grain), var(--gold);
    color: var(--ink);
  }

  .ring {
    background: var(--grain), var(--blood);
  }

  b {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font: 700 var(--text-m) var(--book);
  }
</style>
