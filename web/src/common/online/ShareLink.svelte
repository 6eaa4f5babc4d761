<!-- @component A link to hand to somebody, at the address by which others reach the server. -->
<script lang="ts">
  import Check from "~icons/lucide/check";
  import Copy from "~icons/lucide/copy";
  import { t } from "../language.svelte";
  import { learnStanding, standing } from "./standing.svelte";

  const { label, path, help }: { label: string; path: string; help: string } = $props();
  const id = $props.id();
  let field: HTMLInputElement;
  let copied = $state<string>();

  const link = $derived(new URL(path, standing.current?.address ?? location.origin).href);

  // Without an answer, this page's own address is the best guess.
  learnStanding().catch(() => {});

  async function copy(): Promise<void> {
    field.select();
    // A page served over plain HTTP has no clipboard but the old command.
    if (navigator.clipboard) await navigator.clipboard.writeText(link);
    else if (!document.execCommand("copy")) return;
    copied = link;
  }
</script>

<div>
  <label class="caption" for={id}>{label}</label>
  <input {id} type="text" readonly value={link} bind:this={field} onfocus={() => field.select()} />
  <button class="button" aria-live="polite" onclick={copy}>
    {#if copied === link}<Check /> {t("online-ui-copied")}{:else}<Copy /> {t("online-ui-copy")}{/if}
  </button>
  <p>{help}</p>
  {#if standing.current?.is_open === false}<p class="warning">{t("online-ui-closed-server")}</p>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-1) var(--space-2);
  }

  label,
  p {
    grid-column: 1 / -1;
  }

  input {
    text-overflow: ellipsis;
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  .warning {
    color: var(--gold);
  }
</style>
