<script lang="ts">
  import { t } from "../../common/language.svelte";
  import StandingAnswer from "../../common/stops/StandingAnswer.svelte";
  import { setPresentation } from "../../common/table/presentation";
  import { getSession } from "../../common/table/session.svelte";
  import TableFrame from "../../common/table/TableFrame.svelte";
  import type { Entry } from "../../wire";
  import Council from "./areas/Council.svelte";
  import News from "./areas/News.svelte";
  import Offer from "./areas/Offer.svelte";
  import Phases from "./areas/Phases.svelte";
  import Side from "./areas/Side.svelte";
  import Stage from "./areas/Stage.svelte";
  import Stakes from "./areas/Stakes.svelte";
  import Tray from "./areas/Tray.svelte";
  import { primaryVerbs, standingTerm } from "./choices";
  import { nameDeeds } from "./deeds";
  import Exhibit from "./Exhibit.svelte";
  import Chart from "./map/Chart.svelte";
  import Routes from "./map/Routes.svelte";
  import { Pointer, setPointer } from "./pointer.svelte";
  import Term from "./Term.svelte";
  import { isSettingUp, playerAt, tableOf } from "./view";
  import { optionLabel, phaseName, roleOf } from "./wording";

  const session = getSession();

  const table = $derived(tableOf(session));
  const routes = $derived(session.options.filter(({ verb }) => verb === "route"));
  const title = $derived.by(() => {
    if (isSettingUp(table)) return t("meccg-ui-setting-up");
    return table.phase === "council"
      ? t("meccg-ui-title")
      : t("meccg-ui-turn-of", { name: session.seatName(table.active) });
  });
  let unfolded = $state(false);

  const pointer = new Pointer();

  setPointer(pointer);
  setPresentation({
    primaryVerbs: () => primaryVerbs(session.view),
    optionLabel: (option) => optionLabel(session, option),
    nameDeeds: (options) => nameDeeds(session, options),
    roleOf,
    term,
    exhibit,
    gloss,
  });

  $effect.pre(() => {
    void session.snapshot;
    pointer.clear();
  });

  // The large map covers the companies, so it folds as soon as anything happens.
  $effect.pre(() => {
    void [session.snapshot, session.held.length];
    unfolded = false;
  });
</script>

<svelte:window onkeydown={({ key }) => key === "Escape" && (unfolded = false)} />

{#snippet term(key: string, text: string)}<Term {key} {text} />{/snippet}

{#snippet exhibit(entry: Entry)}<Exhibit {entry} />{/snippet}

{#snippet gloss({ args }: Entry)}
  {#if args?.ability}<p class="gloss">{session.words.term(String(args.ability))}</p>{/if}
{/snippet}

<TableFrame {title} phase={phaseName(table, isSettingUp(table) ? "draft" : table.phase)}>
  {#snippet progress()}{#if !isSettingUp(table)}<Phases {table} />{/if}{/snippet}
  {#snippet board()}
    <div class={["board", { routing: routes.length > 0, unfolded }]}>
      <div class="world">
        <Chart {table} {routes} bind:unfolded />
        <Stage {table} />
      </div>
      {#if routes.length}
        <Routes {table} {routes} />
      {:else}
        {#if !unfolded}<News {table} />{/if}
        <!-- Hidden rather than removed, or every option on a company would become a button. -->
        <div class="sides" hidden={unfolded}>
          <Side {table} player={playerAt(table, 1 - table.seat)} />
          <Side {table} player={playerAt(table, table.seat)} />
        </div>
      {/if}
      <Offer {table} />
    </div>
  {/snippet}
  {#snippet stakes()}<Stakes {table} /><StandingAnswer
      termOf={(option) => standingTerm(option, session.view)}
    />{/snippet}
  {#snippet tray()}<Tray {table} />{/snippet}
  {#snippet scores()}<Council {table} />{/snippet}
</TableFrame>

<style>
  .board {
    position: relative;
    display: grid;
    min-height: 0;
    flex: 1;
    gap: 6px var(--space-2);
    grid-template: minmax(0, 1fr) 7.5rem / minmax(0, 44fr) minmax(0, 56fr);
    padding: 6px var(--space-2);
  }

  .routing {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 21rem;
  }

  .unfolded:not(.routing) {
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .world {
    position: relative;
  }

  .sides:not([hidden]) {
    display: flex;
    flex-direction: column;
    gap: 6px;
    grid-area: 1 / 2 / 3 / 3;
  }

  .gloss {
    color: var(--gold);
    font-size: var(--text-xs);
    line-height: 1.1;
  }
</style>
