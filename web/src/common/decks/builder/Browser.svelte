<!-- @component Finds cards and puts them in the deck. Thousands may match, so the list grows as it is scrolled. -->
<script lang="ts">
  import Boxes from "~icons/lucide/boxes";
  import Clear from "~icons/lucide/filter-x";
  import { local, t } from "../../language.svelte";
  import { search } from "../../library/search";
  import IconButton from "../../ui/IconButton.svelte";
  import { DRAWN, type PoolCard } from "../pool";
  import { getBench } from "./bench.svelte";
  import CardRow from "./CardRow.svelte";
  import FilterBar from "./FilterBar.svelte";
  import { NO_FILTERS, passes } from "./filters";
  import OwnedProducts from "./OwnedProducts.svelte";

  const BATCH = 30;
  const bench = getBench();
  const { pool, shelf, draft } = bench;

  const texts = new Map(shelf.cards.map(({ card, body }) => [card?.id, body]));
  const searchable = pool.cards.map((card) => ({ ...card, body: card.body + (texts.get(card.id) ?? "") }));

  let filters = $state({ ...NO_FILTERS, playable: true, owned: true });
  let target = $state("");
  let choosingProducts = $state(false);

  const matches = $derived(search(searchable, filters.query).map(({ item }) => item));
  const found = $derived(matches.filter((card) => passes(card, filters, bench.owned)));
  let reach = $derived(Math.min(found.length, BATCH));
  let cursor = $derived(found[0]);

  const sectionFor = ({ sections }: PoolCard) => (sections.includes(target) ? target : (sections[0] ?? DRAWN));

  function rewind(list: HTMLElement): void {
    void found;
    list.scrollTop = 0;
  }

  function onscroll({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) reach = Math.min(found.length, reach + BATCH);
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || !cursor) return;
    event.preventDefault();
    cursor = found[found.indexOf(cursor) + step] ?? cursor;
    bench.show(cursor);
    reach = Math.max(reach, found.indexOf(cursor) + 1);
    if (step) return;
    const section = sectionFor(cursor);
    const count = draft.count(cursor.id, section);
    if (event.shiftKey ? count > 0 : count < cursor.limit)
      draft.set(cursor.id, section, count + (event.shiftKey ? -1 : 1));
  }

  $effect(() => {
    if (filters.query) bench.show(found[0]);
  });
</script>

<section class="panel" aria-label={t("builder-cards")}>
  <search>
    <div>
      <input
        type="text"
        aria-label={t("builder-search")}
        placeholder={t("builder-search-keys")}
        maxlength="200"
        autocomplete="off"
        spellcheck="false"
        bind:value={filters.query}
        {onkeydown}
      />
      <IconButton Icon={Clear} label={t("builder-clear")} onclick={() => (filters = { ...NO_FILTERS })} />
      <IconButton Icon={Boxes} label={t("builder-owned")} onclick={() => (choosingProducts = true)} />
    </div>
    <FilterBar bind:filters />
    <div class="switches">
      <label><input type="checkbox" bind:checked={filters.playable} /> {t("builder-playable-only")}</label>
      <label><input type="checkbox" bind:checked={filters.owned} /> {t("builder-owned-only")}</label>
      <span aria-live="polite">{t("builder-found", { count: found.length })}</span>
      <select aria-label={t("builder-target")} bind:value={target}>
        <option value="">{t("builder-usual-place")}</option>
        {#each pool.sections as { id, name } (id)}
          <option value={id}>{t("builder-add-to", { section: local(name) })}</option>
        {/each}
      </select>
    </div>
  </search>
  <div class="found" {onscroll} {@attach rewind}>
    <ul>
      <!-- Rows are kept by place, so that a keystroke changes their words and builds none. -->
      {#each found.slice(0, reach) as card, place (place)}
        <CardRow {card} section={sectionFor(card)} current={card === cursor} />
      {/each}
    </ul>
    {#if !found.length && matches.length}
      <button class="button" onclick={() => (filters = { ...NO_FILTERS, query: filters.query })}>
        {t("builder-show-hidden", { count: matches.length })}
      </button>
    {/if}
  </div>
</section>
{#if choosingProducts}<OwnedProducts onclose={() => (choosingProducts = false)} />{/if}

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    overflow: hidden;
  }

  search {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border-bottom: 1px solid var(--line);
  }

  search > div,
  label {
    display: flex;
    align-items: center;
  }

  [type="text"] {
    flex: 1;
  }

  .switches {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    font-size: var(--text-s);
  }

  label {
    min-height: 2rem;
  }

  span {
    flex: 1;
    color: var(--text-soft);
    white-space: nowrap;
  }

  select {
    width: 9rem;
    height: 2rem;
    padding-inline: var(--space-1);
    text-overflow: ellipsis;
  }

  .found {
    overflow: hidden auto;
    scrollbar-width: thin;
    text-align: center;
  }

  .button {
    margin: var(--space-4);
  }
</style>
