<script lang="ts">
  import { local, t } from "../../../common/language.svelte";
  import type { AbilityText } from "../../../wire";

  const { abilities }: { abilities: AbilityText[] } = $props();
  /** French sets a space before some marks, at which a line must not break. */
  const SPACED_MARK = / (?=[:;?!])/g;
</script>

{#each abilities as { key, kind, text } (key)}
  <span class={{ shadow: kind === "shadow" }}>
    {#if kind !== "passive" && kind !== "attach"}<b>{t("lcg-ui-ability", { kind })}</b>{/if}
    {local(text).replace(SPACED_MARK, "\u00a0")}
  </span>
{/each}

<style>
  span {
    display: block;
  }

  .shadow:not(:first-child) {
    padding-top: 0.25em;
    border-top: 1px solid var(--ink-soft);
  }
</style>
