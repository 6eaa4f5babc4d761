<script lang="ts">
  import { Dialog } from "bits-ui";
  import type { Snippet } from "svelte";
  import Close from "~icons/lucide/x";
  import { t } from "../language.svelte";

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, onclose, children, actions }: Props = $props();
  let box = $state<HTMLElement | null>(null);

  /** So that Space presses the primary button here, as it does on the table. */
  function focusPrimary(event: Event): void {
    event.preventDefault();
    (box?.querySelector<HTMLElement>(".primary") ?? box)?.focus();
  }
</script>

<Dialog.Root bind:open={() => true, onclose}>
  <Dialog.Portal>
    <Dialog.Overlay>
      {#snippet child({ props })}<div {...props} class="veil"></div>{/snippet}
    </Dialog.Overlay>
    <Dialog.Content bind:ref={box} onOpenAutoFocus={focusPrimary} preventScroll={false}>
      {#snippet child({ props })}
        <div {...props} class="modal panel">
          <div class="head">
            <Dialog.Title level={2}>{title}</Dialog.Title>
            <button aria-label={t("ui-close")} onclick={onclose}><Close /></button>
          </div>
          <div class="body">{@render children()}</div>
          {#if actions}<div class="actions">{@render actions()}</div>{/if}
        </div>
      {/snippet}
    </Dialog.Content>
  </Dialog.Portal>
</Dialog.Root>

<style>
  .veil,
  .modal {
    position: fixed;
    z-index: var(--layer-dialog);
    inset: 0;
  }

  .veil {
    background: var(--veil);
  }

  .modal {
    display: flex;
    width: fit-content;
    min-width: min(24rem, 94vw);
    max-width: min(62rem, 94vw);
    height: fit-content;
    max-height: 92dvh;
    flex-direction: column;
    margin: auto;
    border-color: var(--gold-deep);
    box-shadow: var(--float);
    outline: none;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-2) 0 var(--space-4);
    color: var(--gold);
    font: 500 var(--text-xl) / 1.1 var(--book);
  }

  .head button {
    width: var(--control);
    height: var(--control);
    flex: none;
    color: var(--text);
    font-size: var(--text-l);
  }

  .body {
    padding: var(--space-3) var(--space-4) var(--space-4);
    overflow: auto;
  }

  .actions {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
    padding: 0 var(--space-4) var(--space-4);
  }
</style>
