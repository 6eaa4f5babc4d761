<!-- @component At an online table: how to be called, the invitation, and the seat's own key. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "../api";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import type { Connection } from "../table/connection.svelte";
  import { getSession } from "../table/session.svelte";
  import ShareLink from "./ShareLink.svelte";
  import { canNotify, setSignal, signals } from "./signals.svelte";
  import Switch from "./Switch.svelte";

  const { connection }: { connection: Connection } = $props();
  const session = getSession();

  const id = $derived(connection.tableId);
  let invitation = $state<string>();
  let replaced = $state(false);

  onMount(() => attempt(async () => ({ invitation } = await api.gathering(id, connection.key))));

  async function replaceKey(): Promise<void> {
    await connection.replaceKey();
    replaced = true;
  }
</script>

{#if !session.spectating}
  <Switch
    name={t("online-ui-sound")}
    help={t("online-ui-sound-help")}
    bind:checked={() => signals.sound, (on) => setSignal("sound", on)}
  />
  <Switch
    name={t("online-ui-notification")}
    help={t(canNotify ? "online-ui-notification-help" : "online-ui-notification-unavailable")}
    disabled={!canNotify}
    bind:checked={() => signals.notification, (on) => setSignal("notification", on)}
  />
{/if}
{#if session.competitive}
  <p>{t("online-ui-beat-is", { seconds: (session.snapshot.settings.beat_ms ?? 0) / 1000 })}</p>
{/if}
{#if invitation}
  <ShareLink label={t("online-ui-invitation")} path="/join/{id}#{invitation}" help={t("online-ui-spectate-help")} />
{/if}
{#if !session.spectating}
  <details>
    <summary>{t("online-ui-move-seat")}</summary>
    <div>
      <ShareLink
        label={t("online-ui-seat-link")}
        path="/table/{id}#{connection.key}"
        help={t("online-ui-seat-link-help")}
      />
      <button class="button" onclick={() => attempt(replaceKey)}>{t("online-ui-replace-key")}</button>
      <p role="status">{t(replaced ? "online-ui-key-replaced" : "online-ui-replace-key-help")}</p>
    </div>
  </details>
{/if}

<style>
  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  summary {
    padding-block: var(--space-2);
    font-weight: 700;
    cursor: pointer;
  }

  div {
    display: grid;
    gap: var(--space-2);
  }
</style>
