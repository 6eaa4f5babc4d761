<!-- @component Opens the library over a game in progress. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import Book from "~icons/lucide/book-open";
  import { t } from "../language.svelte";
  import { isForTable } from "../table/keyboard";
  import { getSession } from "../table/session.svelte";
  import { zoom } from "../table/zoom.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Modal from "../ui/Modal.svelte";
  import Library from "./Library.svelte";
  import { lookup } from "./lookup.svelte";

  const { game } = getSession();
  const close = () => (lookup.wanted = undefined);

  function open(): void {
    zoom.hide();
    lookup.wanted = {};
  }

  function onkeydown(event: KeyboardEvent): void {
    if (!["l", "L", "/"].includes(event.key) || event.ctrlKey || event.metaKey || !isForTable(event)) return;
    event.preventDefault();
    open();
  }

  onDestroy(close);
</script>

<svelte:window {onkeydown} />

<IconButton Icon={Book} label={t("library-ui-title")} shortcut="L" onclick={open} />
{#if lookup.wanted}
  <Modal title={t("library-ui-title")} onclose={close}>
    <div><Library games={[game]} start={lookup.wanted} /></div>
  </Modal>
{/if}

<style>
  div {
    width: min(58rem, 94vw - 44px);
    height: min(44rem, 92dvh - 6rem);
  }
</style>
