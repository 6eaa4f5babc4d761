<!-- @component Opens the chat. While it is shut, counts what is unread, and shows the latest remark for a moment. -->
<script lang="ts">
  import Talk from "~icons/lucide/message-circle";
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import type { Company } from "./company.svelte";

  let { company, open = $bindable() }: { company: Company; open: boolean } = $props();
  const session = getSession();

  const GLIMPSE_MS = 6000;
  const count = $derived(open ? 0 : company.unread.length);
  const latest = $derived(count ? company.unread.at(-1) : undefined);
  let glimpse = $derived(latest);

  $effect(() => {
    if (!latest) return;
    const timer = setTimeout(() => (glimpse = undefined), GLIMPSE_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="anchor">
  <IconButton
    Icon={Talk}
    label={count ? t("online-ui-chat-unread", { count }) : t("online-ui-chat")}
    pressed={open}
    onclick={() => (open = !open)}
  />
  {#if count}<span aria-hidden="true">{count}</span>{/if}
  <div aria-live="polite">
    {#if glimpse}<p class="bubble"><b>{session.seatName(glimpse.seat)}</b> <bdi>{glimpse.text}</bdi></p>{/if}
  </div>
</div>

<style>
  .anchor {
    position: relative;
  }

  span,
  p {
    position: absolute;
    right: 0;
    pointer-events: none;
  }

  span {
    top: 2px;
    min-width: 1rem;
    padding-inline: 3px;
    border-radius: 1rem;
    background: var(--gold);
    color: var(--ink);
    font: 700 var(--text-xs) / 1rem var(--plain);
    text-align: center;
  }

  p {
    top: calc(100% + var(--space-1));
    width: max-content;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--picked);
  }
</style>
