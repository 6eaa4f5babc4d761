<script lang="ts">
  import type { Settings } from "../../wire";
  import CorrectionButton from "../corrections/CorrectionButton.svelte";
  import ExportButton from "../records/ExportButton.svelte";
  import StopSettings from "../stops/StopSettings.svelte";
  import { t } from "../language.svelte";
  import Modal from "../ui/Modal.svelte";
  import { getSession } from "./session.svelte";

  const { onclose }: { onclose: () => void } = $props();
  const session = getSession();

  const SWITCHES: { setting: keyof Settings; name: string; help: string }[] = [
    { setting: "hold", name: "ui-hold", help: "ui-hold-help" },
    { setting: "undo_past_reveals", name: "ui-undo-past-reveals", help: "ui-undo-past-reveals-help" },
  ];
  const KEYS = [
    ["ui-key-space", "ui-key-space-help"],
    ["ui-key-arrows", "ui-key-arrows-help"],
    ["ui-key-enter", "ui-key-enter-help"],
    ["ui-key-escape", "ui-key-escape-help"],
    ["ui-key-undo", "ui-undo"],
  ] as const;
</script>

<Modal title={t("ui-settings")} {onclose}>
  <div>
    {#each SWITCHES as { setting, name, help } (setting)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => session.snapshot.settings[setting], (on) => session.configure({ [setting]: on })}
        />
        <span><b>{t(name)}</b><small>{t(help)}</small></span>
      </label>
    {/each}
    {#if session.snapshot.undid_reveal}<p>{t("ui-undid-reveal")}</p>{/if}
    <StopSettings />
    <CorrectionButton />
    <ExportButton />
    <h3 class="caption">{t("ui-keys")}</h3>
    <dl>
      {#each KEYS as [key, help] (key)}
        <dt><kbd>{t(key)}</kbd></dt>
        <dd>{t(help)}</dd>
      {/each}
    </dl>
  </div>
</Modal>

<style>
  div {
    display: grid;
    max-width: 28rem;
    gap: var(--space-3);
  }

  label {
    display: flex;
    gap: var(--space-3);
    cursor: pointer;
  }

  input {
    width: 20px;
    height: 20px;
    flex: none;
    margin: 0;
  }

  small,
  p {
    display: block;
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
