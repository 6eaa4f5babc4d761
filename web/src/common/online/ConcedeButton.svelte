<script lang="ts">
  import Flag from "~icons/lucide/flag";
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import Modal from "../ui/Modal.svelte";

  const { onconceded }: { onconceded: () => void } = $props();
  const session = getSession();
  let asks = $state(false);

  const warning = $derived(
    session.competitive
      ? t("online-ui-concede-rival", { name: session.seatName(session.view.seat) })
      : t(session.online ? "online-ui-concede-partners" : "online-ui-concede-alone"),
  );
</script>

<button class="button" onclick={() => (asks = true)}><Flag /> {t("online-ui-concede-game")}</button>

{#if asks}
  <Modal title={t("online-ui-concede-game")} onclose={() => (asks = false)}>
    <p>{warning}</p>
    {#snippet actions()}
      <button class="button" onclick={() => session.send({ type: "concede" }) && onconceded()}>
        {t("online-ui-concede")}
      </button>
      <button class="button primary" onclick={() => (asks = false)}>{t("online-ui-play-on")}</button>
    {/snippet}
  </Modal>
{/if}

<style>
  p {
    max-width: 26rem;
    overflow-wrap: anywhere;
  }
</style>
