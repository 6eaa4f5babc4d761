<script lang="ts">
  import Trash from "~icons/lucide/trash-2";
  import type { TableEntry } from "../../wire";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { language, local, t } from "../language.svelte";
  import { attempt, notice } from "../notice.svelte";
  import { forgetKey } from "../online/keys";
  import IconButton from "../ui/IconButton.svelte";
  import Modal from "../ui/Modal.svelte";
  import TableRow from "./TableRow.svelte";

  const { games }: { games: GameClient[] } = $props();

  let tables = $state.raw<TableEntry[]>([]);
  let doomed = $state.raw<TableEntry>();
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }));
  const shelves = $derived([
    { title: "ui-unfinished", open: "ui-resume", tables: tables.filter((table) => !table.finished) },
    { title: "ui-finished", open: "ui-review", tables: tables.filter((table) => table.finished) },
  ]);

  api.tables().then(
    (listed) => (tables = listed),
    (problem) => (notice.problem = problem),
  );

  function details(table: TableEntry): string[] {
    const game = games.find(({ id }) => id === table.game);
    return [
      game ? t(game.title) : table.game,
      ...(table.invitation ? [t("online-ui-online")] : []),
      table.gathering ? t("online-ui-gathering") : t("ui-turn", { turn: table.turn }),
      dates.format(new Date(table.updated)),
    ];
  }

  function address({ id, key, invitation }: TableEntry): string {
    return invitation ? `/table/${id}#${key ?? invitation}` : `/table/${id}`;
  }

  async function remove({ id }: TableEntry): Promise<void> {
    doomed = undefined;
    await api.deleteTable(id);
    forgetKey(id);
    tables = tables.filter((table) => table.id !== id);
  }
</script>

{#each shelves.filter((shelf) => shelf.tables.length) as shelf (shelf.title)}
  <section>
    <h2 class="caption">{t(shelf.title)}</h2>
    <ul>
      {#each shelf.tables as table (table.id)}
        <TableRow title={local(table.title)} details={details(table)}>
          <a class="button" href={address(table)}>{t(shelf.open)}</a>
          <IconButton Icon={Trash} label={t("ui-delete-game")} onclick={() => (doomed = table)} />
        </TableRow>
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
</style>
