<!-- @component The far side of the table: the quest, the active location, the staging area and the encounter piles. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Hint from "../../../common/ui/Hint.svelte";
  import type { LcgTable, PartyView } from "../../../wire";
  import Cards from "../cards/Cards.svelte";
  import { isModified } from "../cards/describe";
  import Sum from "../cards/Sum.svelte";
  import { questStat, threatSum, willpowerSum } from "../sums";
  import Figure from "./Figure.svelte";
  import Pile from "./Pile.svelte";
  import Quest from "./Quest.svelte";

  const { table, party }: { table: LcgTable; party: LcgTable | PartyView } = $props();
  const session = getSession();
  const deck = $derived(table.encounter_deck);
  const threat = $derived(party.staging_threat);
  const stat = $derived(questStat(party));
  const points = $derived(table.victory_points ?? 0);
  const asides = $derived(
    [
      {
        name: t("lcg-ui-victory-display", { points }),
        caption: t("lcg-ui-victory-short", { points }),
        cards: table.victory_display,
      },
      { name: t("lcg-ui-set-aside"), caption: t("lcg-ui-set-aside"), cards: table.set_aside, unordered: true },
      { name: t("lcg-ui-removed"), caption: t("lcg-ui-removed-short"), cards: table.removed },
    ].filter(({ cards }) => cards.length),
  );
</script>

<div class="road" data-from="encounter">
  <section class={["quest", { vacant: !party.quest }]} aria-label={t("lcg-ui-type", { type: "Quest" })}>
    {#if party.quest}{#key party.quest.id}<Quest card={party.quest} />{/key}{:else}<p class="caption">
        {t("lcg-ui-type", { type: "Quest" })}
      </p>{/if}
  </section>
  <section
    class={["active", { vacant: !party.active.length }]}
    aria-label={t("lcg-ui-active")}
    style:--cards={Math.max(1, party.active.length)}
  >
    {#if party.active.length}<Cards cards={party.active} encounter gap={7} shape={[0.6, 0.78]} />{:else}<p
        class="caption"
      >
        {t("lcg-ui-active")}
      </p>{/if}
  </section>
  <section class="staging" aria-label={t("lcg-ui-staging")}>
    <div class="scales">
      <h2 class="caption">{t("lcg-ui-staging")}</h2>
      <Hint>
        <span class={{ modified: isModified(threat) }}><Figure stat="threat" value={threat.value} tone="bad" /></span>
        {#snippet hint()}
          <Sum title={t("lcg-ui-stat", { stat: "threat" })} stat={threatSum(party)} />
        {/snippet}
      </Hint>
      <Hint>
        <Figure {stat} value={party.willpower} tone={party.willpower ? "good" : undefined} />
        {#snippet hint()}
          <Sum title={t("lcg-ui-stat", { stat })} stat={willpowerSum(table, session.view.decision?.picked, party)} />
        {/snippet}
      </Hint>
    </div>
    <Cards cards={party.staging} encounter align="start" gap={7} shape={[0.55, 0.82]} />
  </section>
  <div class="piles">
    <Pile
      name={t("lcg-ui-encounter-deck")}
      caption={t("lcg-ui-deck")}
      cards={deck.known}
      deck={{ id: "encounter", size: deck.size }}
    />
    <Pile
      name={t("lcg-ui-encounter-discard")}
      caption={t("lcg-ui-discard")}
      cards={table.encounter_discard.toReversed()}
    />
    {#each asides as pile (pile.name)}<Pile {...pile} />{/each}
  </div>
</div>

<style>
  .road {
    display: flex;
    min-height: 0;
    gap: var(--space-3);
  }

  section {
    display: flex;
    border-radius: var(--radius);
  }

  .quest {
    width: 19%;
    flex-direction: column;
    margin-block: var(--space-2);
  }

  .active {
    width: calc(2% + var(--cards) * 8.5%);
    margin-block: var(--space-2);
  }

  .vacant {
    align-items: center;
    justify-content: center;
    padding: var(--space-2);
    border: 1px dashed var(--line);
    text-align: center;
  }

  .staging {
    flex: 1;
    gap: var(--space-2);
    padding: var(--space-2);
    background: linear-gradient(90deg, color-mix(in srgb, var(--blood) 55%, transparent), var(--well) 40%);
    box-shadow: inset 0 0 0 1px var(--line);
  }

  .scales {
    --figure-size: 1.6rem;
    display: grid;
    width: 5rem;
    align-content: space-between;
    text-align: center;
  }

  .scales h2 {
    font-size: 0.6875rem;
    letter-spacing: 0;
  }

  .modified :global(b) {
    text-decoration: underline dotted;
  }

  .piles {
    display: grid;
    align-content: center;
    gap: 0 var(--space-3);
    grid-auto-flow: column;
    grid-template-rows: auto auto;
  }

  @media (max-height: 720px) {
    .piles {
      grid-template-rows: auto;
    }
  }
</style>
