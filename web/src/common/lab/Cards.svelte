<script lang="ts">
  import type { CardFigures, Rate, Wording } from "../../wire";
  import { local, t } from "../language.svelte";
  import { decimal, interval, percent } from "./figures";
  import SortedTable, { type Column } from "./SortedTable.svelte";

  const { cards, wording }: { cards: CardFigures[]; wording: Wording } = $props();

  function rates(label: string, of: (card: CardFigures) => Rate): Column<CardFigures> {
    return { label, value: (card) => of(card).rate, text: (card) => percent(of(card).rate) };
  }

  const columns: Column<CardFigures>[] = $derived([
    { label: t("lab-ui-card"), value: ({ name }) => local(name), text: ({ name }) => local(name) },
    { label: t("lab-ui-copies"), value: ({ copies }) => copies, text: ({ copies }) => decimal(copies) },
    { label: t("lab-ui-held"), value: ({ played }) => played.of, text: ({ played }) => decimal(played.of) },
    rates(t("lab-ui-played"), (card) => card.played),
    rates(t("lab-ui-stuck"), (card) => card.stuck),
    {
      ...rates(t("lab-ui-won-if-early"), (card) => card.won_if_early),
      aside: ({ won_if_early }) => (won_if_early.of ? `(${interval(won_if_early)})` : ""),
    },
    rates(t("lab-ui-won-otherwise"), (card) => card.won_otherwise),
  ]);
</script>

<section class="lab-section panel">
  <h2>{t("lab-ui-cards")}</h2>
  <ul class="lab-note">
    {#each [wording.played, wording.stuck, wording.early] as words, index (index)}<li>{local(words)}</li>{/each}
  </ul>
  <SortedTable label={t("lab-ui-cards")} rows={cards} {columns} />
</section>
