<!-- @component A type of region or site, as its picture on its colour. -->
<script lang="ts">
  import { getSession } from "../../../common/table/session.svelte";
  import { SIGNS } from "./signs";

  const { type }: { type: string } = $props();
  const { words } = getSession();
  const Picture = $derived(SIGNS[type]);
</script>

<span class={type} role="img" aria-label={words.term(type)} style:--land="var(--{type})"><Picture /></span>

<style>
  span {
    display: inline-grid;
    width: 1.35em;
    height: 1.35em;
    flex: none;
    place-items: center;
    border: 1px solid var(--card-edge);
    border-radius: 0.25em;
    background: var(--land);
    color: var(--card-edge);
    vertical-align: middle;
  }

  .haven,
  .darkhaven,
  [class*="-hold"],
  .ruins-and-lairs {
    border-radius: 50%;
    color: var(--parchment);
  }

  .haven {
    background: var(--blue);
  }

  .darkhaven {
    background: var(--bad-deep);
  }

  .free-hold {
    background: white;
    color: var(--ink);
  }

  .border-hold {
    background: var(--gold);
    color: var(--ink);
  }

  .ruins-and-lairs {
    background: var(--sepia);
  }

  .shadow-hold {
    background: var(--dusk);
  }

  .dark-hold {
    background: var(--card-edge);
    color: var(--bad);
  }
</style>
