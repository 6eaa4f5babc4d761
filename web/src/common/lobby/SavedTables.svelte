<script lang="ts">
  import Trash from "~icons/lucide/trash-2";
  import type { TableEntry } from "../../wire";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { language, local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Modal from "../ui/Modal.svelte";

  const { games }: { games: GameClient[] } = $props();

  let tables = $state.raw<TableEntry[]>([]);
  let doomed = $state.raw<TableEntry>();
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }));
  const shelves = $derived([
    { title: "ui-unfinished", open: "ui-resume", tables: tables.filter((table) => !table.finished) },
    { title: "ui-finished", open: "ui-review", tables: tables.filter((table) => table.finished) },
  ]);

  attempt(async () => (tables = await api.tables()));

  async function remove({ id }: TableEntry): Promise<void> {
    doomed = undefined;
    await api.deleteTable(id);
    tables = tables.filter((table) => table.id !== id);
  }
</script>

{#each shelves.filter((shelf) => shelf.tables.length) as shelf (shelf.title)}
  <section>
    <h2 class="caption">{t(shelf.title)}</h2>
    <ul>
      {#each shelf.tables as table (table.id)}
        {const game = $derived(games.find((game) => game.id === table.game))}
        <li class="panel">
          <div>
            <h3>{local(table.title)}</h3>
            <p>
              {game ? t(game.title) : table.game} · {t("ui-turn", { turn: table.turn })} ·
              {dates.format(new Date(table.updated))}
            </p>
          </div>
          <a class="button" href="/table/{table.id}">{t(shelf.open)}</a>
          <IconButton Icon={Trash} label={t("ui-delete-game")} onclick={() => (doomed = table)} />
        </li>
      {/each}
    </ul>
  </section>
{/each}

{#if doomed}
  {const table = $derived(doomed)}
  <Modal title={t("ui-delete-game")} onclose={() => (doomed = undefined)}>
    <p>{t("ui-delete-game-warning", { title: local(table.title) })}</p>
    {#snippet actions()}
      <button class="button" onclick={() => attempt(() => remove(table))}>{t("ui-delete")}</button>
      <button class="button primary" onclick={() => (doomed = undefined)}>{t("ui-keep")}</button>
    {/snippet}
  </Modal>
{/if}

<style>
  section,
  ul {
    display: grid;
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  li div {
    flex: 1;
  }

  h3 {
    font-size: var(--text-l);
  }

  li p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
