<!-- @component A sentence and its buttons. It takes no focus, so that a key meant for the table never answers it. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    label: string;
    text: string;
    detail?: string;
    children?: Snippet;
  }

  const { label, text, detail, children }: Props = $props();
</script>

<section class="panel" aria-label={label} data-own-keys>
  <p role="alert">
    {text}
    {#if detail}<small>{detail}</small>{/if}
  </p>
  {@render children?.()}
</section>

<style>
  section {
    display: flex;
    max-width: 44rem;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-color: var(--gold);
    background: var(--panel-raised);
    box-shadow: var(--float);
  }

  section > :global(.button) {
    flex: none;
  }

  p {
    margin-right: var(--space-2);
    font: 500 var(--text-l) / 1.15 var(--book);
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--text-soft);
    font: var(--text-m) var(--plain);
  }
</style>
