<script lang="ts" module>
  const summary: DeckStyle["summary"] = ({ id, cards, uploaded }) =>
    uploaded
      ? t("builder-found", { count: total(cards.filter(({ section }) => section === DRAWN)) })
      : t("meccg-ui-deck-summary", { deck: id });

  export const decks: DeckStyle = { summary };
</script>

<script lang="ts">
  import { DRAWN, total } from "../../common/decks/pool";
  import { wantedDeck } from "../../common/decks/requests";
  import type { DeckStyle, SetupProps } from "../../common/game";
  import { t } from "../../common/language.svelte";
  import DeckPicker from "../../common/lobby/DeckPicker.svelte";
  import SeatList from "../../common/lobby/SeatList.svelte";
  import SetupForm from "../../common/lobby/SetupForm.svelte";
  import { DeckShelf } from "../../common/lobby/shelf.svelte";
  import Tiles from "../../common/lobby/Tiles.svelte";
  import { attempt } from "../../common/notice.svelte";
  import { USUAL_BOT } from "../../common/seats";
  import type { MeccgTable, Seat } from "../../wire";
  import Primer from "./Primer.svelte";

  const { start }: SetupProps = $props();

  const LENGTHS: MeccgTable["length"][] = ["starter", "short", "long", "campaign"];
  const RULE_SETS = ["1998", "current"] as const;

  const shelf = new DeckShelf("meccg");
  let length = $state<MeccgTable["length"]>("short");
  let rules = $state<(typeof RULE_SETS)[number]>("1998");
  const first = wantedDeck() ?? "challenge-b";
  let seats = $state<(Seat & { deck: string })[]>([
    { name: "", bot: null, deck: first },
    { name: "", bot: USUAL_BOT, deck: first === "challenge-d" ? "challenge-b" : "challenge-d" },
  ]);

  const ready = $derived(seats.every((seat) => seat.open || shelf.find(seat.deck)?.report.playable));

  attempt(() => shelf.load());

  const options = $derived({ length, rules, decks: seats.map((seat) => (seat.open ? null : seat.deck)) });
</script>

<SetupForm {ready} {start} {seats} {options} rivals>
  <Tiles legend={t("meccg-ui-length")} values={LENGTHS} bind:value={length}>
    {#snippet tile(length)}
      <span><b>{t("meccg-ui-length-name", { length })}</b><small>{t("meccg-ui-length-help", { length })}</small></span>
    {/snippet}
  </Tiles>
  <Tiles legend={t("meccg-ui-rules")} values={RULE_SETS} bind:value={rules}>
    {#snippet tile(rules)}
      <span><b>{t("meccg-ui-rules-name", { rules })}</b><small>{t("meccg-ui-rules-help", { rules })}</small></span>
    {/snippet}
  </Tiles>
  <SeatList bind:seats fewest={2} most={2}>
    {#snippet extra(seat)}<DeckPicker {shelf} summary={(deck) => summary(deck, {})} bind:value={seat.deck} />{/snippet}
  </SeatList>
</SetupForm>
<Primer />

<style>
  span {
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
