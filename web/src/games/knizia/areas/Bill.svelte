<!-- @component A cost that the group pays together. It stays up while each owner adds their part. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaBill, KniziaOffer, KniziaTable } from "../../../wire";
  import Disc from "../pieces/Disc.svelte";
  import Face from "../pieces/Face.svelte";
  import Price from "../pieces/Price.svelte";
  import { placeOf, textOf } from "../view";
  import { cardName } from "../wording";

  const { table, bill }: { table: KniziaTable; bill: KniziaBill } = $props();
  const session = getSession();

  const cause = $derived(
    session.view.log.findLast(({ id }) => id === "knizia-tile" || id === "knizia-event")?.args ?? {},
  );

  function describe({ card, token, shields, guidance }: KniziaOffer): string {
    if (card) return cardName(session, card.code);
    if (token) return t("knizia-ui-token", { token });
    return guidance ? session.words.term("guidance") : t("knizia-ui-shields", { count: shields });
  }
</script>

<section class="panel" aria-label={t("knizia-ui-bill")}>
  <header>
    <h2>{t("knizia-ui-bill")}</h2>
    <Price cost={bill.cost} />
    <p class={["owed", { met: !bill.owed }]} role="status">{t("knizia-ui-owed", { count: bill.owed })}</p>
  </header>
  <ul>
    {#each table.hobbits.filter((hobbit) => !hobbit.eliminated) as { seat, character } (seat)}
      <li aria-current={seat === session.view.decision?.seat}>
        <h3><Disc of={character} /><span>{session.seatName(seat)}</span></h3>
        <div>
          {#each bill.offers.filter((offer) => offer.seat === seat) as offer, index (index)}
            <span
              class={["offer", { card: offer.card }]}
              role="img"
              aria-label={describe(offer)}
              title={describe(offer)}
            >
              {#if offer.card}
                <Face code={offer.card.code} />
              {:else}
                <Disc of={offer.token ?? (offer.guidance ? "guidance" : "shield")} /><b>{offer.shields || ""}</b>
              {/if}
            </span>
          {/each}
        </div>
      </li>
    {/each}
  </ul>
  <footer>
    <p>
      <em>{cause.event ? textOf(session, String(cause.event)) : t("knizia-ui-tile", { tile: cause.tile ?? "" })}</em>
      {t("knizia-ui-bill-help")}
    </p>
    <!-- The board lies underneath, and what an event does often depends on it. -->
    {#each placeOf(session, table.place).tracks as { activity, spaces } (activity)}
      {const position = $derived(table.markers[activity] ?? 0)}
      {const name = $derived(t("knizia-ui-symbol", { symbol: activity }))}
      <span class="progress" title={t("knizia-ui-track", { name, position, length: spaces.length })}>
        <Disc of={activity} /><small>{position}/{spaces.length}</small>
      </span>
    {/each}
  </footer>
</section>

<style>
  section {
    position: absolute;
    z-index: 6;
    display: grid;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-3);
    border-color: var(--gold);
    grid-template: auto minmax(0, 1fr) auto / 100%;
    inset: 0;
  }

  header,
  footer,
  .progress,
  h3,
  .offer {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  header {
    justify-content: space-between;
  }

  h2 {
    color: var(--gold);
    font-size: var(--text-l);
    line-height: 1;
  }

  p {
    font-size: var(--text-s);
    line-height: 1.1;
  }

  footer p {
    flex: 1;
  }

  .progress {
    gap: 2px;
    font-size: 1.25rem;
  }

  small {
    font-size: var(--text-s);
  }

  em {
    color: var(--gold);
    font-style: normal;
  }

  .owed {
    color: var(--bad);
    font-size: var(--text-l);
    font-weight: 700;
  }

  .met {
    color: var(--good);
  }

  ul,
  div {
    display: flex;
    gap: var(--space-1);
  }

  li {
    display: grid;
    min-width: 0;
    flex: 1;
    padding: 2px var(--space-1) var(--space-1);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    grid-template: auto minmax(0, 1fr) / 100%;
  }

  [aria-current="true"] {
    border: 1px solid var(--gold);
    background: var(--panel-raised);
  }

  h3 span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .offer {
    font-size: 1.75rem;
  }

  b {
    font-size: var(--text-l);
  }

  .card {
    max-height: 4.75rem;
    flex: 0 1 3.25rem;
    border-radius: 4px;
  }
</style>
