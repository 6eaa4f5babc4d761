<!-- @component A card that was found, with a button for each number of copies. -->
<script lang="ts">
  import { local, t } from "../../language.svelte";
  import { describe, type PoolCard } from "../pool";
  import { getBench } from "./bench.svelte";
  import Pip from "./Pip.svelte";
  import Stepper from "./Stepper.svelte";

  const { card, section, current }: { card: PoolCard; section: string; current: boolean } = $props();

  const MOST_BUTTONS = 3;
  const bench = getBench();
  const group = $props.id();
  const count = $derived(bench.draft.count(card.id, section));
  const show = () => bench.show(card);
</script>

<li
  class={{ current }}
  onpointermove={show}
  onfocusin={show}
  {@attach (row) => void (current && row.previousElementSibling && row.scrollIntoView({ block: "nearest" }))}
>
  <button onclick={show}>
    <Pip {card} />
    <span class="about">
      <span class="name">
        {local(card.name)}
        {#if !card.playable}<i>{t("library-ui-unplayable")}</i>{/if}
      </span>
      <small>{describe(bench.pool, card)}</small>
    </span>
  </button>
  {#if Math.max(card.limit, count) > MOST_BUTTONS}
    <Stepper entry={{ id: card.id, section, count }} name={local(card.name)} />
  {:else}
    <div role="radiogroup" aria-label={t("builder-copies", { card: local(card.name) })}>
      {#each { length: Math.max(card.limit, count) + 1 }, copies (copies)}
        <label class={{ some: copies }}>
          <input
            type="radio"
            name={group}
            checked={copies === count}
            onchange={() => bench.draft.set(card.id, section, copies)}
          />
          {copies}
        </label>
      {/each}
    </div>
  {/if}
</li>

<style>
  li,
  button,
  div {
    display: flex;
    align-items: center;
  }

  li {
    padding-inline: var(--space-2);
  }

  li:hover {
    background: var(--panel-raised);
  }

  :global(section:has([type="text"]:focus)) .current {
    background: var(--panel-raised);
    box-shadow: inset 3px 0 var(--gold);
  }

  button {
    min-width: 0;
    height: 2.625rem;
    flex: 1;
    gap: var(--space-2);
    outline-offset: -2px;
    text-align: start;
  }

  .about {
    display: grid;
    line-height: 1.2;
  }

  .name,
  small {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  i,
  small {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }

  div {
    gap: 2px;
  }

  label {
    position: relative;
    display: grid;
    width: 2rem;
    height: 2rem;
    place-items: center;
    border-radius: var(--space-1);
    background: var(--table);
    color: var(--text-soft);
  }

  input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .some:has(:checked) {
    background: var(--gold);
    color: var(--ink);
    font-weight: 700;
  }
</style>
