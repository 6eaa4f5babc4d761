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

  // A spectator never acts, so reveals pile up, and a dialog would keep interrupting. The log has them all.
  const watching = $derived(session.spectating && Boolean(session.live));
  $effect(() => {
    if (overflows && watching) session.markRead();
  });

  // While a dialog would be in the way, the earliest reveals make room instead. They come back afterwards.
  const absorbed = $derived(session.isAbsorbed);
  let skipped = $derived.by(() => (void [absorbed], 0));
  const shown = $derived(reveals.slice(Math.min(skipped, reveals.length - 1)));

  function measure(box: HTMLElement): () => void {
    void [shown, absorbed];
    const check = () => {
      overflows = box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1;
      if (overflows && absorbed && shown.length > 1) skipped++;
    };
    const observer = new ResizeObserver(check);
    for (const element of [box, ...box.children]) observer.observe(element);
    check();
    return () => observer.disconnect();
  }
</script>

<section aria-label={t("ui-spotlight")} class={{ overflows }} {@attach measure}><RevealList reveals={shown} /></section>

{#if overflows && !watching && !absorbed && !session.view.result}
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
