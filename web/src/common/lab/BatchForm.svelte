<script lang="ts">
  import type { DeckEntry, Text } from "../../wire";
  import { api } from "../api";
  import type { GameClient } from "../game";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { go } from "../route.svelte";
  import { type BotName, botName, BOTS, searches } from "../seats";
  import { lab } from "./requests";

  const { game, offered }: { game: GameClient; offered: string | null } = $props();

  const MOST_GAMES = 100_000;
  const AIMS = { rate: "lab-ui-aim-rate", compare: "lab-ui-aim-compare", swaps: "lab-ui-aim-swaps" };

  let decks = $state.raw<DeckEntry[]>([]);
  let scenarios = $state.raw<{ id: string; name: Text }[]>([]);
  let deck = $state("");
  let second = $state("");
  let partner = $state("");
  let aim = $state("rate");
  let ticked = $state<string[]>([]);
  let variant = $state("");
  let bot = $state<BotName>("heuristic");
  const isSlow = $derived(searches(bot));
  let games = $derived(isSlow ? 20 : 200);
  let seed = $state("");
  let starting = $state(false);

  const playable = $derived(decks.filter(({ report }) => report.playable));
  const tested = $derived(aim === "compare" ? [deck, second] : [deck]);
  const rivals = $derived(game.competitive ? playable.filter(({ id }) => !tested.includes(id)) : scenarios);
  const against = $derived(rivals.map(({ id }) => id).filter((id) => ticked.includes(id)));
  const obstacle = $derived(decks.find(({ id, report }) => id === deck && !report.playable)?.report.problems[0]);

  attempt(async () => {
    const [entries, listed] = await Promise.all([api.decks(game.id), game.competitive ? [] : api.scenarios(game.id)]);
    decks = entries;
    scenarios = listed
      .filter((scenario) => scenario.playable)
      .map(({ id, name, name_fr }) => ({ id, name: { en: name, fr: name_fr ?? name } }));
    deck = (decks.find(({ id }) => id === offered) ?? playable[0])?.id ?? "";
    second = playable.find(({ id }) => id !== deck)?.id ?? deck;
    ticked = (game.competitive ? playable.filter(({ uploaded }) => !uploaded) : scenarios.slice(0, 1)).map(
      ({ id }) => id,
    );
    variant = game.variants?.values[0] ?? "";
  });

  function tick(id: string, on: boolean): void {
    ticked = on ? [...ticked, id] : ticked.filter((other) => other !== id);
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    starting = true;
    await attempt(async () => {
      const batch = await lab.start({
        game: game.id,
        deck,
        bot,
        games,
        seed: seed ? Number(seed) : Math.floor(Math.random() * 1e9),
        ...(game.competitive ? { opponents: against } : { scenarios: against, partners: partner ? [partner] : [] }),
        options: game.variants ? { [game.variants.option]: variant } : {},
        second: aim === "compare" ? second : null,
        swaps: aim === "swaps",
      });
      go(`/lab/${batch.id}`);
    });
    starting = false;
  }
</script>

{#snippet options(entries: DeckEntry[])}
  {#each entries as { id, name } (id)}<option value={id}>{local(name)}</option>{/each}
{/snippet}

<form class="lab-section panel" onsubmit={start}>
  <div class="fields">
    <div class="field">
      <label class="caption" for="deck">{t("ui-deck")}</label>
      <select id="deck" bind:value={deck}>
        {@render options(decks.filter(({ id, report }) => report.playable || id === offered))}
      </select>
    </div>
    <div class="field">
      <label class="caption" for="aim">{t("lab-ui-aim")}</label>
      <select id="aim" aria-describedby="aim-help" bind:value={aim}>
        {#each Object.entries(AIMS) as [value, label] (value)}<option {value}>{t(label)}</option>{/each}
      </select>
    </div>
    <div class="field">
      <label class="caption" for="bot">{t("lab-ui-pilot")}</label>
      <select id="bot" aria-describedby="bot-help" bind:value={bot}>
        {#each BOTS as value (value)}<option {value}>{botName(value)}</option>{/each}
      </select>
    </div>
    {#if aim === "compare"}
      <div class="field">
        <label class="caption" for="second">{t("lab-ui-second")}</label>
        <select id="second" bind:value={second}>{@render options(playable)}</select>
      </div>
    {/if}
  </div>
  {#if obstacle}<p role="alert">{local(obstacle)}</p>{/if}
  <p class="lab-note" id="aim-help">{t("lab-ui-aim-help", { aim })}</p>
  <p class="lab-note" id="bot-help">{t("ui-bot-help", { bot })} {isSlow ? t("lab-ui-slow-pilot") : ""}</p>
  <fieldset>
    <legend class="caption">{t(game.competitive ? "lab-ui-opponents" : "lab-ui-scenarios")}</legend>
    <div class="rivals">
      {#each rivals as { id, name } (id)}
        <label>
          <input type="checkbox" bind:checked={() => ticked.includes(id), (on) => tick(id, on)} />
          {local(name)}
        </label>
      {/each}
    </div>
  </fieldset>
  <div class="lab-row">
    <button type="button" class="button" onclick={() => (ticked = rivals.map(({ id }) => id))}>
      {t("lab-ui-all")}
    </button>
    <button type="button" class="button" onclick={() => (ticked = [])}>{t("lab-ui-none")}</button>
    <p class="lab-note">{t("lab-ui-ticked", { count: against.length })}</p>
  </div>
  <div class="fields">
    <label class="field small">
      <span class="caption">{t("lab-ui-games")}</span>
      <input type="number" required min="1" max={MOST_GAMES} bind:value={games} />
    </label>
    {#if game.variants}
      {const { label, values, name } = $derived(game.variants)}
      <div class="field small">
        <label class="caption" for="variant">{t(label)}</label>
        <select id="variant" bind:value={variant}>
          {#each values as value (value)}<option {value}>{name(value)}</option>{/each}
        </select>
      </div>
    {/if}
    {#if !game.competitive}
      <div class="field">
        <label class="caption" for="partner">{t("lab-ui-partner")}</label>
        <select id="partner" bind:value={partner}>
          <option value="">{t("lab-ui-solo")}</option>
          {@render options(playable)}
        </select>
      </div>
    {/if}
    <label class="field small">
      <span class="caption">{t("ui-seed")}</span>
      <input
        type="text"
        inputmode="numeric"
        pattern="[0-9]+"
        maxlength="15"
        size="12"
        placeholder={t("ui-seed-random")}
        bind:value={seed}
      />
    </label>
    <button class="button primary" disabled={starting || !against.length || Boolean(obstacle)}>
      {t("lab-ui-simulate")}
    </button>
  </div>
  <p class="lab-note">{t("lab-ui-limits", { most: MOST_GAMES })}</p>
</form>

<style>
  form {
    gap: var(--space-3);
    padding-block: var(--space-4);
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-3);
  }

  .field {
    display: grid;
    flex: 1 1 12rem;
    gap: var(--space-1);
  }

  .small {
    flex: none;
  }

  .primary {
    margin-left: auto;
  }

  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }

  .rivals {
    display: grid;
    max-height: 11rem;
    grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr));
    overflow-y: auto;
  }

  .rivals label {
    display: flex;
    min-height: var(--control);
    align-items: center;
    gap: var(--space-2);
  }

  [role="alert"] {
    color: var(--bad);
  }
</style>
