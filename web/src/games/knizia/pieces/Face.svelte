<!-- @component A card that fills its box, with as much on it as that has room for. Without a code, its back. -->
<script lang="ts">
  import Artwork from "../../../common/images/Artwork.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { cardFacts } from "../view";
  import Emblem from "./Emblem.svelte";
  import { tintOf } from "./emblems";

  const { code, back = "hobbit" }: { code: string | null; back?: string } = $props();
  const session = getSession();
  const facts = $derived(cardFacts(session, code));
  const origin = $derived(back === "hobbit" ? "bag-end" : back);
</script>

<span class="card">
  {#if facts}
    <span class={["face", facts.colour, { feature: facts.place }]} style:--tint={tintOf(facts.symbol ?? "wild")}>
      <span class="symbols" style:--count={facts.count || 1}>
        <Artwork game="knizia" code={facts.id} />
        {#each { length: facts.count || 1 }}<Emblem of={facts.symbol ?? facts.id} />{/each}
      </span>
      <span class="name">{session.words.term(facts.id)}</span>
    </span>
  {:else}
    <span class="back" style:--tint={tintOf(origin)}><Emblem of={origin} /></span>
  {/if}
</span>

<style>
  .card {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    container-type: size;
  }

  .face,
  .back {
    display: flex;
    height: 100%;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    border: 1px solid var(--card-edge);
    border-radius: inherit;
  }

  .back {
    background: radial-gradient(var(--tint), var(--card-edge) 150%);
    color: var(--gold);
    font-size: 60cqw;
  }

  .face {
    --paper: color-mix(in srgb, var(--parchment), white 55%);
    background: var(--grain), var(--paper);
    color: var(--ink);
  }

  .grey {
    --paper: color-mix(in srgb, var(--grey), var(--dusk) 30%);
    color: var(--parchment);
  }

  .yellow {
    --paper: var(--gold);
  }

  /* Over a player's own picture, if there is one. */
  .symbols > :global(svg) {
    position: relative;
  }

  .symbols {
    position: relative;
    display: flex;
    min-height: 0;
    flex: 1;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    color: var(--tint);
    font-size: min(92cqw, 88cqh / var(--count));
  }

  .grey .symbols {
    color: color-mix(in srgb, var(--tint), white 72%);
  }

  .yellow .symbols {
    color: var(--ink);
  }

  .name {
    display: none;
  }

  @container (min-width: 28px) and (min-height: 50px) {
    .face {
      padding: 3px;
    }

    .symbols {
      width: 100%;
      border-radius: 3px;
      background: radial-gradient(color-mix(in srgb, var(--tint), var(--parchment) 25%), var(--tint));
      font-size: min(60cqw, 50cqh / var(--count));
    }

    /* White, grey and yellow differ in the shape of the picture too. */
    .white .symbols {
      width: 88%;
      margin-top: 6%;
      border-radius: 50cqw 50cqw 3px 3px;
    }

    .grey .symbols {
      width: 80%;
      margin-top: 10%;
    }

    .white .symbols,
    .grey .symbols {
      color: var(--parchment);
    }

    .yellow .symbols {
      background: radial-gradient(closest-side, var(--parchment), transparent);
    }

    .name {
      display: grid;
      min-height: 26cqh;
      place-items: center;
      font: 600 clamp(8px, 19cqw, 1.125rem) / 0.95 var(--plain);
      letter-spacing: -0.02em;
      text-align: center;
    }

    .feature .name {
      font-family: var(--book);
      font-weight: 700;
    }
  }
</style>
