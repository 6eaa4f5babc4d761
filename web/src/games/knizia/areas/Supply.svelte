<!-- @component Along the top of the board: the tiles, the die, the cards still to be won, and Gandalf. -->
<script lang="ts">
  import Hold from "~icons/lucide/hand";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import IconButton from "../../../common/ui/IconButton.svelte";
  import type { KniziaTable } from "../../../wire";
  import Card from "../pieces/Card.svelte";
  import Die from "../pieces/Die.svelte";
  import Emblem from "../pieces/Emblem.svelte";
  import Plain from "../pieces/Plain.svelte";
  import Tile from "../pieces/Tile.svelte";
  import { GANDALFS_PRICE } from "../view";
  import Gandalf from "./Gandalf.svelte";
  import Pile from "./Pile.svelte";

  const { table }: { table: KniziaTable } = $props();
  const session = getSession();

  const BEFORE_TILE = "before-tile";
  const FACES = ["blank", "corruption-1", "corruption-2", "corruption-3", "discard-2", "sauron"] as const;

  const tile = $derived(table.turned_tiles.at(-1));
  const percent = $derived(Math.round(table.sundial_chance * 100));
  const pile = $derived(`${t("knizia-ui-tiles", { count: table.tiles })}. ${t("knizia-ui-sundial-odds", { percent })}`);
  const features = $derived(table.bearer === null ? [] : table.features);
  const roll = $derived(session.view.log.findLast(({ id }) => id === "knizia-rolls"));
  const lastRoll = $derived(roll ? session.words.say(roll) : t("knizia-ui-die"));
  const { stops = {} } = $derived(session.snapshot);
  const stopsBeforeTiles = $derived(stops.moments?.includes(BEFORE_TILE) ?? false);
  /** The Phial and Foresight come just before a reveal, where nobody can step back in. */
  const couldStopATile = $derived(
    table.hobbits.some(
      ({ seat, hand, shields, eliminated }) =>
        !eliminated &&
        session.plays(seat) &&
        (hand.some(({ code }) => code === "phial") ||
          (shields >= GANDALFS_PRICE && table.gandalf.includes("foresight"))),
    ),
  );

  function toggleStop(): void {
    const others = (stops.moments ?? []).filter((moment) => moment !== BEFORE_TILE);
    session.send({ type: "stops", stops: { ...stops, moments: stopsBeforeTiles ? others : [...others, BEFORE_TILE] } });
  }
</script>

<div class="supply">
  <div class="square" data-pile="tiles">
    <Plain label={pile}><Tile code={null} /></Plain>
    <b class="odds" aria-hidden="true"><Emblem of="sundial" />{t("knizia-ui-percent", { percent })}</b>
    <b aria-hidden="true">{table.tiles}</b>
  </div>
  <div class="square" data-from="tiles">
    <Pile name={t("knizia-ui-turned-tiles")} items={table.turned_tiles.toReversed()} square>
      {#if tile}{#key tile.id}<span class="top" data-moves={tile.id}><Tile code={tile.code} /></span>{/key}{/if}
      {#snippet item({ code })}<Plain label={t("knizia-ui-tile", { tile: code ?? "" })}>
          <Tile {code} />
        </Plain>{/snippet}
    </Pile>
  </div>
  {#key table.rolls}
    <div class="square die">
      <Piece label={lastRoll}>
        <Die face={table.die ?? "blank"} />
        {#snippet enlarged()}
          <div class="bubble">
            <h3>{lastRoll}</h3>
            <p>{t("knizia-ui-die-faces")}</p>
            {#each FACES as face (face)}
              <p class="die-face"><span><Die {face} /></span>{t("knizia-ui-die-face", { face })}</p>
            {/each}
          </div>
        {/snippet}
      </Piece>
    </div>
  {/key}
  {#if couldStopATile}
    <IconButton Icon={Hold} label={t("knizia-ui-stop-before-tiles")} pressed={stopsBeforeTiles} onclick={toggleStop} />
  {/if}
  <ul aria-label={t("knizia-ui-features")}>
    {#if features.length}<li class="caption" aria-hidden="true">{t("knizia-ui-to-win")}</li>{/if}
    {#each features as code (code)}<li><Card {code} /></li>{/each}
  </ul>
  <Gandalf left={table.gandalf} />
</div>

<style>
  .supply {
    display: flex;
    height: 3.25rem;
    align-items: center;
    gap: 6px;
  }

  .square {
    --piece-radius: 5px;
    position: relative;
    width: 2.75rem;
    height: 2.75rem;
    flex: none;
  }

  .top {
    display: block;
    height: 100%;
  }

  b {
    position: absolute;
    right: 3px;
    bottom: 1px;
    font-size: var(--text-xs);
    pointer-events: none;
    text-shadow: 0 0 3px black;
  }

  .odds {
    inset: 0 0 auto;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: 5px 5px 0 0;
    background: var(--well);
    font-size: 0.6875rem;
    white-space: nowrap;
  }

  .die {
    --piece-radius: 20%;
    width: 2.375rem;
    height: 2.375rem;
    animation: tumble calc(var(--brief) * 2) ease-out;
  }

  ul {
    display: flex;
    min-width: 0;
    height: 100%;
    flex: 1 1 12rem;
    justify-content: center;
    gap: 3px;
  }

  li {
    min-width: 1.5rem;
    flex: 0 1 2.625rem;
  }

  li.caption {
    min-width: auto;
    align-self: center;
    margin-right: 2px;
    font-size: 0.625rem;
    text-align: end;
  }

  @keyframes tumble {
    from {
      rotate: -360deg;
      scale: 1.6;
    }
  }

  .die-face {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-1);
  }

  .die-face span {
    width: 1.5rem;
    height: 1.5rem;
    border-radius: var(--space-1);
  }
</style>
