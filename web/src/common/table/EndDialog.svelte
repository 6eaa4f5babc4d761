<script lang="ts">
  import type { Snippet } from "svelte";
  import Eye from "~icons/game-icons/burning-eye";
  import Laurels from "~icons/game-icons/laurels-trophy";
  import Scales from "~icons/game-icons/scales";
  import type { Result } from "../../wire";
  import { t } from "../language.svelte";
  import ProposalBanner from "../online/ProposalBanner.svelte";
  import Modal from "../ui/Modal.svelte";
  import { getPresentation } from "./presentation";
  import RevealList from "./RevealList.svelte";
  import { unreadReveals } from "./reveals";
  import { getSession } from "./session.svelte";

  const { result, scores, onclose }: { result: Result; scores: Snippet; onclose: () => void } = $props();
  const session = getSession();
  const { roleOf } = getPresentation();

  const { proposal, rematch, corrected } = $derived(session.snapshot);
  const [winner] = $derived(result.winners);
  const tied = $derived(session.competitive && winner === undefined);
  const impartial = $derived(session.rivalsShareScreen || (session.competitive && session.spectating));
  const named = $derived(impartial && winner !== undefined && session.seatName(winner));
  const won = $derived(Boolean(named) || result.winners.includes(session.view.seat));
  const title = $derived(named ? t("ui-wins", { name: named }) : t(tied ? "ui-tie" : won ? "ui-victory" : "ui-defeat"));
  const Emblem = $derived(tied ? Scales : won ? Laurels : Eye);
  const reveals = $derived(unreadReveals(session.view.log, session.firstUnread, roleOf));
</script>

<Modal {title} {onclose}>
  <div>
    <span class={["emblem", { won: won || tied }]}><Emblem /></span>
    <p class="reason">{session.words.say(result.reason)}</p>
    {@render scores()}
    {#if session.snapshot.undid_reveal}<p class="note">{t("ui-undid-reveal")}</p>{/if}
    {#if session.snapshot.hinted}<p class="note">{t("ui-hinted")}</p>{/if}
    {#if corrected}<p class="note">{t("online-ui-corrected-help")}</p>{/if}
    {#if proposal}<ProposalBanner {proposal} />{/if}
    {#if reveals.length}<RevealList {reveals} wrap />{/if}
  </div>
  {#snippet actions()}
    <a class="button" href="/">{t("ui-home")}</a>
    {#if !session.online}<a class="button" href="/new/{session.view.game}">{t("ui-new-game")}</a>{/if}
    <a class="button" href="/replay/{session.connection.tableId}">{t("records-ui-step-through")}</a>
    {#if rematch}
      <a class="button" href="/table/{rematch}">{t("online-ui-to-rematch")}</a>
    {:else if session.live && !session.spectating && !proposal}
      <button class="button" onclick={() => session.send({ type: "rematch" })}>{t("online-ui-rematch")}</button>
    {/if}
    <button class="button primary" onclick={onclose}>{t("ui-see-table")}</button>
  {/snippet}
</Modal>

<style>
  div {
    display: grid;
    max-width: 42rem;
    justify-items: center;
    gap: var(--space-3);
  }

  .emblem {
    color: var(--bad);
    font-size: 5rem;
    line-height: 0;
  }

  .won {
    color: var(--gold);
  }

  .reason {
    font: italic var(--text-l) var(--book);
    text-align: center;
  }

  .note {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
