<!-- @component The picture beside a piece of news: the dice rolled, or the emblem of the card concerned. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import type { Entry } from "../../wire";
  import Dice from "./areas/Dice.svelte";
  import { emblemOf, frameOf } from "./cards/emblems";
  import { factsOf } from "./view";

  const { entry }: { entry: Entry } = $props();
  const session = getSession();

  const { first, second, card, site } = $derived(entry.args ?? {});
  const facts = $derived(factsOf(session, card ?? site));
</script>

{#if typeof first === "number" && typeof second === "number"}
  <Dice dice={[first, second]} size={20} />
{:else if facts}
  {const Emblem = $derived(emblemOf(facts))}
  <span style:background={frameOf(facts)}><Emblem /></span>
{/if}

<style>
  span {
    display: grid;
    width: 22px;
    height: 22px;
    flex: none;
    place-items: center;
    border-radius: var(--space-1);
    color: var(--parchment);
    font-size: 18px;
  }
</style>
