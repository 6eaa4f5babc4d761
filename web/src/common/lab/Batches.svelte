<script lang="ts">
  import Trash from "~icons/lucide/trash-2";
  import type { Batch } from "../../wire";
  import type { GameClient } from "../game";
  import { language, t } from "../language.svelte";
  import TableRow from "../lobby/TableRow.svelte";
  import { attempt } from "../notice.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Modal from "../ui/Modal.svelte";
  import { isLive, stateOf, titleOf } from "./batches";
  import { percent } from "./figures";
  import { lab } from "./requests";

  const { games }: { games: GameClient[] } = $props();

  const REFRESH_MS = 2000;
  let batches = $state.raw<Batch[]>([]);
  let doomed = $state.raw<Batch>();
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }));

  const load = async () => (batches = await lab.batches());
  attempt(load);

  $effect(() => {
    if (!batches.some(isLive)) return;
    const timer = setInterval(() => load().catch(() => {}), REFRESH_MS);
    return () => clearInterval(timer);
  });

  function details(batch: Batch): string[] {
    const game = games.find(({ id }) => id === batch.game);
    const isRated = batch.win_rate?.of && batch.decks.length === 1;
    return [
      game ? t(game.title) : batch.game,
      ...(batch.swaps ? [t("lab-ui-swaps")] : []),
      stateOf(batch),
      ...(isRated ? [t("lab-ui-rate-won", { rate: percent(batch.win_rate?.rate) })] : []),
      dates.format(new Date(batch.created)),
    ];
  }

  async function remove({ id }: Batch): Promise<void> {
    doomed = undefined;
    await lab.remove(id);
    await load();
  }
</script>

{#if batches.length}
  <section>
    <h2 class="caption">{t("lab-ui-batches")}</h2>
    <ul>
      {#each batches as batch (batch.id)}
        <TableRow title={titleOf(batch.decks)} details={details(batch)}>
          <a class="button" href="/lab/{batch.id}">{t("lab-ui-open")}</a>
          <IconButton Icon={Trash} label={t("lab-ui-delete")} onclick={() => (doomed = batch)} />
        </TableRow>
      {/each}
    </ul>
  </section>
{/if}

{#if doomed}
  {const batch = $derived(doomed)}
  <Modal title={t("lab-ui-delete")} onclose={() => (doomed = undefined)}>
    <p>{t("lab-ui-delete-warning", { title: titleOf(batch.decks) })}</p>
    {#snippet actions()}
      <button class="button" onclick={() => attempt(() => remove(batch))}>{t("ui-delete")}</button>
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
