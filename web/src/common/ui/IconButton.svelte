<script lang="ts">
  import { Tooltip } from "bits-ui";
  import type { Component } from "svelte";

  interface Props {
    Icon: Component;
    label: string;
    onclick: () => void;
    pressed?: boolean;
    disabled?: boolean;
    shortcut?: string;
  }

  const { Icon, label, onclick, pressed, disabled = false, shortcut }: Props = $props();
</script>

<Tooltip.Root ignoreNonKeyboardFocus disableHoverableContent>
  <Tooltip.Trigger {onclick} {disabled}>
    {#snippet child({ props })}
      <button {...props} type="button" aria-label={label} aria-pressed={pressed} aria-keyshortcuts={shortcut}>
        <Icon />
      </button>
    {/snippet}
  </Tooltip.Trigger>
  <Tooltip.Portal>
    <Tooltip.Content class="bubble" side="bottom">{label}{shortcut ? ` (${shortcut})` : ""}</Tooltip.Content>
  </Tooltip.Portal>
</Tooltip.Root>

<style>
  button {
    display: grid;
    width: var(--control);
    height: var(--control);
    flex: none;
    place-items: center;
    border-radius: var(--radius);
    font-size: var(--text-l);
  }

  button:hover:not(:disabled) {
    color: var(--glow);
  }

  button[aria-pressed="true"] {
    background: var(--panel-raised);
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }
</style>
