<!-- @component A ready-made deck, or a list that goes to the table alone and never to the host's shelf. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import type { DeckEntry, DeckFile, Glossary } from "../../wire";
  import { api } from "../api";
  import BringButtons from "../decks/reading/BringButtons.svelte";
  import type { Desk } from "../decks/reading/desks";
  import { Intake } from "../decks/reading/intake.svelte";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";

  interface Props {
    game: GameClient;
    desk: Desk;
    decks: DeckEntry[];
    value: string | DeckFile | undefined;
  }

  let { game, desk, decks, value = $bindable() }: Props = $props();
  const id = $props.id();
  let file = $state.raw<DeckFile>();
  let terms = $state.raw<Glossary["terms"]>({});

  const deck = $derived(decks.find((deck) => deck.id === value));

  onMount(() => attempt(async () => ({ terms } = await api.glossary(game.id))));

  const intake = new Intake(untrack(() => desk));

  async function onbrought(): Promise<void> {
    value = file = await intake.asFile();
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
  <BringButtons {intake} {onbrought} />
  <p>{deck ? game.decks?.summary(deck, terms) : t("online-ui-deck-file-help")}</p>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
  }

  .caption,
  p {
    grid-column: 1 / -1;
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
