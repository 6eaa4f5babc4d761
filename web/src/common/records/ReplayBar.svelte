<!-- @component In a replay, takes the decision bar's place: what was asked then, and the way to other positions. -->
<script lang="ts">
  import First from "~icons/lucide/chevron-first";
  import Last from "~icons/lucide/chevron-last";
  import Previous from "~icons/lucide/chevron-left";
  import { t } from "../language.svelte";
  import { isForTable } from "../table/keyboard";
  import Sentence from "../table/Sentence.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { ReplaySession } from "./replay.svelte";

  const { session, phase }: { session: ReplaySession; phase: string } = $props();

  const { reel } = $derived(session);
  const { decision, result, seat } = $derived(session.view);
  const { last } = $derived(reel.moment);
  const seats = $derived(session.snapshot.mine ?? []);
  const place = $derived(t("records-ui-position", { number: reel.wanted + 1, count: last + 1 }));
  /** A game between bots comes from the lab. */
  const batch = new URLSearchParams(location.search).get("batch") ?? "";

  const KEYS: Record<string, () => void> = {
    " ": () => reel.next(),
    ArrowRight: () => reel.next(),
    ArrowLeft: () => reel.goTo(reel.wanted - 1),
    Home: () => reel.goTo(0),
    End: () => reel.goTo(last),
  };

  function onkey(event: KeyboardEvent): void {
    const move = KEYS[event.key];
    if (!move || !isForTable(event)) return;
    event.preventDefault();
    if (event.type === "keydown") move();
  }
</script>

<svelte:window onkeydowncapture={onkey} onkeyupcapture={onkey} />

<section aria-label={t("records-ui-replay")}>
  <div class="question" aria-live="polite" aria-atomic="true">
    <p class="caption">
      {#if decision}<b>{session.seatName(decision.seat)}</b> ·{/if}
      {phase}
    </p>
    <p class="prompt">
      {#if decision}<Sentence entry={decision.prompt} />{:else if result}<Sentence entry={result.reason} />{/if}
    </p>
  </div>
  {#if seats.length > 1}
    <select aria-label={t("records-ui-seen-by")} bind:value={() => seat, (other) => reel.goTo(reel.wanted, other)}>
      {#each seats as each (each)}<option value={each}>{session.seatName(each)}</option>{/each}
    </select>
  {/if}
  <IconButton Icon={First} label={t("records-ui-first")} shortcut="Home" onclick={() => reel.goTo(0)} />
  <IconButton Icon={Previous} label={t("records-ui-previous")} onclick={() => reel.goTo(reel.wanted - 1)} />
  <label>
    <span class="caption">{place}</span>
    <input type="range" max={last} aria-valuetext={place} bind:value={() => reel.wanted, (to) => reel.goTo(to)} />
  </label>
  <IconButton Icon={Last} label={t("records-ui-last")} shortcut="End" onclick={() => reel.goTo(last)} />
  {#if reel.wanted < last}
    <button class="button primary" aria-keyshortcuts="Space" onclick={() => reel.next()}>
      {t("records-ui-next")}
    </button>
  {:else if session.snapshot.seats.every(({ bot }) => bot)}
    <a class="button primary" href="/lab/{encodeURIComponent(batch)}">{t("lab-ui-back")}</a>
  {:else}
    <a class="button primary" href="/table/{reel.tableId}">{t("records-ui-result")}</a>
  {/if}
</section>

<style>
  section {
    display: flex;
    min-height: 58px;
    align-items: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border-block: 1px solid var(--gold-deep);
    background: linear-gradient(var(--panel-raised), var(--panel));
    box-shadow: var(--lift);
  }

  .question {
    min-width: 0;
    flex: 1;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--gold);
  }

  .prompt {
    font: 500 var(--text-l) / 1.05 var(--book);
    font-variant-numeric: lining-nums;
  }

  select {
    max-width: 8rem;
    text-overflow: ellipsis;
  }

  label {
    display: grid;
    width: clamp(8rem, 14vw, 16rem);
    flex: none;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  input {
    height: 24px;
    margin: 0;
    outline-offset: -1px;
  }

  .primary {
    width: 7rem;
    min-height: 44px;
    flex: none;
  }
</style>
