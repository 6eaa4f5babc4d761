<!-- @component A glossary term within a sentence, which enlarges to its card or its text. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import { enlarges } from "../../common/table/zoom.svelte";
  import Enlarged from "./pieces/Enlarged.svelte";
  import { cardFacts, textOf } from "./view";

  const { key, text }: { key: string; text: string } = $props();
  const session = getSession();
</script>

{#snippet enlarged()}<Enlarged id={key} />{/snippet}

<b {@attach ((cardFacts(session, key) || textOf(session, key)) && enlarges(enlarged)) || undefined}>{text}</b>

<style>
  b {
    color: var(--parchment-aged);
    font-weight: 600;
  }
</style>
