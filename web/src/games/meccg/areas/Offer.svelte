<!-- @component Cards out of a pile, laid over the table while one of them is to be chosen. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Spread from "../../../common/table/Spread.svelte";
  import type { MeccgTable } from "../../../wire";
  import Card from "../cards/Card.svelte";
  import { isSettingUp, isSite } from "../view";

  const { table }: { table: MeccgTable } = $props();
  const session = getSession();

  const atWindow = $derived(table.moment !== null && !session.held.length);
  const cards = $derived(
    table.offered.filter(({ id }) => !isSite(table, id) && session.optionsOn(id).length + session.picksOn(id).length),
  );
</script>

{#if cards.length && !atWindow && !isSettingUp(table)}
  <section class={["panel", { few: cards.length <= 6 }]} aria-label={t("meccg-ui-offered")}>
    <Spread items={cards} gap={10} shape={[0.64, 0.76]}>
      {#snippet item(card, size)}<Card {card} {size} />{/snippet}
    </Spread>
  </section>
{/if}

<style>
  section {
    position: absolute;
    z-index: 8;
    display: flex;
    padding: var(--space-3);
    border-color: var(--gold-deep);
    box-shadow: var(--float);
    inset: 6px var(--space-2);
  }

  .few {
    right: 56%;
  }
</style>
