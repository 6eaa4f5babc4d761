<script lang="ts">
  import Trash from "~icons/lucide/trash-2";
  import Warning from "~icons/lucide/triangle-alert";
  import Upload from "~icons/lucide/upload";
  import type { DeckEntry } from "../../wire";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import Hint from "../ui/Hint.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { DeckShelf } from "./shelf.svelte";

  interface Props {
    shelf: DeckShelf;
    value: string;
    /** The extension of the files that can be loaded, if any can. */
    accept?: string;
    summary: (deck: DeckEntry) => string;
  }

  let { shelf, value = $bindable(), accept, summary }: Props = $props();
  const deck = $derived(shelf.find(value));

  async function upload(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    input.value = ""; // so that the same file, once mended, can be chosen again
    if (file) value = (await shelf.upload(file)).id;
  }

  async function remove(): Promise<void> {
    await shelf.remove(value);
    value = shelf.decks[0]?.id ?? "";
  }
</script>

{#snippet problems()}
  <ul>
    {#each deck?.report.problems ?? [] as problem (problem)}<li>{local(problem)}</li>{/each}
  </ul>
{/snippet}

<div class="picker">
  <select aria-label={t("ui-deck")} bind:value>
    {#each shelf.decks as each (each.id)}<option value={each.id}>{local(each.name)}</option>{/each}
  </select>
  <div class="about">
    {#if deck}
      <p>{summary(deck)}</p>
      {#if !deck.report.legal}
        <Hint hint={problems}><span class="mark"><Warning /> {t("ui-not-legal")}</span></Hint>
      {/if}
    {/if}
  </div>
  {#if deck?.uploaded}
    <IconButton Icon={Trash} label={t("ui-delete-deck")} onclick={() => attempt(remove)} />
  {/if}
  {#if accept}<label class="button">
      <Upload />
      {t("ui-upload-deck", { extension: accept })}
      <input
        class="unseen"
        type="file"
        {accept}
        onchange={({ currentTarget }) => attempt(() => upload(currentTarget))}
      />
    </label>{/if}
  {#if deck && !deck.report.playable}<div class="unplayable" role="alert">{@render problems()}</div>{/if}
</div>

<style>
  .picker {
    display: flex;
    min-width: 0;
    flex: 1;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-2);
  }

  select {
    width: 14rem;
    text-overflow: ellipsis;
    flex: none;
  }

  .about {
    display: grid;
    min-height: var(--control);
    flex: 1;
    place-content: center start;
    justify-items: start;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .mark {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--gold);
  }

  .unplayable {
    width: 100%;
    color: var(--bad);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  label {
    position: relative;
    flex: none;
    font-size: var(--text-s);
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--text);
  }
</style>
