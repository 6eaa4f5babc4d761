<!-- @component Whether a deck is legal, and whether a table will take it. -->
<script lang="ts">
  import Check from "~icons/lucide/circle-check";
  import Cross from "~icons/lucide/circle-x";
  import Warning from "~icons/lucide/triangle-alert";
  import { t } from "../language.svelte";

  const { legal, playable }: { legal: boolean; playable: boolean } = $props();
  const Icon = $derived(playable ? (legal ? Check : Warning) : Cross);
</script>

<span class={{ legal, playable }}><Icon /> {t("builder-verdict", { legal: `${legal}`, playable: `${playable}` })}</span>

<style>
  span {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--bad);
    font-size: var(--text-s);
    font-weight: 600;
  }

  .playable {
    color: var(--gold);
  }

  .playable.legal {
    color: var(--good);
  }
</style>
