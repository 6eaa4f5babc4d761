<script lang="ts">
  import type { Snippet } from "svelte";

  const { title, details, children }: { title: string; details: string[]; children: Snippet } = $props();
</script>

<li class="panel">
  <div>
    <h3>{title}</h3>
    <p>{details.join(" · ")}</p>
  </div>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-4);
  }

  div {
    flex: 1;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-l);
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
