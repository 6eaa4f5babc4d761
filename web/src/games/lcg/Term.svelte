<!-- @component A glossary term within a sentence. A card's title enlarges the card. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import { enlarges } from "../../common/table/zoom.svelte";
  import Enlarged from "./cards/Enlarged.svelte";
  import { faceOf } from "./view";

  const { key, text }: { key: string; text: string } = $props();
  const session = getSession();
  const face = $derived(faceOf(session, key));
</script>

{#snippet enlarged()}<Enlarged {face} />{/snippet}

{#if face}<b {@attach enlarges(enlarged)}>{text}</b>{:else}{text}{/if}

<style>
  b {
    color: var(--parchment-aged);
    cursor: zoom-in;
    font-weight: 600;
  }
</style>
