<!-- @component The public source of a ruling, which opens our rules at the section that follows it. -->
<script lang="ts">
  import { t } from "../language.svelte";
  import { lookup } from "./lookup.svelte";

  const { source }: { source: string } = $props();
</script>

<button title={t("library-ui-look-up")} onclick={() => (lookup.wanted = { query: source })}>
  <cite>{source}</cite>
</button>

<style>
  button {
    padding: 0 var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--space-1);
    color: var(--text-soft);
    font: var(--text-xs) var(--plain);
    text-align: start;
  }

  button:hover {
    border-color: var(--gold);
    color: var(--gold);
  }

  cite {
    font-style: normal;
  }
</style>
