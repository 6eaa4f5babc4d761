<!-- @component The saved and the ready-made decks of each game, and the way to bring another. -->
<script lang="ts">
  import { onMount } from "svelte";
  import Plus from "~icons/lucide/plus";
  import Undo from "~icons/lucide/undo-2";
  import type { Glossary, SavedDeck } from "../../wire";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import Page from "../lobby/Page.svelte";
  import { attempt } from "../notice.svelte";
  import { go } from "../route.svelte";
  import Modal from "../ui/Modal.svelte";
  import DeckRow from "./DeckRow.svelte";
  import { hostsDesk } from "./reading/desks";
  import { Intake } from "./reading/intake.svelte";
  import ListField from "./reading/ListField.svelte";
  import ReadingDialog from "./reading/ReadingDialog.svelte";
  import RememberedPicks from "./RememberedPicks.svelte";
  import { decksApi, pages } from "./requests";

  const { games }: { games: GameClient[] } = $props();

  const cardGames = $derived(games.filter((game) => game.decks));
  const intake = new Intake(hostsDesk());
  const terms = $state<Record<string, Glossary["terms"]>>({});
  let decks = $state.raw<SavedDeck[]>([]);
  let deleted = $state.raw<SavedDeck[]>([]);
  let renaming = $state<{ deck: SavedDeck; name: string }>();

  const change = (request: () => Promise<unknown>) =>
    attempt(async () => {
      await request();
      decks = await decksApi.all();
    });

  onMount(() =>
    attempt(async () => {
      decks = await decksApi.all();
      for (const { id } of cardGames) terms[id] = (await api.glossary(id)).terms;
    }),
  );

  async function remove(deck: SavedDeck): Promise<void> {
    await decksApi.remove(deck);
    deleted = [...deleted, deck];
  }

  async function restore(deck: SavedDeck): Promise<void> {
    await decksApi.save(deck.game, { name: local(deck.name), cards: deck.cards });
    deleted = deleted.filter((each) => each !== deck);
  }

  function rename(event: SubmitEvent, deck: SavedDeck, name: string): void {
    event.preventDefault();
    change(async () => {
      await decksApi.rename(deck, name.trim());
      renaming = undefined;
    });
  }
</script>

<Page>
  <h1>{t("builder-decks")}</h1>
  <section class="panel bring">
    <h2 class="caption">{t("builder-bring")}</h2>
    {#if !intake.read}<ListField {intake} rows={3} />{/if}
  </section>
  {#each cardGames as game (game.id)}
    <section>
      <header>
        <h2>{t(game.title)}</h2>
        <a class="button" href={pages.builder({ game: game.id, id: "new" })}><Plus /> {t("builder-new")}</a>
      </header>
      {#each deleted.filter((deck) => deck.game === game.id) as deck (deck)}
        <div class="deleted">
          <p role="status">{t("builder-deleted", { deck: local(deck.name) })}</p>
          <button class="button" onclick={() => change(() => restore(deck))}><Undo /> {t("builder-restore")}</button>
        </div>
      {/each}
      {#each [false, true] as readyMade (readyMade)}
        {const listed = $derived(decks.filter((deck) => deck.game === game.id && deck.ready_made === readyMade))}
        {#if listed.length}
          <h3 class="caption">{t(readyMade ? "builder-ready-made" : "builder-yours")}</h3>
          <ul>
            {#each listed as deck (deck.id)}
              <DeckRow
                {deck}
                summary={game.decks?.summary({ ...deck, uploaded: !deck.ready_made }, terms[game.id] ?? {}) ?? ""}
                oncopy={() => change(() => decksApi.copy(deck))}
                onrename={() => (renaming = { deck, name: local(deck.name) })}
                ondelete={() => change(() => remove(deck))}
              />
            {/each}
          </ul>
        {/if}
      {/each}
      {#key intake.settled}<RememberedPicks game={game.id} />{/key}
    </section>
  {/each}
</Page>

{#if intake.read}
  <ReadingDialog
    {intake}
    accept={t("builder-save")}
    onaccept={async () => go(pages.builder(await intake.save()))}
    onclose={() => intake.putAway()}
  />
{/if}

{#if renaming}
  {const open = $derived(renaming)}
  <Modal title={t("builder-rename")} onclose={() => (renaming = undefined)}>
    <form onsubmit={(event) => rename(event, open.deck, open.name)}>
      <input type="text" required maxlength="100" aria-label={t("builder-name")} bind:value={open.name} />
      <button class="button primary">{t("builder-rename")}</button>
    </form>
  </Modal>
{/if}

<style>
  h1,
  header h2 {
    font-size: var(--text-xl);
    line-height: 1.1;
  }

  header h2 {
    color: var(--gold);
  }

  section,
  ul {
    display: grid;
    gap: var(--space-2);
  }

  .bring {
    padding: var(--space-3) var(--space-4);
  }

  header,
  form,
  .deleted {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  .deleted {
    position: sticky;
    z-index: 1;
    top: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
    border: 1px dashed var(--gold);
    border-radius: var(--radius);
    background: var(--panel);
    overflow-wrap: anywhere;
  }

  input {
    flex: 1;
  }
</style>
