<script lang="ts">
  import type { DeckFigures } from "../../wire";
  import { local, t } from "../language.svelte";
  import { decimal, interval, percent } from "./figures";
  import Intervals from "./Intervals.svelte";

  const { deck }: { deck: DeckFigures } = $props();

  const { overall } = $derived(deck);
  const rows = $derived(deck.against.length > 1 ? [overall, ...deck.against] : deck.against);
  const drawn = $derived(
    rows.flatMap(({ label, win_rate: { rate, low, high } }) =>
      rate === null ? [] : [{ name: local(label), value: rate, low: low ?? rate, high: high ?? rate }],
    ),
  );
</script>

<section class="lab-section panel">
  <h2>{t("lab-ui-win-rate")}</h2>
  {#if overall.win_rate.of}
    <p>
      <b>{percent(overall.win_rate.rate)}</b>
      {t("lab-ui-headline", { wins: overall.wins, games: overall.win_rate.of, interval: interval(overall.win_rate) })}
    </p>
    <Intervals label={t("lab-ui-rates-plot")} rows={drawn} />
  {/if}
  <table>
    <thead>
      <tr>
        <th scope="col">{t("lab-ui-against")}</th>
        <th scope="col">{t("lab-ui-won")}</th>
        <th scope="col">{t("lab-ui-lost")}</th>
        {#if overall.ties}<th scope="col">{t("lab-ui-tied")}</th>{/if}
        <th scope="col">{t("lab-ui-errors")}</th>
        <th scope="col">{t("lab-ui-win-rate")}</th>
        <th scope="col">{t("lab-ui-interval")}</th>
        <th scope="col">{t("lab-ui-mean-score")}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, index (index)}
        <tr>
          <th scope="row">{local(row.label)}</th>
          <td>{decimal(row.wins)}</td>
          <td>{decimal(row.losses)}</td>
          {#if overall.ties}<td>{decimal(row.ties)}</td>{/if}
          <td>{decimal(row.errors)}</td>
          <td>{percent(row.win_rate.rate)}</td>
          <td>{interval(row.win_rate)}</td>
          <td>{decimal(row.mean_score)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  b {
    margin-right: var(--space-2);
    font-size: 2.25rem;
    line-height: 1;
  }
</style>
