<script lang="ts">
  import Pencil from "~icons/lucide/pencil";
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import CorrectionDialog from "./CorrectionDialog.svelte";

  /** `onsent` is called once a correction has been made, or put to the other players. */
  const { onsent }: { onsent?: () => void } = $props();
  const session = getSession();
  let open = $state(false);

  function sent(): void {
    open = false;
    onsent?.();
  }
</script>

{#if !session.spectating && !session.view.result}
  <div>
    <button class="button" onclick={() => (open = true)}><Pencil />{t("correction-ui-open")}</button>
    <small>{t(session.snapshot.corrected ? "correction-ui-corrected" : "correction-ui-open-help")}</small>
  </div>
  {#if open}<CorrectionDialog onclose={() => (open = false)} onsent={sent} />{/if}
{:else if session.snapshot.corrected}
  <small>{t("correction-ui-corrected")}</small>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
