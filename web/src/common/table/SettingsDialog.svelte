<script lang="ts">
  import CorrectionButton from "../corrections/CorrectionButton.svelte";
  import ExportButton from "../records/ExportButton.svelte";
  import StopSettings from "../stops/StopSettings.svelte";
  import { t } from "../language.svelte";
  import GuideSwitch from "../guide/GuideSwitch.svelte";
  import ConcedeButton from "../online/ConcedeButton.svelte";
  import OnlineSettings from "../online/OnlineSettings.svelte";
  import Switch from "../online/Switch.svelte";
  import Modal from "../ui/Modal.svelte";
  import { getSession } from "./session.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const session = getSession();

  const playing = $derived(session.live && !session.spectating);

  const KEYS = [
    ["ui-key-space", "ui-key-space-help"],
    ["ui-key-arrows", "ui-key-arrows-help"],
    ["ui-key-enter", "ui-key-enter-help"],
    ["ui-key-escape", "ui-key-escape-help"],
    ["ui-key-undo", "ui-undo"],
    ["ui-key-hint", "ui-key-hint-help"],
  ] as const;
</script>

<Modal title={t("ui-settings")} {onclose}>
  <div class="columns">
    <div class="column">
      {#if playing}
        <Switch
          name={t("ui-hold")}
          help={t("ui-hold-help")}
          bind:checked={() => session.snapshot.settings.hold ?? false, (hold) => session.configure({ hold })}
        />
        <Switch
          name={t("ui-undo-past-reveals")}
          help={t(session.online ? "online-ui-settled" : "ui-undo-past-reveals-help")}
          disabled={session.online}
          bind:checked={
            () => session.snapshot.settings.undo_past_reveals ?? true,
            (on) => session.configure({ undo_past_reveals: on })
          }
        />
        {#if session.snapshot.undid_reveal}<p>{t("ui-undid-reveal")}</p>{/if}
        <Switch
          name={t("ui-hints")}
          help={t(session.online ? "ui-hints-settled" : "ui-hints-help")}
          disabled={session.online}
          bind:checked={() => session.snapshot.hints ?? false, (hints) => session.configure({ hints })}
        />
        <GuideSwitch />
        <StopSettings />
      {/if}
      <h3 class="caption">{t("ui-keys")}</h3>
      <dl>
        {#each KEYS as [key, help] (key)}
          <dt><kbd>{t(key)}</kbd></dt>
          <dd>{t(help)}</dd>
        {/each}
      </dl>
    </div>
    <div class="column">
      {#if session.online && session.live}<OnlineSettings connection={session.live} />{/if}
      <ExportButton />
      {#if playing}<CorrectionButton onsent={onclose} />{/if}
      {#if playing && !session.view.result}<ConcedeButton onconceded={onclose} />{/if}
    </div>
  </div>
</Modal>

<style>
  .columns {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-4) var(--space-5);
  }

  .column {
    display: grid;
    width: 26rem;
    max-width: 100%;
    align-content: start;
    gap: var(--space-3);
  }

  .column > :global(.button) {
    justify-self: start;
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) 0;
    margin: 0;
  }

  kbd {
    padding: 1px var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--space-1);
    background: var(--panel-raised);
    font: 600 var(--text-s) var(--plain);
  }
</style>
