<!-- @component A card at full size, and beside it why it cannot be used, its state, and what its numbers are. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCard } from "../../../wire";
  import { siteThing } from "../choices";
  import { factsOf, playerAt, strikesOn, tableOf } from "../view";
  import { companyName, strikeOdds, woundOdds } from "../wording";
  import { figuresOf, isModified, pointsOf, stateOf } from "./describe";
  import Face from "./Face.svelte";
  import { meaningsOf } from "./keywords";
  import { SIGNS } from "./signs";
  import Sum from "./Sum.svelte";

  const { code, card, notes }: { code: string; card?: MeccgCard; notes?: Snippet } = $props();
  const session = getSession();
  const WIDTH = 250;

  const table = $derived(tableOf(session));
  const facts = $derived(factsOf(session, code));
  const whyNot = $derived.by(() => {
    const reason = table.why_not[card?.id ?? -1];
    if (reason) return session.words.say(reason);
    const { decision } = session.view;
    const inHand = playerAt(table, table.seat).hand.some(({ id }) => id === card?.id);
    if (!card || !inHand || !decision || table.moment || session.optionsOn(card.id).length) return undefined;
    return t(decision.seat === table.seat ? "meccg-ui-answer-first" : "meccg-ui-not-asked");
  });
  const sites = $derived(table.playable_at[card?.id ?? -1]);
  const suited = $derived(
    playerAt(table, table.seat)
      .hand.filter(({ id }) => table.playable_at[id]?.includes(code))
      .map((each) => session.words.term(each.code)),
  );
  const meanings = $derived(facts ? meaningsOf(session, facts, card) : []);
  const state = $derived(card ? stateOf(session, card) : []);
  const strike = $derived(strikesOn(table, card?.id).find(({ prowess }) => prowess));
  /** On a site of the seat's that no company may head for: what holds each back. */
  const hindered = $derived.by(() => {
    const isClosed =
      playerAt(table, table.seat).sites.some(({ id }) => id === card?.id) && !session.optionsOn(siteThing(code)).length;
    const waiting = table.companies.filter(({ seat, leaving }) => seat === table.seat && !leaving);
    return isClosed && table.moment === "organization" && table.active === table.seat ? waiting : [];
  });
</script>

{#if facts}
  {const figures = $derived(figuresOf(facts, card))}
  {const legend = $derived(
    [
      { name: "points", shown: pointsOf(facts) },
      { name: "mind", shown: card?.stats?.mind || facts.mind },
      ...figures.map((each) => (each.name === "influence" && each.sum ? { name: "free", shown: each.shown } : each)),
    ].filter(({ shown }) => shown != null),
  )}
  <div class="card" style:width="{WIDTH}px"><Face {code} {card} width={WIDTH} /></div>
  <div class="notes">
    {#if whyNot}<p class="bubble why">{whyNot}</p>{/if}
    {#each hindered as company (company.id)}
      {#if company.hindrance}
        <p class="bubble why">
          <strong>{companyName(session, company)}.</strong>
          {t("meccg-ui-hindrance", { hindrance: company.hindrance })}
        </p>
      {/if}
    {/each}
    {#if sites}
      <p class="bubble">
        {t("meccg-ui-playable-at", {
          count: sites.length,
          sites: sites.map((site) => session.words.term(site)).join(", "),
        })}
      </p>
    {/if}
    {#if suited.length}<p class="bubble">{t("meccg-ui-playable-here", { cards: suited.join(", ") })}</p>{/if}
    {#if state.length}<p class="bubble">{state.join(" · ")}</p>{/if}
    {@render notes?.()}
    {#if strike?.prowess}
      <div class="bubble">
        <Sum title={t("meccg-ui-against-strike")} sum={strike.prowess} />
        {strikeOdds(table, strike)}
        {woundOdds(strike)}
      </div>
    {/if}
    {#each figures as { name, sum } (name)}
      {#if isModified(sum)}<div class="bubble"><Sum title={t("meccg-ui-stat", { stat: name })} {sum} /></div>{/if}
    {/each}
    {#if legend.length}
      <ul class="bubble">
        {#each legend as { name, shown } (name)}
          {const Icon = $derived(SIGNS[name] ?? SIGNS.influence)}
          <li><Icon /> {t("meccg-ui-stat", { stat: name })} <b>{shown}</b></li>
        {/each}
      </ul>
    {/if}
    {#if meanings.length}
      <div class="bubble meanings" role="group" aria-label={t("meccg-ui-meaning")}>
        {#each meanings as { name, meaning } (name)}<p><strong>{name}.</strong> {meaning}</p>{/each}
      </div>
    {/if}
  </div>
{/if}

<style>
  .card {
    display: grid;
    border-radius: 12px;
  }

  .notes {
    display: grid;
    max-width: 14rem;
    gap: var(--space-1);
  }

  .why {
    border-color: var(--bad);
  }

  .meanings {
    display: grid;
    gap: var(--space-1);
    color: var(--text-soft);
  }

  strong {
    color: var(--text);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  b {
    margin-left: auto;
    padding-left: var(--space-2);
    color: var(--gold);
  }
</style>
