<!-- @component A button that opens a short list of actions. -->
<script lang="ts">
  import { DropdownMenu } from "bits-ui";
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    items: { label: string; act: () => unknown }[];
    class?: string;
    disabled?: boolean;
    children: Snippet;
  }

  const { label, items, children, ...button }: Props = $props();
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger aria-label={label} {...button}>{@render children()}</DropdownMenu.Trigger>
  <DropdownMenu.Portal>
    <DropdownMenu.Content class="bubble" align="end" sideOffset={4} preventScroll={false}>
      {#each items as item (item.label)}
        <DropdownMenu.Item onSelect={item.act}>
          {#snippet child({ props })}<div {...props}>{item.label}</div>{/snippet}
        </DropdownMenu.Item>
      {/each}
    </DropdownMenu.Content>
  </DropdownMenu.Portal>
</DropdownMenu.Root>

<style>
  div {
    display: flex;
    min-height: var(--control);
    align-items: center;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    font-size: var(--text-m);
    cursor: pointer;
  }

  div[data-highlighted] {
    background: var(--panel-raised);
    color: var(--gold);
  }
</style>
