<!-- @component The scenarios of one cycle at a time, each with its difficulty and the best score that the records hold. -->
<script lang="ts">
  import Laurels from "~icons/game-icons/laurels";
  import { local, t } from "../../common/language.svelte";
  import Tiles from "../../common/lobby/Tiles.svelte";
  import { attempt } from "../../common/notice.svelte";
  import { fetchRecords } from "../../common/records/requests";
  import type { FinishedGame, Glossary, LcgTable, Scenario } from "../../wire";
  import { emblemOfScenery } from "./cards/emblems";
  import { colourOfScenery } from "./cards/frames";

  interface Props {
    scenarios: Scenario[];
    terms: Glossary["terms"];
    /** A score compares only with those of the same mode and number of players. */
    mode: LcgTable["mode"];
    players: number;
    disabled: boolean;
    value: string;
  }

  let { scenarios, terms, mode, players, disabled, value = $bindable() }: Props = $props();
  const HARDEST = 10;
  const name = $props.id();
  let finished = $state.raw<FinishedGame[]>([]);

  const byId = $derived(new Map(scenarios.map((scenario) => [scenario.id, scenario])));
  const cycle = $derived(byId.get(value)?.group.en);
  const openers = $derived(scenarios.filter(({ group }, index) => group.en !== scenarios[index - 1]?.group.en));
  const shown = $derived(scenarios.filter(({ group }) => group.en === cycle).map(({ id }) => id));

  attempt(async () => (finished = (await fetchRecords(true)).games));

  function titleOf(id: string): string {
    const title = terms[id];
    return title ? local(title) : id;
  }

  function bestScore(id: string): number | undefined {
    const recordedAs = t("lcg-particulars", { title: titleOf(id), mode });
    const scores = finished
      .filter((game) => game.game === "lcg" && game.players.length === players && local(game.scenario) === recordedAs)
      .flatMap((game) => game.players[game.own_seat]?.score ?? []);
    return scores.length && !disabled ? Math.min(...scores) : undefined;
  }
</script>

<div class="picker">
  <fieldset class="cycles" aria-label={t("lcg-ui-cycle")} {disabled}>
    {#each openers as { id, group } (id)}
      <label>
        <input type="radio" {name} checked={group.en === cycle} onchange={() => (value = id)} />
        {local(group)}
      </label>
    {/each}
  </fieldset>
  <Tiles legend={t("lcg-ui-scenario")} values={shown} {disabled} bind:value>
    {#snippet tile(id)}
      {const { scenery, difficulty } = $derived(byId.get(id) as Scenario)}
      {const Emblem = $derived(emblemOfScenery(scenery))}
      {const best = $derived(bestScore(id))}
      <span class="scenario" style:--tint={colourOfScenery(scenery)}>
        <Emblem font-size="2.75rem" />
        <span class="words">
          <b>{titleOf(id)}</b>
          <small>{t("lcg-ui-scenario-help", { scenario: id })}</small>
          <small class="facts">
            {#if difficulty !== null}
              <span>
                {t("lcg-ui-difficulty", { difficulty })}
                <i style:--share="{(100 * difficulty) / HARDEST}%"></i>
              </span>
            {/if}
            {#if best !== undefined}
              <span class="best" title={t("lcg-ui-best-score-help")}>
                <Laurels />{t("lcg-ui-best-score", { score: best })}
              </span>
            {/if}
          </small>
        </span>
      </span>
    {/snippet}
  </Tiles>
</div>

<style>
  .picker {
    display: grid;
    gap: var(--space-2);
  }

  .picker > :global(fieldset > div) {
    grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
  }

  .cycles {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    border-bottom: 1px solid var(--line);
  }

  .cycles label {
    display: flex;
    min-height: var(--control);
    align-items: center;
    gap: var(--space-2);
    padding-inline: var(--space-3);
    color: var(--text-soft);
    cursor: pointer;
    font: 700 var(--text-l) / 1 var(--book);
  }

  .cycles label:has(:checked) {
    box-shadow: inset 0 -2px var(--gold);
    color: var(--gold);
  }

  .scenario {
    display: flex;
    height: 100%;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    background: radial-gradient(at 0 100%, var(--tint) -20%, transparent 70%);
  }

  .scenario > :global(svg) {
    flex: none;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
  }

  b {
    padding-right: var(--space-4);
    font: 700 var(--text-l) / 1.1 var(--book);
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-s);
    line-height: 1.15;
  }

  .facts,
  .facts span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 var(--space-1);
    color: var(--text);
  }

  i {
    width: 50px;
    height: 7px;
    background: linear-gradient(90deg, var(--gold) var(--share), var(--line) 0);
    mask: repeating-linear-gradient(90deg, black 0 4px, transparent 0 5px);
  }

  .facts .best {
    color: var(--gold);
    font-weight: 700;
  }
</style>
