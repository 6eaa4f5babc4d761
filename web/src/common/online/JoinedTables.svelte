<!-- @component The online tables to which this browser holds a key. -->
<script lang="ts">
  import type { Gathering } from "../../wire";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import TableRow from "../lobby/TableRow.svelte";
  import { seatName } from "../seats";
  import { ownNames, tryKey } from "./admission";
  import { keyFor, tablesWithKeys } from "./keys";

  const { games }: { games: GameClient[] } = $props();

  const found = Promise.all(
    tablesWithKeys().map(async (id) => {
      const table = await tryKey(id, keyFor(id));
      return table ? [{ id, table }] : [];
    }),
  );

  function details(table: Gathering): string[] {
    const game = games.find(({ id }) => id === table.game);
    const names = table.seats.map(({ seat }, index) => (seat.open ? t("online-ui-open-seat") : seatName(seat, index)));
    return [game ? t(game.title) : table.game, names.join(", ")];
  }
</script>

<section>
  <h2 class="caption">{t("online-ui-your-tables")}</h2>
  {#await found then tables}
    <ul>
      {#each tables.flat() as { id, table } (id)}
        <TableRow title={local(table.title)} details={details(table)}>
          <a class="button" href="/table/{id}">{t(ownNames(table).length ? "ui-resume" : "online-ui-watch")}</a>
        </TableRow>
      {:else}
        <li>{t("online-ui-no-tables")}</li>
      {/each}
    </ul>
  {:catch}
    <p>{t("ui-unreachable")}</p>
  {/await}
</section>

<style>
  section,
  ul {
    display: grid;
    gap: var(--space-2);
  }
</style>
