<!-- @component Some games of a batch, a page at a time. People count them from 1. -->
<script lang="ts" generics="Game extends Example | FailedGame">
  import type { Snippet } from "svelte";
  import type { Example, FailedGame } from "../../wire";
  import { local, t } from "../language.svelte";

  interface Props {
    games: Game[];
    ending: (game: Game) => string;
    actions?: Snippet<[number]>;
  }

  const { games, ending, actions }: Props = $props();

  const PAGE = 20;
  let shown = $state(PAGE);
</script>

<ul>
  {#each games.slice(0, shown) as game (game.index)}
    <li class="lab-row">
      <div>
        <b>{t("lab-ui-game", { number: game.index + 1 })}</b> · {ending(game)}
        <p class="lab-note">{local(game.against)} · {t("lab-ui-seed", { seed: String(game.seed) })}</p>
      </div>
      {@render actions?.(game.index)}
    </li>
  {/each}
</ul>
{#if games.length > shown}
  <button class="button" onclick={() => (shown += 5 * PAGE)}>{t("lab-ui-more")}</button>
{/if}

<style>
  li {
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }

  div {
    flex: 1;
  }
</style>
