<script lang="ts" module>
  export const decks: DeckStyle = {
    tint: colourOf,
    summary({ cards }, terms) {
      const heroes = cards.filter((card) => card.section === "heroes");
      return t("lcg-ui-deck-summary", {
        heroes: heroes.map((hero) => terms[hero.id]?.[language()] ?? hero.name).join(", "),
        count: cards.reduce((sum, card) => sum + (card.section === "deck" ? card.count : 0), 0),
      });
    },
  };
</script>

<script lang="ts">
  import type { Component } from "svelte";
  import Compass from "~icons/game-icons/compass";
  import Tower from "~icons/game-icons/evil-tower";
  import Forest from "~icons/game-icons/forest";
  import River from "~icons/game-icons/river";
  import { api } from "../../common/api";
  import { wantedDeck } from "../../common/decks/requests";
  import type { DeckStyle, SetupProps } from "../../common/game";
  import { language, t } from "../../common/language.svelte";
  import DeckPicker from "../../common/lobby/DeckPicker.svelte";
  import SeatList from "../../common/lobby/SeatList.svelte";
  import SetupForm from "../../common/lobby/SetupForm.svelte";
  import { DeckShelf } from "../../common/lobby/shelf.svelte";
  import Tiles from "../../common/lobby/Tiles.svelte";
  import { attempt } from "../../common/notice.svelte";
  import type { DeckEntry, Glossary, LcgTable, Listed, Seat } from "../../wire";
  import { colourOf } from "./cards/frames";

  const { start }: SetupProps = $props();

  const FIRST_SCENARIO = "passage-through-mirkwood";
  const STARTERS = ["core-leadership", "core-spirit", "core-tactics", "core-lore"];
  const MODES: LcgTable["mode"][] = ["standard", "easy", "basic", "expert", "campaign"];
  const SCENERY: Record<string, [Component, string]> = {
    [FIRST_SCENARIO]: [Forest, "var(--green)"],
    "journey-along-the-anduin": [River, "var(--blue)"],
    "escape-from-dol-guldur": [Tower, "var(--red)"],
  };

  const shelf = new DeckShelf("lcg");
  let scenarios = $state.raw<Listed[]>([]);
  let terms = $state.raw<Glossary["terms"]>({});
  let chosen = $state(FIRST_SCENARIO);
  let mode = $state<LcgTable["mode"]>("standard");
  let seats = $state([newSeat([])]);

  const playsAll = $derived(mode === "campaign" || mode === "expert");
  const scenario = $derived(playsAll ? FIRST_SCENARIO : chosen);
  const ready = $derived(seats.every((seat) => seat.open || shelf.find(seat.deck)?.report.playable));

  attempt(async () => {
    const [listed, glossary] = await Promise.all([api.scenarios("lcg"), api.glossary("lcg"), shelf.load()]);
    scenarios = listed.filter((each) => each.playable);
    terms = glossary.terms;
  });

  function newSeat(taken: { deck: string }[]): Seat & { deck: string } {
    const deck = [wantedDeck(), ...STARTERS].find((id) => id && taken.every((seat) => seat.deck !== id)) ?? "";
    return { name: "", bot: null, deck };
  }

  const summary = (deck: DeckEntry) => decks.summary(deck, terms);
  const options = $derived({ scenario, mode, decks: seats.map((seat) => (seat.open ? null : seat.deck)) });
</script>

<SetupForm {ready} {start} {seats} {options}>
  <Tiles
    legend={t("lcg-ui-scenario")}
    values={scenarios.map(({ id }) => id)}
    disabled={playsAll}
    bind:value={() => scenario, (id) => (chosen = id)}
  >
    {#snippet tile(id)}
      {const [Emblem, tint] = $derived(SCENERY[id] ?? [Compass, "var(--sepia)"])}
      <span class="scenario" style:--tint={tint}>
        <Emblem font-size="3.5rem" />
        <span><b>{terms[id]?.[language()]}</b><small>{t("lcg-ui-scenario-help", { scenario: id })}</small></span>
      </span>
    {/snippet}
  </Tiles>
  <Tiles legend={t("lcg-ui-mode")} values={MODES} bind:value={mode}>
    {#snippet tile(mode)}
      <span class="mode"><b>{t("lcg-ui-mode-name", { mode })}</b><small>{t("lcg-ui-mode-help", { mode })}</small></span>
    {/snippet}
  </Tiles>
  <SeatList bind:seats fewest={1} most={4} {newSeat}>
    {#snippet extra(seat)}<DeckPicker {shelf} {summary} bind:value={seat.deck} />{/snippet}
  </SeatList>
</SetupForm>

<style>
  .scenario {
    display: flex;
    height: 100%;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-3) var(--space-3);
    background: radial-gradient(at 0 100%, var(--tint) -20%, transparent 70%);
  }

  .mode {
    display: block;
    padding: var(--space-2) var(--space-3);
  }

  b {
    font: 700 var(--text-l) / 1.1 var(--book);
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.15;
  }
</style>
