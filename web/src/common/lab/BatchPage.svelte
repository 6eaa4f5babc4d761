<script lang="ts">
  import Download from "~icons/lucide/download";
  import type { BatchReport } from "../../wire";
  import { t } from "../language.svelte";
  import { attempt, explain, Refused } from "../notice.svelte";
  import { go } from "../route.svelte";
  import Spinner from "../ui/Spinner.svelte";
  import { isLive, stateOf, titleOf } from "./batches";
  import ReportView from "./ReportView.svelte";
  import { lab } from "./requests";
  import SaveSwap from "./SaveSwap.svelte";

  const { id }: { id: string } = $props();

  const REFRESH_MS = 500;
  let followed = $state.raw<BatchReport>();
  let problem = $state.raw<unknown>();
  let number = $state<number | null>(1);
  /** The game that the bot is playing again, which takes a search bot a while. */
  let replaying = $state<string>();
  let busy = $state(false);

  /** An answer that was overtaken by the batch's end is dropped. */
  function show(answer: BatchReport): void {
    problem = undefined;
    if (!followed || isLive(followed.batch)) followed = answer;
  }

  $effect(() => {
    let left = false;
    async function follow(): Promise<void> {
      if (left) return;
      await lab.follow(id).then(show, (failure) => (problem = failure));
      const goesOn = problem ? !(problem instanceof Refused) : followed && isLive(followed.batch);
      if (goesOn) setTimeout(follow, REFRESH_MS);
    }
    void follow();
    return () => (left = true);
  });

  async function whileBusy(work: () => Promise<unknown>): Promise<void> {
    busy = true;
    await attempt(work);
    busy = false;
    replaying = undefined;
  }

  function open(how: "watch" | "play", index: number, deck: number): Promise<void> {
    return whileBusy(async () => {
      replaying = how === "watch" ? `${index}/${deck}` : undefined;
      const { table, seat } = await lab[how](id, { index, deck: deck ? 1 : 0 });
      go(how === "watch" ? `/replay/${table}?seat=${seat}&batch=${id}` : `/table/${table}`);
    });
  }
</script>

{#snippet gameActions(index: number, deck: number)}
  {#if replaying === `${index}/${deck}`}<Spinner /><span class="lab-note" role="status">
      {t("lab-ui-replaying")}
    </span>{/if}
  <button class="button" disabled={busy} onclick={() => open("watch", index, deck)}>{t("lab-ui-watch")}</button>
  <button class="button" disabled={busy} onclick={() => open("play", index, deck)}>{t("lab-ui-play")}</button>
{/snippet}

<div class="lab-row">
  <h1>{followed ? titleOf(followed.batch.decks) : t("lab-ui-title")}</h1>
  {#each followed?.report ? ["html", "csv", "json"] : [] as kind (kind)}
    <button
      class="button"
      aria-label={t("lab-ui-download", { kind: kind.toUpperCase() })}
      onclick={() => attempt(() => lab.download(id, kind))}
    >
      <Download />
      {kind.toUpperCase()}
    </button>
  {/each}
  <a class="button" href="/lab{followed ? `?game=${followed.batch.game}` : ''}">{t("lab-ui-back")}</a>
</div>
{#if problem}<p class="lab-section panel" role="alert">{explain(problem)}</p>{/if}
{#if followed}
  {const { batch, report } = $derived(followed)}
  <div class="lab-row">
    <!-- Only the end is announced: the count changes twice a second. -->
    <p role="status">{isLive(batch) ? "" : stateOf(batch)}</p>
    {#if isLive(batch)}
      <progress aria-labelledby="progress" max={batch.total} value={batch.done}></progress>
      <p id="progress">{stateOf(batch)}</p>
      <button class="button" disabled={busy} onclick={() => whileBusy(() => lab.cancel(id).then(show))}>
        {t("lab-ui-cancel")}
      </button>
    {/if}
  </div>
  {#if report?.done}
    <ReportView {report} {gameActions}>
      {#snippet gamePicker(deck)}
        <div class="lab-row">
          <label class="lab-row">
            {t("lab-ui-game-number", { most: report.experiment.games ?? 0 })}
            <input type="number" min="1" max={report.experiment.games} bind:value={number} />
          </label>
          {@render gameActions(Math.round(number ?? 0) - 1, deck)}
        </div>
      {/snippet}
      {#snippet swapActions(swap)}<SaveSwap experiment={report.experiment} {swap} />{/snippet}
    </ReportView>
  {/if}
{/if}

<style>
  progress {
    flex: 1;
    accent-color: var(--gold);
    color-scheme: dark;
  }

  p {
    font-variant-numeric: tabular-nums;
  }

  label {
    flex: 1;
  }
</style>
