<!-- @component What hangs on the choice: the odds of the roll at hand, or else the path and the hazard limit. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgTable } from "../../../wire";
  import Sign from "../cards/Sign.svelte";
  import { factsOf, findCard, findCompany, siteSign, strikesOn } from "../view";
  import { percent } from "../wording";
  import Figure from "./Figure.svelte";

  const { table }: { table: MeccgTable } = $props();
  const session = getSession();

  const company = $derived(findCompany(table, table.company));
  /** Between two companies, each player sees the strike as their own character faces it. */
  const strike = $derived.by(() => {
    const now = table.attack?.strikes.find(({ current, outcome }) => current && outcome === "pending");
    const striker = findCard(table, now?.striker);
    return striker?.owner === table.seat ? strikesOn(table, striker.id)[0] : now;
  });
  const detains = $derived(table.attack?.foe.detainment);
</script>

{#if strike?.prowess && !table.check}
  <div>
    <Figure
      sign="prowess"
      sum={strike.prowess}
      label={t("meccg-ui-against", { prowess: (strike.striker_prowess ?? table.attack?.foe.prowess)?.value ?? 0 })}
    />
    <Figure shown={percent(strike.win)} label={detains ? t("meccg-ui-to-parry") : t("meccg-ui-to-win")} tone="good" />
    <Figure
      shown={percent(strike.wound)}
      label={detains ? t("meccg-ui-to-be-detained") : t("meccg-ui-to-be-wounded")}
      tone={detains ? undefined : "bad"}
    />
  </div>
{:else if company?.hazard_limit && !session.held.length}
  {const site = $derived(company.destination ?? company.site)}
  <div>
    <span class="path">
      {#each company.path as { key, type } (key)}<Sign {type} />{/each}
      <Sign type={siteSign(factsOf(session, site.card.code), site.type)} />
    </span>
    <Figure
      sum={company.hazard_limit}
      shown="{company.hazards} / {company.hazard_limit.value}"
      label={t("meccg-ui-hazard-limit")}
    />
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--well);
  }

  .path {
    display: flex;
    gap: 2px;
    font-size: 1.05rem;
  }
</style>
