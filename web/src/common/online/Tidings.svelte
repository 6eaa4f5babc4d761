<!-- @component What happens to the table rather than in the game, over the title, where it hides no card or tool. -->
<script lang="ts">
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import Banner from "./Banner.svelte";
  import FaultBanner from "./FaultBanner.svelte";
  import ProposalBanner from "./ProposalBanner.svelte";

  const { withProposal }: { withProposal: boolean } = $props();
  const session = getSession();

  const DECLINED_MS = 6000;
  const { proposal, fault } = $derived(session.snapshot);
  let declined = $state(false);
  let before = session.snapshot;

  // A proposal that ends with the game just as it was has been refused, or withdrawn.
  $effect(() => {
    const now = session.snapshot;
    const unchanged = () => !now.rematch && JSON.stringify(now.view) === JSON.stringify(before.view);
    declined = Boolean(before.proposal) && !now.proposal && unchanged();
    before = now;
    const timer = setTimeout(() => (declined = false), DECLINED_MS);
    return () => clearTimeout(timer);
  });
</script>

<div>
  {#if session.connection.status === "dropped"}<p class="bubble" role="alert">{t("ui-reconnecting")}</p>{/if}
  {#if fault}<FaultBanner />{/if}
  {#if proposal && withProposal}<ProposalBanner {proposal} />{/if}
  {#if declined}<Banner label={t("online-ui-proposal")} text={t("online-ui-declined")} />{/if}
</div>

<style>
  div {
    position: absolute;
    z-index: calc(var(--layer-dialog) - 1);
    top: 2px;
    left: var(--control);
    display: grid;
    width: max-content;
    max-width: max(20rem, 100% - 25rem);
    justify-items: start;
    gap: var(--space-2);
  }
</style>
