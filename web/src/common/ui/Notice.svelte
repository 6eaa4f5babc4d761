<script lang="ts">
  import Close from "~icons/lucide/x";
  import { t } from "../language.svelte";
  import { explain, notice } from "../notice.svelte";
  import IconButton from "./IconButton.svelte";
</script>

{#if notice.problem}
  <div>
    <p role="alert">{explain(notice.problem)}</p>
    <IconButton Icon={Close} label={t("ui-close")} onclick={() => (notice.problem = undefined)} />
  </div>
{/if}

<style>
  div {
    position: fixed;
    z-index: var(--layer-float);
    top: 48px;
    left: 50%;
    display: flex;
    max-width: 90vw;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-4);
    border: 1px solid var(--bad);
    border-radius: var(--radius);
    background: var(--blood);
    box-shadow: var(--float);
    overflow-wrap: anywhere;
    translate: -50%;
  }
</style>
