<!-- @component A company: its pennant, its site and where it is bound, then its characters, each before his followers. -->
<script lang="ts">
  import Arrow from "~icons/lucide/arrow-right";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { Size } from "../../../common/table/Spread.svelte";
  import type { MeccgCompany, MeccgTable } from "../../../wire";
  import Character from "../cards/Character.svelte";
  import Strip from "../cards/Strip.svelte";
  import Tag from "../cards/Tag.svelte";
  import { sitesOf, withTucked } from "../view";
  import { companyName } from "../wording";
  import { CARD_GAP, companyWidth } from "./arrange";
  import Bearing from "./Bearing.svelte";
  import Guards from "./Guards.svelte";
  import Pennant from "./Pennant.svelte";
  import SitePlate from "./SitePlate.svelte";

  const { table, company, cell }: { table: MeccgTable; company: MeccgCompany; cell: Size } = $props();
  const session = getSession();
  const EVENTS_HEIGHT = 18;

  const name = $derived(companyName(session, company));
  const current = $derived(company.id === table.company || company.id === table.attack?.company);
  const characters = $derived.by(() => {
    const all = company.characters;
    const leaders = all.filter(({ leader }) => !all.some(({ id }) => id === leader));
    return leaders.flatMap((leader) => [leader, ...all.filter((each) => each.leader === leader.id)]);
  });
  const events = $derived(withTucked([...company.events, ...sitesOf(company).flatMap((site) => site.attached ?? [])]));
  const size = $derived({ width: cell.width, height: cell.height - (events.length ? EVENTS_HEIGHT : 0) });
  /** Destinations are chosen on the map, so a site here is a target only for what is already being played. */
  const sitesUsable = $derived(session.held.length > 0 && session.held[0] !== company.id);
</script>

<div
  class={["company", { current }]}
  role="group"
  aria-label={name}
  style:flex-grow={companyWidth(company, cell.width)}
>
  <div class="heading">
    <div class="pennant">
      <Piece id={company.id} label={name}>
        <Pennant {table} {company} />
        {#snippet enlarged()}
          <p class="bubble">
            <b>{name}</b><br />{t("meccg-ui-company-help", { size: company.size, reach: company.reach })}
            {#if company.hindrance}{t("meccg-ui-hindrance", { hindrance: company.hindrance })}{/if}
          </p>
        {/snippet}
      </Piece>
      <Tag thing={company.id} />
    </div>
    {#if company.bearing && company.bearing !== "hero"}<Bearing bearing={company.bearing} />{/if}
    <SitePlate site={company.site} behind={company.destination !== null} usable={sitesUsable} />
    {#if company.leaving}
      <Arrow />
      {#if company.destination}
        <SitePlate site={company.destination} usable={sitesUsable} />
      {:else}
        <span class="secret" role="img" aria-label={t("meccg-ui-secret-site")}>?</span>
      {/if}
    {/if}
    <Guards {company} {current} />
  </div>
  <div class="characters" style:gap="{CARD_GAP}px">
    {#each characters as card (card.id)}<Character {card} {size} />{/each}
  </div>
  {#if events.length}
    <div class="events">
      {#each events as card (card.id)}<Strip {card} height={EVENTS_HEIGHT} />{/each}
    </div>
  {/if}
</div>

<style>
  .company {
    position: relative;
    display: flex;
    min-width: 0;
    container-type: inline-size;
    flex-basis: 0;
    flex-direction: column;
    padding: 3px 4px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: radial-gradient(at 0 0, color-mix(in srgb, var(--side) 28%, transparent), transparent 70%), var(--well);
  }

  .current {
    border-color: var(--gold);
    box-shadow: inset 0 0 18px var(--line);
  }

  .heading {
    display: flex;
    height: 28px;
    flex: none;
    align-items: center;
    gap: 3px;
    margin-bottom: 10px;
  }

  .pennant {
    --piece-radius: 4px;
    --tag-top: 100%;
    position: relative;
    width: 24px;
    height: 28px;
    flex: none;
    margin-right: 3px;
  }

  .secret {
    display: grid;
    width: 24px;
    height: 26px;
    flex: none;
    place-items: center;
    border: 1px solid var(--gold-deep);
    border-radius: 4px;
    background: var(--umber);
    font: 700 1rem var(--book);
  }

  .characters {
    display: flex;
    min-height: 0;
    flex: 1;
    align-items: start;
    justify-content: center;
  }

  .events {
    display: flex;
    justify-content: center;
    gap: 3px;
  }
</style>
