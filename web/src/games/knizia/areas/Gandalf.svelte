<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Emblem from "../pieces/Emblem.svelte";
  import Enlarged from "../pieces/Enlarged.svelte";
  import Plain from "../pieces/Plain.svelte";
  import { GANDALFS_CARDS, GANDALFS_PRICE, textOf } from "../view";
  import { whyNot } from "../wording";

  const { left }: { left: string[] } = $props();
  const session = getSession();
</script>

<ul aria-label="Gandalf">
  <li class="wizard">
    <Plain id="gandalf" label={t("knizia-ui-gandalf", { price: GANDALFS_PRICE })} help={whyNot(session, "gandalf")}>
      <span class="face"><Emblem of="wizard" /><small>{GANDALFS_PRICE}<Emblem of="shield" /></small></span>
    </Plain>
  </li>
  {#each GANDALFS_CARDS as id (id)}
    {const name = $derived(session.words.term(id))}
    {const note = $derived(left.includes(id) ? undefined : t("knizia-ui-used"))}
    <li class={{ used: note }}>
      <Piece id="gift:{id}" label="{name}. {note ?? textOf(session, id)}">
        <span class="face"><Emblem of={id} /><small class="name">{name}</small></span>
        {#snippet enlarged()}<Enlarged {id} note={note ?? whyNot(session, id)} />{/snippet}
      </Piece>
    </li>
  {/each}
</ul>

<style>
  ul {
    --piece-radius: 5px;
    display: flex;
    min-width: 0;
    height: 100%;
    flex: 0 1 23.5rem;
    gap: var(--space-1);
  }

  li {
    min-width: 0;
    flex: 1 1 auto;
  }

  .face {
    display: grid;
    height: 100%;
    grid-template-columns: minmax(0, auto);
    place-content: center;
    justify-items: center;
    gap: 2px;
    padding-inline: 2px;
    overflow: hidden;
    border: 1px solid var(--text-soft);
    border-radius: inherit;
    background: var(--grain), radial-gradient(at 50% 30%, var(--blue), var(--dusk) 85%);
    font-size: 1.625rem;
  }

  .wizard {
    flex: 0 0 3rem;
  }

  .wizard .face {
    background: var(--grain), var(--parchment);
    color: var(--dusk);
    font-size: 2rem;
  }

  small {
    display: flex;
    font: 700 0.6875rem / 1 var(--plain);
  }

  .name {
    display: block;
    max-width: 100%;
    overflow: hidden;
    line-height: 1.2;
    text-overflow: ellipsis;
  }

  .used {
    opacity: 0.3;
  }

  .used small {
    text-decoration: line-through;
  }
</style>
