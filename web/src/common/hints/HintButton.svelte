<script lang="ts">
  import Bulb from "~icons/lucide/lightbulb";
  import { t } from "../language.svelte";
  import { isForTable } from "../table/keyboard";
  import { getSession } from "../table/session.svelte";

  const session = getSession();
  const open = $derived(session.adviser?.isOpen ?? false);

  function onkeydown(event: KeyboardEvent): void {
    if (!isForTable(event) || event.repeat || event.ctrlKey || event.metaKey) return;
    if (event.key.toLowerCase() === "h") session.askForHint();
    else if (event.key.toLowerCase() === "p") session.followHint();
  }
</script>

<svelte:window {onkeydown} />

<button
  title={`${t("ui-hint-help")} (H)`}
  aria-label={t("ui-hint")}
  aria-keyshortcuts="H"
  aria-pressed={open}
  disabled={!session.canAskForHint}
  onclick={() => (open ? session.adviser?.dismiss() : session.askForHint())}
>
  <Bulb font-size="var(--text-l)" /><span>{t("ui-hint")}</span>
</button>

<style>
  button {
    display: flex;
    min-width: var(--control);
    height: var(--control);
    flex: none;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    border-radius: var(--radius);
    font-weight: 600;
  }

  button:hover:not(:disabled) {
    color: var(--advised);
  }

  button[aria-pressed="true"] {
    background: var(--panel-raised);
    box-shadow: inset 0 -2px var(--advised);
    color: var(--advised);
  }

  @media (width < 1200px) {
    span {
      display: none;
    }
  }
</style>
