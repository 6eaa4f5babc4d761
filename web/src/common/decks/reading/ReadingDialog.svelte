<!-- @component Takes a list, shows what was made of it, and lets it be mended before it is accepted. -->
<script lang="ts">
  import Pencil from "~icons/lucide/pencil";
  import { local, t } from "../../language.svelte";
  import { attempt } from "../../notice.svelte";
  import Modal from "../../ui/Modal.svelte";
  import { total } from "../pool";
  import Verdict from "../Verdict.svelte";
  import type { Intake } from "./intake.svelte";
  import Lines from "./Lines.svelte";
  import ListField from "./ListField.svelte";

  interface Props {
    intake: Intake;
    accept: string;
    /** Whether only a deck that a table will take can be accepted. */
    toPlay?: boolean;
    onaccept: () => Promise<void>;
    onclose: () => void;
  }

  const { intake, accept, toPlay = false, onaccept, onclose }: Props = $props();

  let editing = $state(false);
  let accepting = $state(false);
  const doubts = $derived(intake.doubts.length);

  async function confirm(): Promise<void> {
    accepting = true;
    await attempt(onaccept);
    accepting = false;
  }
</script>

<Modal title={intake.read ? local(intake.read.reading.deck.name) : t("builder-bring")} {onclose}>
  <div class="reading">
    {#if !intake.read || editing}
      <ListField {intake} rows={16} onread={() => (editing = false)} />
    {:else}
      {const { deck, legal, playable } = $derived(intake.read.reading)}
      <p role="status">
        {t("builder-cards-read", { count: total(deck.cards) })}
        {#if doubts}<b>{t("builder-doubts", { count: doubts })}</b>{:else}<Verdict {legal} {playable} />{/if}
      </p>
      <Lines {intake} read={intake.read} />
      <footer>
        <button class="button" onclick={() => (editing = true)}><Pencil /> {t("builder-edit-text")}</button>
        <button
          class={["button", { primary: !doubts }]}
          disabled={accepting || intake.busy || (toPlay && !playable)}
          onclick={confirm}
        >
          {doubts && !toPlay ? t("builder-save-without", { count: doubts }) : accept}
        </button>
      </footer>
    {/if}
  </div>
</Modal>

<style>
  .reading {
    display: grid;
    width: min(58rem, 94vw - 44px);
    gap: var(--space-3);
  }

  p,
  footer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  footer {
    justify-content: space-between;
  }

  b {
    color: var(--bad);
  }
</style>
