<script lang="ts">
  import Download from "~icons/lucide/download";
  import Pencil from "~icons/lucide/pencil";
  import Bulb from "~icons/lucide/lightbulb";
  import Undo from "~icons/lucide/undo-2";
  import type { FinishedGame } from "../../wire";
  import { language, local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { seatName } from "../seats";
  import IconButton from "../ui/IconButton.svelte";
  import { downloadGame } from "./requests";

  const { games }: { games: FinishedGame[] } = $props();

  const PAGE = 30;
  const OUTCOMES = { win: "ui-victory", loss: "ui-defeat", tie: "ui-tie" };
  let count = $state(PAGE);
  const dates = $derived(new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" }));

  function lineUp({ players }: FinishedGame): string {
    const names = players.map(({ seat, deck }, index) => seatName(seat, index) + (deck ? ` (${local(deck)})` : ""));
    return names.join(", ");
  }

  /** Partners share one score. */
  function scoreLine({ players, competitive }: FinishedGame): string {
    const scores = players.flatMap(({ score }) => score ?? []);
    return (competitive ? scores : scores.slice(0, 1)).join(" – ");
  }
</script>

<section>
  <h2 class="caption">{t("ui-finished")}</h2>
  <ul>
    {#each games.slice(0, count) as game (game.id)}
      {const outcome = $derived(game.players[game.own_seat]?.outcome ?? "loss")}
      <li class="panel">
        <p class="outcome {outcome}">
          {t(OUTCOMES[outcome])}
          {#if scoreLine(game)}<small>{t("records-ui-score", { score: scoreLine(game) })}</small>{/if}
        </p>
        <div>
          <h3>{local(game.scenario)}</h3>
          <p>{lineUp(game)}</p>
          <p>
            {dates.format(new Date(game.ended))} · {t("ui-turn", { turn: game.turn })}
            {#if game.corrected}<span class="mark"><Pencil /> {t("records-ui-corrected")}</span>{/if}
            {#if game.undid_reveal}<span class="mark"><Undo /> {t("records-ui-undid-reveal")}</span>{/if}
            {#if game.hinted}<span class="mark"><Bulb /> {t("records-ui-hinted")}</span>{/if}
          </p>
        </div>
        <a class="button" href="/replay/{game.id}">{t("records-ui-step-through")}</a>
        <IconButton
          Icon={Download}
          label={t("records-ui-export")}
          onclick={() => attempt(() => downloadGame(game.id))}
        />
      </li>
    {/each}
  </ul>
  {#if games.length > count}
    <button class="button" onclick={() => (count += PAGE)}>{t("records-ui-earlier")}</button>
  {/if}
</section>

<style>
  section,
  ul {
    display: grid;
    gap: var(--space-2);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
  }

  .outcome {
    display: grid;
    width: 6.5rem;
    flex: none;
    font: 500 var(--text-l) var(--book);
  }

  .win {
    color: var(--gold);
  }

  .loss {
    color: var(--bad);
  }

  div {
    min-width: 0;
    flex: 1;
    overflow-wrap: anywhere;
  }

  h3 {
    font-size: var(--text-l);
  }

  small,
  div p {
    color: var(--text-soft);
    font: var(--text-s) var(--plain);
  }

  .mark {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    margin-left: var(--space-3);
    color: var(--gold);
    vertical-align: bottom;
  }
</style>
