<!-- @component Whether a minion company is overt or covert. -->
<script lang="ts">
  import Overt from "~icons/lucide/eye";
  import Covert from "~icons/lucide/eye-off";
  import { t } from "../../../common/language.svelte";
  import Hint from "../../../common/ui/Hint.svelte";

  const { bearing }: { bearing: "overt" | "covert" } = $props();
  const name = $derived(t("meccg-ui-bearing", { bearing }));
</script>

<Hint>
  <span class={["bearing", bearing]} role="img" aria-label={name}>
    {#if bearing === "overt"}<Overt />{:else}<Covert />{/if}<b>{name}</b>
  </span>
  {#snippet hint()}<strong>{name}.</strong> {t("meccg-ui-bearing-help", { bearing })}{/snippet}
</Hint>

<style>
  .bearing {
    display: flex;
    height: 24px;
    align-items: center;
    gap: 3px;
    padding-inline: 3px;
    border: 1px solid var(--line);
    border-radius: 12px;
    background: var(--dusk);
    color: var(--parchment);
    font-size: 14px;
  }

  .overt {
    background: var(--bad-deep);
  }

  b {
    padding-right: 3px;
    font-size: 11px;
    white-space: nowrap;
  }

  @container (width < 340px) {
    b {
      display: none;
    }
  }
</style>
