<script lang="ts">
  import Disc from "./pieces/Disc.svelte";
  import Emblem from "./pieces/Emblem.svelte";
</script>

<div class="cover">
  <span class="ring"><Emblem of="mount-doom" /></span>
  <div>
    {#each ["fatty", "pippin", "frodo", "sam", "merry"] as hobbit (hobbit)}<Disc of={hobbit} />{/each}
  </div>
</div>

<style>
  .cover {
    display: grid;
    justify-items: center;
  }

  .ring {
    display: grid;
    width: 10.5rem;
    height: 10.5rem;
    place-items: center;
    border: 10px ridge var(--gold);
    border-radius: 50%;
    background: radial-gradient(at 50% 30%, var(--bad-deep), var(--card-edge) 80%);
    box-shadow: 0 0 30px var(--gold-deep);
    color: var(--parchment-aged);
    font-size: 6rem;
  }

  .cover div {
    display: flex;
    gap: var(--space-1);
    margin-top: -1.5rem;
    font-size: 2.75rem;
  }
</style>
