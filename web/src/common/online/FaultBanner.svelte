<script lang="ts">
  import Download from "~icons/lucide/download";
  import Close from "~icons/lucide/x";
  import type { Snapshot } from "../../wire";
  import { api } from "../api";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { getSession } from "../table/session.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Banner from "./Banner.svelte";

  const session = getSession();
  let dismissed = $state.raw<Snapshot>();

  async function saveReport(): Promise<void> {
    const { tableId } = session.connection;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await api.report(tableId));
    link.download = `westmarch-fault-${tableId}.json`;
    link.click();
    URL.revokeObjectURL(link.href);
  }
</script>

{#if dismissed !== session.snapshot}
  <Banner label={t("online-ui-fault")} text={t("online-ui-fault-text")} detail={t("online-ui-fault-help")}>
    {#if !session.spectating}
      <button class="button" onclick={() => attempt(saveReport)}><Download /> {t("online-ui-save-report")}</button>
    {/if}
    <IconButton Icon={Close} label={t("ui-close")} onclick={() => (dismissed = session.snapshot)} />
  </Banner>
{/if}
