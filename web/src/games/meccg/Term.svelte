<!-- @component A glossary term within a sentence. A card's title enlarges the card. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import { enlarges } from "../../common/table/zoom.svelte";
  import Enlarged from "./cards/Enlarged.svelte";
  import { factsOf } from "./view";

  const { key, text }: { key: string; text: string } = $props();
  const session = getSession();
</script>

{#snippet enlarged()}<Enlarged code={key} />{/snippet}

{#if factsOf(session, key)}<b {@attach enlarges(enlarged)}>{text}</b>{:else}{text}{/if}

<style>
  b {
    color: var(--parchment-aged);
    cursor: zoom-in;
    font-weight: 600;
  }
</style>
