<!-- @component A ready-made deck, or a file that goes to the table alone and never to the host's shelf. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Upload from "~icons/lucide/upload";
  import type { DeckEntry, DeckFile, Glossary } from "../../wire";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";

  interface Props {
    game: GameClient;
    decks: DeckEntry[];
    value: string | DeckFile | undefined;
  }

  let { game, decks, value = $bindable() }: Props = $props();
  const id = $props.id();
  let file = $state.raw<DeckFile>();
  let terms = $state.raw<Glossary["terms"]>({});

  const deck = $derived(decks.find((deck) => deck.id === value));

  onMount(() => attempt(async () => ({ terms } = await api.glossary(game.id))));

  function load(input: HTMLInputElement): void {
    const chosen = input.files?.[0];
    if (!chosen) return;
    const reader = new FileReader();
    reader.onload = () => (value = file = { name: chosen.name, content: String(reader.result).split(",")[1] ?? "" });
    reader.readAsDataURL(chosen);
    input.value = ""; // so that the same file, once mended, can be chosen again
  }
</script>

<div>
  <label class="caption" for={id}>{t("online-ui-your-deck")}</label>
  <select {id} bind:value>
    {#each decks.filter(({ report }) => report.playable) as each (each.id)}
      <option value={each.id}>{local(each.name)}</option>
    {/each}
    {#if file}<option value={file}>{file.name}</option>{/if}
  </select>
  {#if game.decks?.extension}
    <label class="button">
      <Upload />
      {t("ui-upload-deck", { extension: game.decks.extension })}
      <input class="unseen" type="file" accept={game.decks.extension} onchange={(event) => load(event.currentTarget)} />
    </label>
  {/if}
  <p>{deck ? game.decks?.summary(deck, terms) : t("online-ui-deck-file-help")}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    row-gap: var(--space-1);
  }

  .caption,
  p {
    grid-column: 1 / -1;
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  .button {
    position: relative;
    margin-left: var(--space-2);
    font-size: var(--text-s);
  }

  .button:has(:focus-visible) {
    outline: 2px solid var(--text);
  }
</style>
