<script lang="ts">
  import { t } from "../../common/language.svelte";
  import StandingAnswer from "../../common/stops/StandingAnswer.svelte";
  import { setPresentation } from "../../common/table/presentation";
  import { getSession } from "../../common/table/session.svelte";
  import TableFrame from "../../common/table/TableFrame.svelte";
  import type { Entry, PlayerView } from "../../wire";
  import Company from "./areas/Company.svelte";
  import Front from "./areas/Front.svelte";
  import Neighbour from "./areas/Neighbour.svelte";
  import Phases from "./areas/Phases.svelte";
  import Road from "./areas/Road.svelte";
  import Scores from "./areas/Scores.svelte";
  import Shortcut from "./areas/Shortcut.svelte";
  import Stakes from "./areas/Stakes.svelte";
  import Tray from "./areas/Tray.svelte";
  import { nameDeeds } from "./deeds";
  import Exhibit from "./Exhibit.svelte";
  import Gloss from "./Gloss.svelte";
  import Term from "./Term.svelte";
  import { partyOf, tableOf } from "./view";
  import { optionLabel, responseTerm, roleOf } from "./wording";

  const session = getSession();

  const table = $derived(tableOf(session));
  const deciding = $derived(session.view.decision?.seat);
  const ownSeat = $derived(session.view.seat);
  /** Changes whenever this tab has something new to decide. */
  const summons = $derived(session.mustDecide ? session.snapshot.version : undefined);
  /** Another seat that was asked for, until the player is needed at their own. */
  let visited = $derived.by((): number | undefined => void [ownSeat, summons]);
  /** The seat in the middle of the screen. A spectator follows whoever decides. */
  const shown = $derived(visited ?? (session.spectating ? deciding : undefined) ?? ownSeat);
  const player = $derived(table.players[shown] as PlayerView);
  const party = $derived(partyOf(table, shown));
  const neighbours = $derived([...table.players.slice(shown + 1), ...table.players.slice(0, shown)]);
  /** A small screen's bar cannot hold the stakes, a standing answer and the way back into a window. */
  const barIsFull = $derived(
    session.snapshot.passed.length > 0 && session.options.some((option) => responseTerm(session, option)),
  );

  setPresentation({
    primaryVerbs: () => ["done", "pass", "keep"],
    optionLabel: (option) => optionLabel(session, option),
    nameDeeds: (options) => nameDeeds(session, options),
    roleOf,
    term,
    exhibit,
    gloss,
  });

  function visit(seat: number): void {
    if (seat !== ownSeat && session.plays(seat)) session.look(seat);
    else visited = session.spectating && seat === deciding ? undefined : seat;
  }
</script>

{#snippet term(key: string, text: string)}<Term {key} {text} />{/snippet}

{#snippet exhibit(entry: Entry)}<Exhibit {entry} />{/snippet}

{#snippet gloss(entry: Entry)}<Gloss {entry} />{/snippet}

{#snippet side()}
  {#each neighbours as other (other.seat)}
    {const theirs = $derived(partyOf(table, other.seat))}
    <Neighbour
      player={other}
      apart={theirs === party || other.eliminated ? undefined : theirs}
      limit={table.threat_limit}
      onvisit={() => visit(other.seat)}
    />
  {/each}
{/snippet}

<TableFrame
  title={session.words.term(table.scenario)}
  phase={t("lcg-ui-phase", { phase: table.phase })}
  side={neighbours.length ? side : undefined}
>
  {#snippet progress()}<Phases {table} />{/snippet}
  {#snippet board()}
    <div class={["board", { crowded: player.allies.length > 6 }]}>
      <Road {table} {party} />
      <Front
        engaged={player.engaged}
        looming={party.staging.filter((card) => card.counts_as_engaged?.includes(shown))}
        resolving={table.resolving}
      />
      <Company {player} />
    </div>
  {/snippet}
  {#snippet stakes()}
    {#if !barIsFull}<Stakes {table} />{/if}
    <StandingAnswer termOf={(option) => responseTerm(session, option)} />
    <Shortcut {table} />
  {/snippet}
  {#snippet tray()}<Tray {table} {player} />{/snippet}
  {#snippet scores()}<Scores scores={table.scores} />{/snippet}
</TableFrame>

<style>
  .board {
    display: grid;
    min-height: 0;
    flex: 1;
    gap: var(--space-2);
    grid-template: 160fr 135fr 165fr / minmax(0, 1fr);
    padding: var(--space-1) var(--space-3) var(--space-2);
  }

  .crowded {
    grid-template-rows: 150fr 116fr 194fr;
  }
</style>
