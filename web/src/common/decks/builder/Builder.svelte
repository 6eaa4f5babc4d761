<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { pages } from "../requests";
  import Balance from "./Balance.svelte";
  import { type Bench, setBench } from "./bench.svelte";
  import Browser from "./Browser.svelte";
  import CardFace from "./CardFace.svelte";
  import DeckList from "./DeckList.svelte";
  import Toolbar from "./Toolbar.svelte";

  const { bench }: { bench: Bench } = $props();
  const { draft } = setBench(untrack(() => bench));

  // Not through the router, which would draw the page anew.
  $effect(() => {
    if (draft.saved) history.replaceState(null, "", pages.builder(draft.saved));
  });

  onDestroy(() => draft.close());

  function onkeydown(event: KeyboardEvent): void {
    const typing = event.target instanceof HTMLInputElement && event.target.type === "text";
    if (event.key !== "z" || !(event.ctrlKey || event.metaKey) || typing) return;
    event.preventDefault();
    draft.undo();
  }
</script>

<svelte:window {onkeydown} />

<div class="builder">
  <Toolbar />
  <div class="columns">
    <Browser />
    <aside>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <div class="face" tabindex="0">
        {#if bench.shown}<CardFace card={bench.shown} />{/if}
      </div>
      <Balance />
    </aside>
    <DeckList />
  </div>
</div>

<style>
  .builder {
    display: grid;
    height: max(34rem, 100dvh - 5.75rem);
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .columns {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 4fr) 256px minmax(0, 3fr);
    gap: var(--space-3);
  }

  aside {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
  }

  .face {
    outline-offset: -2px;
    isolation: isolate;
    overflow: hidden auto;
    scrollbar-width: none;
  }

  @media (width >= 80rem) {
    .columns {
      grid-template-columns: minmax(0, 5fr) 256px minmax(0, 6fr);
    }
  }

  @media (width < 56rem) {
    .builder {
      height: auto;
    }

    .columns {
      grid-template: 75dvh auto auto / minmax(0, 1fr);
    }
  }
</style>
