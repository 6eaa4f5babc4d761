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
  import type { DeckEntry, Glossary, LcgTable, Scenario, Seat } from "../../wire";
  import { colourOf } from "./cards/frames";
  import ScenarioPicker from "./ScenarioPicker.svelte";

  const { start }: SetupProps = $props();

  const STARTERS = ["core-leadership", "core-spirit", "core-tactics", "core-lore"];
  const MODES: LcgTable["mode"][] = ["standard", "easy", "basic", "expert", "campaign"];

  const shelf = new DeckShelf("lcg");
  let scenarios = $state.raw<Scenario[]>([]);
  let terms = $state.raw<Glossary["terms"]>({});
  let chosen = $state<string>();
  let mode = $state<LcgTable["mode"]>("standard");
  let seats = $state([newSeat([])]);

  const playsAll = $derived(mode === "campaign" || mode === "expert");
  const scenario = $derived((playsAll ? undefined : chosen) ?? scenarios[0]?.id ?? "");
  const ready = $derived(scenario !== "" && seats.every((seat) => seat.open || shelf.find(seat.deck)?.report.playable));

  attempt(async () => {
    const [glossary] = await Promise.all([api.glossary("lcg"), shelf.load()]);
    scenarios = glossary.scenarios ?? [];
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
  <ScenarioPicker
    {scenarios}
    {terms}
    {mode}
    players={seats.length}
    disabled={playsAll}
    bind:value={() => scenario, (id) => (chosen = id)}
  />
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
