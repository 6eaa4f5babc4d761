<!-- @component One company's attack on another: who fights whom, and with what prowess. -->
<script lang="ts">
  import Swords from "~icons/game-icons/crossed-swords";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgAttack } from "../../../wire";
  import { nameOf } from "../wording";

  const { attack }: { attack: MeccgAttack } = $props();
  const session = getSession();

  const kind = $derived(t("meccg-ui-attack-kind", { kind: "company" }));
  /** Until then, `excess` counts the attackers who are still to be paired. */
  const begun = $derived(attack.strikes.some(({ current, outcome }) => current || outcome !== "pending"));
</script>

<section aria-label={kind}>
  <p class="caption">{kind}</p>
  <h3>
    {t("meccg-ui-clash", { attacker: nameOf(session, attack.rivals), defender: nameOf(session, attack.company) })}
  </h3>
  <ul>
    {#each attack.strikes.filter(({ outcome, current }) => current || outcome === "pending") as strike, index (index)}
      <li class={{ current: strike.current }}>
        <span>{nameOf(session, strike.striker)} <b>{strike.striker_prowess?.value}</b></span>
        <span role="img" aria-label={t("meccg-ui-versus")}><Swords /></span>
        <span><b>{strike.prowess?.value}</b> {nameOf(session, strike.target)}</span>
      </li>
    {/each}
  </ul>
  {#if begun && attack.excess}<small>{t("meccg-ui-excess", { count: attack.excess })}</small>{/if}
  {#if attack.cancelled}<small>{t("meccg-ui-outcome", { outcome: "cancelled" })}</small>{/if}
</section>

<style>
  section {
    box-shadow: inset 0 0 40px var(--blood);
  }

  .caption {
    color: var(--bad);
  }

  h3 {
    font-size: 1rem;
    line-height: 1.1;
  }

  li {
    display: grid;
    align-items: center;
    gap: var(--space-2);
    color: var(--text-soft);
    font-size: var(--text-s);
    grid-template-columns: 1fr auto 1fr;
  }

  li > :first-child {
    text-align: end;
  }

  .current {
    color: var(--text);
    font-weight: 700;
  }

  b {
    color: var(--gold);
  }
</style>
