<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgAttack } from "../../../wire";
  import Card from "../cards/Card.svelte";
  import { choiceName, woundOdds } from "../wording";
  import Figure from "./Figure.svelte";

  const { attack }: { attack: MeccgAttack } = $props();
  const session = getSession();

  const { foe } = $derived(attack);
  /** Until then, `excess` also counts the strikes that are still to be assigned. */
  const begun = $derived(attack.strikes.some(({ current, outcome }) => current || outcome !== "pending"));
  const current = $derived(attack.strikes.find((strike) => strike.current));
  const traits = $derived(
    [
      session.words.term(`race:${foe.race}`),
      foe.key && t("meccg-ui-keyed", { key: choiceName(session, foe.key) }),
      foe.chooses && t("meccg-ui-attacker-chooses"),
      foe.detainment && t("meccg-ui-detainment"),
      begun && attack.excess && t("meccg-ui-excess", { count: attack.excess }),
      attack.cancelled && t("meccg-ui-outcome", { outcome: "cancelled" }),
    ].filter(Boolean),
  );
</script>

<section aria-label={t("meccg-ui-attack-kind", { kind: foe.kind })}>
  <Card
    card={{ id: attack.card ?? -1, code: foe.code, owner: -1 }}
    size={{ width: 78, height: 100 }}
    usable={attack.card !== null && foe.kind === "creature"}
  />
  <div>
    <p class="caption">{t("meccg-ui-attack-kind", { kind: foe.kind })}</p>
    <h3>{session.words.term(foe.code)}</h3>
    <p class="traits">{traits.join(" · ")}</p>
    {#if current}<p class="traits">{woundOdds(current)}</p>{/if}
  </div>
  <Figure
    sign="strikes"
    sum={foe.strikes}
    shown={foe.each ? t("meccg-ui-each") : undefined}
    label={t("meccg-ui-stat", { stat: "strikes" })}
  />
  <Figure sign="prowess" sum={foe.prowess} label={t("meccg-ui-stat", { stat: "prowess" })} />
  {#if foe.body}<Figure sign="body" sum={foe.body} label={t("meccg-ui-stat", { stat: "body" })} />{/if}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    box-shadow: inset 0 0 40px var(--blood);
  }

  div {
    min-width: 0;
    flex: 1;
  }

  .caption {
    color: var(--bad);
  }

  h3 {
    font-size: 1.25rem;
    line-height: 1.05;
  }

  .traits {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.15;
  }
</style>
