<script lang="ts">
  import type { SetupProps } from "../../common/game";
  import { t } from "../../common/language.svelte";
  import SeatList from "../../common/lobby/SeatList.svelte";
  import SetupForm from "../../common/lobby/SetupForm.svelte";
  import Tiles from "../../common/lobby/Tiles.svelte";
  import { USUAL_BOT } from "../../common/seats";
  import type { Seat } from "../../wire";

  const { start }: SetupProps = $props();

  const newSeat = (): Seat => ({ name: "", bot: null });
  let seats = $state<Seat[]>([newSeat(), { name: "", bot: USUAL_BOT }, { name: "", bot: USUAL_BOT }]);
  let sauron = $state("15");
  let hands = $state("closed");

  const options = $derived({ players: seats.length, sauron: Number(sauron), open_hands: hands === "open" });
</script>

{#snippet choice(name: string, help: string)}<span><b>{name}</b><small>{help}</small></span>{/snippet}

<SetupForm ready {start} {seats} {options}>
  <Tiles legend={t("knizia-ui-difficulty")} values={["15", "12", "10"]} bind:value={sauron}>
    {#snippet tile(value)}
      {const start = $derived(Number(value))}
      {@render choice(t("knizia-ui-difficulty-name", { start }), t("knizia-ui-difficulty-help", { start }))}
    {/snippet}
  </Tiles>
  <Tiles legend={t("knizia-ui-hands")} values={["closed", "open"]} bind:value={hands}>
    {#snippet tile(hands)}
      {@render choice(t("knizia-ui-hands-name", { hands }), t("knizia-ui-hands-help", { hands }))}
    {/snippet}
  </Tiles>
  <SeatList bind:seats fewest={2} most={5} {newSeat} />
  <small>{t("knizia-ui-seats-help")}</small>
</SetupForm>

<style>
  span {
    display: grid;
    padding: var(--space-2) var(--space-3);
  }

  b {
    font: 700 var(--text-l) / 1.1 var(--book);
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
