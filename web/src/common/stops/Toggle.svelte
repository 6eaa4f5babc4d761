<!-- @component A switch that shows only what the server has accepted. -->
<script lang="ts">
  import Check from "~icons/lucide/check";

  const { label, on, onclick }: { label: string; on: boolean; onclick: () => void } = $props();
</script>

<button class="button" aria-pressed={on} {onclick}>
  {#if on}<Check />{/if}{label}
</button>

<style>
  button {
    gap: var(--space-1);
    padding-inline: var(--space-2);
    font-size: var(--text-s);
    font-weight: 400;
  }

  [aria-pressed="true"] {
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
