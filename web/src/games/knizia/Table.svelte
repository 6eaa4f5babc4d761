<script lang="ts">
  import { t } from "../../common/language.svelte";
  import StandingAnswer from "../../common/stops/StandingAnswer.svelte";
  import { setPresentation } from "../../common/table/presentation";
  import { getSession } from "../../common/table/session.svelte";
  import TableFrame from "../../common/table/TableFrame.svelte";
  import type { Entry } from "../../wire";
  import Bill from "./areas/Bill.svelte";
  import Corruption from "./areas/Corruption.svelte";
  import Hobbit from "./areas/Hobbit.svelte";
  import Journey from "./areas/Journey.svelte";
  import Ladder from "./areas/Ladder.svelte";
  import News from "./areas/News.svelte";
  import Scene from "./areas/Scene.svelte";
  import Score from "./areas/Score.svelte";
  import Supply from "./areas/Supply.svelte";
  import Tray from "./areas/Tray.svelte";
  import { primaryVerbs, standingTerm } from "./choices";
  import { nameDeeds } from "./deeds";
  import Exhibit from "./Exhibit.svelte";
  import Price from "./pieces/Price.svelte";
  import Term from "./Term.svelte";
  import { JOURNEY, placeOf, tableOf, textOf } from "./view";
  import { optionLabel, roleOf } from "./wording";

  const session = getSession();

  const table = $derived(tableOf(session));
  const title = $derived(table.bearer === null ? t("knizia-ui-mount-doom") : session.words.term(table.place));
  const place = $derived(placeOf(session, table.place));
  const onBoard = $derived(place.tracks.length > 0);
  /** A haven shows the board that lies ahead, since that is what cards are chosen for. */
  const ladder = $derived(
    onBoard
      ? table.place
      : JOURNEY.slice(JOURNEY.indexOf(table.place)).find((id) => placeOf(session, id).tracks.length),
  );
  const phase = $derived(
    onBoard
      ? t("knizia-ui-turn-of", { name: session.seatName(table.active) })
      : session.words.term(place.events[table.event - 1] ?? table.place),
  );

  setPresentation({
    primaryVerbs: () => primaryVerbs(session.view),
    optionLabel: (option) => optionLabel(session, option),
    nameDeeds: (options) => nameDeeds(session, options),
    roleOf: (entry) => roleOf(session, entry),
    term,
    exhibit,
    gloss,
  });

  /** The event or the power whose text explains a line or a prompt. */
  function subject({ id, args = {} }: Entry): string {
    if (id === "knizia-ask-target") return String(args.card);
    return String(args.event ?? "");
  }
</script>

{#snippet term(key: string, text: string)}<Term {key} {text} />{/snippet}

{#snippet exhibit(entry: Entry)}<Exhibit {entry} />{/snippet}

{#snippet gloss(entry: Entry)}
  {const text = $derived(textOf(session, subject(entry)))}
  {#if text}<p class="gloss">{text}</p>{/if}
{/snippet}

<TableFrame {title} {phase}>
  {#snippet progress()}<Journey {table} />{/snippet}
  {#snippet board()}
    <div class="board">
      <Corruption {table} />
      <div class="middle">
        <Supply {table} />
        <div class="scene">
          <Scene {table} />
          {#if table.bill?.payer === null}<Bill {table} bill={table.bill} />{/if}
        </div>
        <News />
      </div>
      {#if ladder}<Ladder place={ladder} reached={onBoard ? table.event : undefined} />{/if}
      <ul>
        {#each table.hobbits as hobbit (hobbit.seat)}<li data-pile="hobbit-{hobbit.seat}">
            <Hobbit {table} {hobbit} />
          </li>{/each}
      </ul>
    </div>
  {/snippet}
  {#snippet stakes()}{#if table.bill && table.bill.payer !== null}<Price cost={table.bill.cost} />{/if}<StandingAnswer
      termOf={(option) => standingTerm(option, session.view)}
    />{/snippet}
  {#snippet tray()}<Tray {table} />{/snippet}
  {#snippet scores()}<Score {table} />{/snippet}
</TableFrame>

<style>
  .board {
    display: grid;
    min-height: 0;
    flex: 1;
    gap: 6px var(--space-2);
    grid-template: 2.875rem minmax(0, 1fr) 5.375rem / minmax(0, 1fr) 26%;
    padding: 6px var(--space-2);
  }

  .middle {
    display: grid;
    gap: 6px;
    grid-template: auto minmax(0, 58fr) minmax(0, 42fr) / minmax(0, 1fr);
  }

  .scene {
    position: relative;
  }

  ul {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
    grid-column: 1 / -1;
  }

  li {
    position: relative;
    min-width: 0;
    flex: 1;
  }

  .gloss {
    color: var(--gold);
    font-size: 0.95em;
    line-height: 1.1;
  }
</style>
