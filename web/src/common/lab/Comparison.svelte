<script lang="ts">
  import type { Comparison, DeckFigures } from "../../wire";
  import { local, t } from "../language.svelte";
  import { decimal, percent, points, pointsInterval } from "./figures";
  import Intervals from "./Intervals.svelte";

  const { comparison, decks }: { comparison: Comparison; decks: DeckFigures[] } = $props();

  const rows = $derived(
    comparison.against.length > 1 ? [comparison.overall, ...comparison.against] : comparison.against,
  );
  const drawn = $derived(
    rows.flatMap(({ label, estimate }) => (estimate ? [{ name: local(label), ...estimate }] : [])),
  );
</script>

<section class="lab-section panel">
  <h2>{t("lab-ui-difference")}</h2>
  <p><b>{local(comparison.verdict)}</b></p>
  <ul>
    {#each decks as { name, overall }, index (index)}
      <li>{t("lab-ui-deck-wins", { place: index + 1, deck: local(name), rate: percent(overall.win_rate.rate) })}</li>
    {/each}
  </ul>
  <p class="lab-note">{t("lab-ui-difference-help")}</p>
  {#if drawn.length}<Intervals label={t("lab-ui-difference-plot")} rows={drawn} differences />{/if}
  <table>
    <thead>
      <tr>
        <th scope="col">{t("lab-ui-against")}</th>
        <th scope="col">{t("lab-ui-pairs")}</th>
        <th scope="col">{t("lab-ui-only-first")}</th>
        <th scope="col">{t("lab-ui-only-second")}</th>
        <th scope="col">{t("lab-ui-points")}</th>
        <th scope="col">{t("lab-ui-interval")}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          <th scope="row">{local(row.label)}</th>
          <td>{decimal(row.pairs)}</td>
          <td>{decimal(row.only_first_won)}</td>
          <td>{decimal(row.only_second_won)}</td>
          <td>{row.estimate ? points(row.estimate.value) : "–"}</td>
          <td>{row.estimate ? pointsInterval(row.estimate) : "–"}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>
