<!-- @component How and when the games ended, and with what score. -->
<script lang="ts">
  import type { DeckFigures, Wording } from "../../wire";
  import { local, t } from "../language.svelte";
  import { decimal, percent } from "./figures";
  import Histogram from "./Histogram.svelte";

  const { deck, wording }: { deck: DeckFigures; wording: Wording } = $props();

  const COLOURS = ["--bad", "--coastal-sea", "--gold", "--purple", "--parchment", "--wilderness", "--grey"];
  let chosen = $state(0);

  const choices = $derived([deck.overall, ...deck.against]);
  const figures = $derived(choices[chosen] ?? deck.overall);
  const causes = $derived(
    figures.causes.map(({ label, games, turns }, index) => ({
      name: local(label),
      colour: `var(${COLOURS[index % COLOURS.length]})`,
      bars: turns,
      games,
    })),
  );
  const meanTurn = ({ bars, games }: (typeof causes)[number]) =>
    bars.reduce((sum, bar) => sum + bar.value * bar.games, 0) / games;
</script>

{#if deck.against.length > 1}
  <label class="lab-row">
    <span class="caption">{t("lab-ui-endings-of")}</span>
    <select bind:value={chosen}>
      {#each choices as { label }, index (index)}<option value={index}>{local(label)}</option>{/each}
    </select>
  </label>
{/if}
<div>
  <section class="lab-section panel">
    <h2>{t("lab-ui-losses")}</h2>
    {#if causes.length}
      <table>
        <thead>
          <tr>
            <th scope="col">{t("lab-ui-cause")}</th>
            <th scope="col">{t("lab-ui-games")}</th>
            <th scope="col">{t("lab-ui-share")}</th>
            <th scope="col">{t("lab-ui-mean-of", { what: local(wording.turn) })}</th>
          </tr>
        </thead>
        <tbody>
          {#each causes as cause, index (index)}
            <tr>
              <th scope="row"><span class="swatch" style:background={cause.colour}></span>{cause.name}</th>
              <td>{decimal(cause.games)}</td>
              <td>{percent(cause.games / figures.losses)}</td>
              <td>{decimal(meanTurn(cause))}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <Histogram label={t("lab-ui-losses-plot")} axis={local(wording.turn)} series={causes} />
    {:else}
      <p class="lab-note">{t("lab-ui-no-loss")}</p>
    {/if}
  </section>
  <section class="lab-section panel">
    <h2>{t("lab-ui-score")}</h2>
    <p class="lab-note">{local(wording.score)}</p>
    {#if figures.scores.length}
      <p>{t("lab-ui-mean-is", { mean: decimal(figures.mean_score) })}</p>
      <Histogram
        label={t("lab-ui-scores-plot")}
        axis={t("lab-ui-score")}
        series={[{ name: t("lab-ui-games"), colour: "var(--gold)", bars: figures.scores }]}
      />
    {:else}
      <p>{t("lab-ui-no-score")}</p>
    {/if}
  </section>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-4);
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
  }

  .swatch {
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: var(--space-2);
  }
</style>
