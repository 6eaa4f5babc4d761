<script lang="ts">
  import { zoom } from "./zoom.svelte";

  const MARGIN = 10;

  /** Beside the anchor, on whichever side has more room, and never off the screen. */
  function place(box: HTMLElement, anchor: HTMLElement): () => void {
    const near = anchor.getBoundingClientRect();
    const within = (wanted: number, room: number) => Math.max(MARGIN, Math.min(wanted, room - MARGIN));
    const toLeft = near.left > innerWidth - near.right;
    const left = toLeft ? near.left - box.offsetWidth - MARGIN : near.right + MARGIN;
    box.style.flexDirection = toLeft ? "row-reverse" : "row";
    box.style.left = `${within(left, innerWidth - box.offsetWidth)}px`;
    box.style.top = `${within(near.top + (near.height - box.offsetHeight) / 2, innerHeight - box.offsetHeight)}px`;
    anchor.setAttribute("aria-describedby", box.id);
    return () => anchor.removeAttribute("aria-describedby");
  }
</script>

<svelte:window onpointerdowncapture={() => zoom.hide()} />

{#if zoom.shown?.anchor.isConnected}
  {const { anchor, content } = $derived(zoom.shown)}
  <div id="zoom" role="tooltip" {@attach (box) => place(box, anchor)}>{@render content()}</div>
{/if}

<style>
  div {
    position: fixed;
    z-index: var(--layer-float);
    display: flex;
    width: max-content;
    align-items: start;
    gap: var(--space-2);
    filter: drop-shadow(var(--float));
    pointer-events: none;
  }
</style>
