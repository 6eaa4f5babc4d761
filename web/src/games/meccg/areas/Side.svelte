<!-- @component One player's side of the table: piles, companies, and the cards in play that lie with none. -->
<script lang="ts">
  import Hands from "~icons/game-icons/shaking-hands";
  import { local, t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Hint from "../../../common/ui/Hint.svelte";
  import type { MeccgPlayer, MeccgTable } from "../../../wire";
  import Strip from "../cards/Strip.svelte";
  import { tuckedUnder, withTucked } from "../view";
  import { arrange } from "./arrange";
  import Company from "./Company.svelte";
  import Lasting from "./Lasting.svelte";
  import Pile from "./Pile.svelte";

  const { table, player }: { table: MeccgTable; player: MeccgPlayer } = $props();
  const session = getSession();
  let width = $state(0);
  let height = $state(0);

  const { seat, counts, kills, stored, removed } = $derived(player);
  const companies = $derived(table.companies.filter((company) => company.seat === seat));
  const rows = $derived(arrange(companies, { width, height }));
  const loose = $derived(withTucked([...player.factions, ...player.events]));
  const lasting = $derived(table.lasting.filter((effect) => effect.seat === seat));
  /** Roughly the height that this side would like, by which the two share what there is. */
  const appetite = $derived.by(() => {
    const heads = companies.reduce((sum, { characters }) => sum + Math.max(2, characters.length), 0);
    const burdens = companies.flatMap(({ characters }) => characters.map((card) => tuckedUnder(card).length));
    return (170 + 18 * Math.max(0, ...burdens)) * (heads > 10 ? 1.4 : 1) + (loose.length + lasting.length ? 24 : 0);
  });
</script>

<section
  class={{ own: seat === table.seat, active: seat === table.active }}
  aria-label={session.seatName(seat)}
  style:flex-grow={appetite}
>
  <header>
    <h2>{session.seatName(seat)} <small>{local(player.deck_name)}</small></h2>
    <Hint>
      <span class={["influence", { short: player.free_influence < 0 }]}>
        <Hands /><span class="unseen">{t("meccg-ui-general-influence")}</span><b>{player.free_influence}</b>
      </span>
      {#snippet hint()}<b>{t("meccg-ui-general-influence")}.</b>
        {t("meccg-ui-general-influence-help")}
        {#if player.minion}{t("meccg-ui-saurons-favour")}{/if}{/snippet}
    </Hint>
    <Pile
      {seat}
      pile="hand"
      count={counts.hand ?? 0}
      parts={{ hand: player.hand }}
      note={t("meccg-ui-hand-size", { size: player.hand_size })}
    />
    <Pile
      {seat}
      pile="deck"
      count={counts.deck ?? 0}
      note={t("meccg-ui-exhaustions", { count: player.exhaustions, end: table.exhaustions_to_end })}
    />
    <Pile {seat} pile="discard" count={counts.discard ?? 0} parts={{ discard: player.discard.toReversed() }} />
    <Pile {seat} pile="sideboard" count={counts.sideboard ?? 0} parts={{ sideboard: player.sideboard }} />
    <Pile {seat} pile="sites" count={counts.sites ?? 0} parts={{ sites: player.sites, used: player.used_sites }} />
    <Pile {seat} pile="won" count={kills.length + stored.length + removed.length} parts={{ kills, stored, removed }} />
  </header>
  <div class="ground" bind:clientWidth={width} bind:clientHeight={height}>
    <div class="rows">
      {#each rows as { companies, cell }, index (index)}
        <div class="row">
          {#each companies as company (company.id)}<Company {table} {company} {cell} />{/each}
        </div>
      {/each}
    </div>
  </div>
  {#if loose.length + lasting.length}
    <div class={["loose", { many: loose.length + lasting.length > 6 }]}>
      {#each loose as card (card.id)}<Strip {card} height={20} />{/each}
      {#each lasting as effect, index (index)}<Lasting {effect} />{/each}
    </div>
  {/if}
</section>

<style>
  section {
    --side: var(--red);
    display: flex;
    min-height: 0;
    flex-basis: 0;
    flex-direction: column;
    gap: 3px;
  }

  .own {
    --side: var(--blue);
  }

  header {
    display: flex;
    align-items: center;
    gap: 3px;
    padding-left: var(--space-2);
    border-radius: 6px;
    background: linear-gradient(90deg, color-mix(in srgb, var(--side) 55%, transparent), transparent 55%);
  }

  h2 {
    flex: 1;
    overflow: hidden;
    font-size: 1rem;
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .active h2 {
    color: var(--glow);
  }

  small {
    color: var(--text-soft);
    font: italic var(--text-s) var(--book);
  }

  .influence {
    position: relative;
    display: flex;
    align-items: center;
    gap: 3px;
    padding-inline: var(--space-1);
    color: var(--gold);
  }

  .short {
    color: var(--bad);
  }

  .ground {
    position: relative;
    flex: 1;
  }

  .rows {
    position: absolute;
    display: grid;
    gap: var(--space-1);
    grid-auto-rows: minmax(0, 1fr);
    grid-template-columns: minmax(0, 1fr);
    inset: 0;
  }

  .row {
    display: flex;
    gap: var(--space-1);
  }

  .loose {
    display: flex;
    gap: 2px 3px;
  }

  .many {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: auto auto;
  }
</style>
