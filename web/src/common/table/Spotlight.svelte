<!--
  @component Keeps what was just revealed on the table until the player next acts, which costs no click.
  Only when it cannot all be read in the room given does it ask for one, in a dialog.
-->
<script lang="ts">
  import { t } from "../language.svelte";
  import Modal from "../ui/Modal.svelte";
  import RevealList from "./RevealList.svelte";
  import type { Reveal } from "./reveals";
  import { getSession } from "./session.svelte";

  const { reveals }: { reveals: Reveal[] } = $props();
  const session = getSession();
  let overflows = $state(false);

  function measure(box: HTMLElement): () => void {
    void reveals;
    const check = () => (overflows = box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1);
    const observer = new ResizeObserver(check);
    for (const element of [box, ...box.children]) observer.observe(element);
    check();
    return () => observer.disconnect();
  }
</script>

<section aria-label={t("ui-spotlight")} class={{ overflows }} {@attach measure}><RevealList {reveals} /></section>

{#if overflows && !session.view.result}
  <Modal title={t("ui-spotlight")} onclose={() => session.markRead()}>
    <RevealList {reveals} wrap />
    {#snippet actions()}
      <button class="button primary" onclick={() => session.markRead()}>{t("ui-continue")}</button>
    {/snippet}
  </Modal>
{/if}

<style>
  section {
    position: absolute;
    overflow: hidden;
    inset: 0;
  }

  .overflows {
    visibility: hidden;
  }
</style>
