<script lang="ts">
  import Eye from "~icons/game-icons/burning-eye";
  import Leaf from "~icons/game-icons/linden-leaf";

  const { encounter = false }: { encounter?: boolean } = $props();
</script>

<span class={{ encounter }}>
  {#if encounter}<Eye width="58%" height="58%" />{:else}<Leaf width="58%" height="58%" />{/if}
</span>

<style>
  span {
    --tint: var(--green);
    display: grid;
    width: 100%;
    height: 100%;
    place-items: center;
    border: 2px solid var(--card-edge);
    border-radius: inherit;
    background: var(--grain), radial-gradient(var(--tint) -40%, var(--card-edge) 110%);
    color: var(--gold);
    outline: 1px solid var(--gold-deep);
    outline-offset: -4px;
  }

  .encounter {
    --tint: var(--red);
  }
</style>
