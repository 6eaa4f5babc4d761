<!-- @component A character as he lies: turned if tapped, marked if wounded, with what he bears under him. -->
<script lang="ts">
  import Rider from "~icons/game-icons/cloaked-figure-on-horseback";
  import Drop from "~icons/game-icons/drop";
  import Chevrons from "~icons/lucide/chevrons-up";
  import Link from "~icons/lucide/link";
  import Unlink from "~icons/lucide/unlink";
  import type { Size } from "../../../common/table/Spread.svelte";
  import type { MeccgCard } from "../../../wire";
  import { tuckedUnder } from "../view";
  import CardPiece from "./CardPiece.svelte";
  import Face from "./Face.svelte";
  import Strike from "./Strike.svelte";
  import Strip from "./Strip.svelte";
  import Tag from "./Tag.svelte";

  const { card, size }: { card: MeccgCard; size: Size } = $props();

  const tucked = $derived(tuckedUnder(card));
  const strip = $derived(
    Math.floor(Math.min(19, (size.height * 0.55) / Math.max(tucked.length, 1), size.height * 0.2)),
  );
  const height = $derived(Math.min(size.width * 1.35, size.height - tucked.length * strip));
  const tapped = $derived(card.status === "tapped");
  /** Before it is turned, a tapped card takes the shape that will fill its place once it is. */
  const body = $derived(
    tapped ? { width: Math.min(height, size.width * 0.86), height: size.width + 2 } : { width: size.width, height },
  );
</script>

<div class="character" style:width="{size.width}px">
  <div class="bearer" data-moves={card.id} style:height="{tapped ? body.width : height}px">
    <div class={["body", { tapped }]} style:width="{body.width}px" style:height="{body.height}px">
      <CardPiece {card}><Face code={card.code} {card} {...body} /></CardPiece>
    </div>
    {#if card.status === "wounded"}<span class="wound"><Drop /></span>{/if}
    {#if card.adrift}
      <span class="bond"><Unlink /></span>
    {:else if card.leader != null}
      <span class="bond"><Link /></span>
    {/if}
    {#if card.stats?.mode}
      <span class={["rank", { aside: tapped }]}><Rider /></span>
    {:else if card.stats?.is_leader}
      <span class={["rank", { aside: tapped }]}><Chevrons /></span>
    {/if}
    <span class="strikes"><Strike target={card.id} /></span>
    <Tag thing={card.id} />
  </div>
  {#each tucked as each (each.id)}<Strip
      card={each}
      height={strip}
      tucked
      trophy={card.trophies?.includes(each)}
    />{/each}
</div>

<style>
  .character {
    --piece-radius: 6px;
    flex: none;
  }

  .bearer {
    --tag-top: 55%;
    position: relative;
  }

  .body {
    position: absolute;
    top: 50%;
    left: 50%;
    transition: rotate var(--brief);
    translate: -50% -50%;
  }

  .tapped {
    --upright: -90deg;

    rotate: 90deg;
  }

  span {
    position: absolute;
    z-index: 2;
    display: grid;
    place-items: center;
    pointer-events: none;
  }

  .wound {
    top: 38%;
    right: -4px;
    color: var(--bad);
    filter: drop-shadow(0 0 1px black) drop-shadow(0 0 1px black);
    font-size: 22px;
  }

  .bond,
  .rank {
    top: 42%;
    left: -11px;
    width: 17px;
    height: 17px;
    border: 1px solid var(--card-edge);
    border-radius: 50%;
    background: var(--parchment-aged);
    color: var(--ink);
    font-size: 11px;
  }

  .rank {
    top: 52%;
    left: -3px;
    background: var(--gold);
    font-size: 12px;
  }

  /* A turned card has its numbers down that edge. */
  .aside {
    inset: auto auto -3px 28%;
  }

  .strikes {
    bottom: calc(100% - 3px);
    left: 50%;
    grid-auto-flow: column;
    translate: -50%;
  }
</style>
