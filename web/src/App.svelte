<script lang="ts">
  import { Tooltip } from "bits-ui";
  import BuilderPage from "./common/decks/builder/BuilderPage.svelte";
  import DecksPage from "./common/decks/DecksPage.svelte";
  import ImagesPage from "./common/images/ImagesPage.svelte";
  import LibraryPage from "./common/library/LibraryPage.svelte";
  import RecordsPage from "./common/records/RecordsPage.svelte";
  import ReplayPage from "./common/records/ReplayPage.svelte";
  import Home from "./common/lobby/Home.svelte";
  import NewTablePage from "./common/lobby/NewTablePage.svelte";
  import Doorway from "./common/online/Doorway.svelte";
  import GatheringPage from "./common/online/GatheringPage.svelte";
  import { followLink, route } from "./common/route.svelte";
  import TablePage from "./common/table/TablePage.svelte";
  import Notice from "./common/ui/Notice.svelte";
  import { games } from "./games";

  const [, page, id, deck] = $derived(route.path.split("/"));
  const game = $derived(games.find((game) => game.id === id));
</script>

<svelte:document onclick={followLink} />

<Tooltip.Provider delayDuration={350}>
  {#key route.path}
    {#if page === "table" && id}
      {#key route.fragment}<Doorway {id} offered={route.fragment}><TablePage {id} {games} /></Doorway>{/key}
    {:else if page === "join" && id}
      {#key route.fragment}<Doorway {id} offered={route.fragment}><GatheringPage {id} {games} /></Doorway>{/key}
    {:else if page === "new" && game}
      <NewTablePage {game} />
    {:else if page === "replay" && id}
      <ReplayPage {id} {games} />
    {:else if page === "lab"}
      {#await import("./common/lab/LabPage.svelte") then { default: LabPage }}<LabPage {id} {games} />{/await}
    {:else if page === "decks"}
      <DecksPage {games} />
    {:else if page === "deck" && game?.decks}
      <BuilderPage {game} id={deck || "new"} />
    {:else if page === "records"}
      <RecordsPage {games} />
    {:else if page === "library"}
      <LibraryPage {games} />
    {:else if page === "images"}
      <ImagesPage {games} />
    {:else}
      <Home {games} />
    {/if}
  {/key}
  <Notice />
</Tooltip.Provider>
