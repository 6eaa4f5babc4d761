<script lang="ts">
  import type { CardView } from "../../../wire";

  const { card, cardWidth, turned }: { card: CardView; cardWidth: number; turned?: boolean } = $props();
  const KINDS = ["resources", "progress", "damage"] as const;
</script>

<span class={["tokens", { turned }]} style:font-size="{Math.min(15, 4 + cardWidth / 9)}px" aria-hidden="true">
  {#each KINDS.filter((kind) => card[kind]) as kind (kind)}
    {#key card[kind]}<span class={["token", kind]}>{card[kind]}</span>{/key}
  {/each}
</span>

<style>
  .tokens {
    position: absolute;
    z-index: 1;
    top: 16%;
    right: -5px;
    display: grid;
    gap: 2px;

    pointer-events: none;
  }

  /* Along the lower edge, since the title now lies on the right. */
  .turned {
    inset: auto 15% calc(var(--top) - 2px) auto;
    grid-auto-flow: column;
    align-items: end;
  }

  /* Each kind has its own shape: a coin, a lozenge, a drop. */
  .token {
    position: relative;
    display: grid;
    width: 1.7em;
    height: 1.7em;
    place-items: center;
    animation: land var(--brief) ease-out;
    color: white;
    font-weight: 700;
    isolation: isolate;
    line-height: 1;
  }

  .token::before {
    position: absolute;
    z-index: -1;
    border: 1.5px solid var(--parchment);
    background: radial-gradient(at 30% 30%, color-mix(in srgb, var(--tint), white 20%), var(--tint) 70%);
    box-shadow: 0 0 3px 1px var(--card-edge);
    content: "";
    inset: 0;
  }

  .resources {
    --tint: var(--gold);
    color: var(--ink);
  }

  .resources::before {
    border-radius: 50%;
  }

  .progress {
    --tint: var(--good-deep);
  }

  .progress::before {
    border-radius: 22%;
    inset: 5%;
    rotate: 45deg;
  }

  .damage {
    --tint: var(--bad-deep);
    margin-top: 0.2em;
  }

  .damage::before {
    border-radius: 0 50% 50%;
    rotate: 45deg;
  }

  @keyframes land {
    from {
      scale: 1.8;
    }
  }
</style>
