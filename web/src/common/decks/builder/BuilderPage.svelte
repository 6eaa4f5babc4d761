<script lang="ts">
  import type { GameClient } from "../../game";
  import { t } from "../../language.svelte";
  import { loadShelf } from "../../library/shelf";
  import Page from "../../lobby/Page.svelte";
  import { explain } from "../../notice.svelte";
  import { loadPool } from "../pool";
  import { decksApi } from "../requests";
  import { Bench } from "./bench.svelte";
  import Builder from "./Builder.svelte";
  import { Draft } from "./draft.svelte";

  const { game, id }: { game: GameClient; id: string } = $props();

  async function open(): Promise<Bench> {
    const [pool, shelf, { products }, deck] = await Promise.all([
      loadPool(game.id),
      loadShelf(game),
      decksApi.owned(game.id),
      id === "new" ? undefined : decksApi.one({ game: game.id, id }),
    ]);
    return new Bench(game, pool, shelf, new Draft(game.id, deck), products);
  }

  const opening = open();
</script>

<Page wide>
  <h1 class="unseen">{t("builder-title")}</h1>
  {#await opening}
    <p role="status">{t("library-ui-loading")}</p>
  {:then bench}
    <Builder {bench} />
  {:catch problem}
    <p role="alert">{explain(problem)}</p>
    <p><a class="button" href="/decks">{t("builder-decks")}</a></p>
  {/await}
</Page>

<style>
  p {
    text-align: center;
  }
</style>
