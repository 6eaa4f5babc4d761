<script lang="ts">
  import Eye from "~icons/game-icons/burning-eye";
</script>

<span><Eye width="62%" height="62%" /></span>

<style>
  span {
    display: grid;
    width: 100%;
    height: 100%;
    place-items: center;
    border: 1px solid var(--gold-deep);
    border-radius: inherit;
    background: var(--grain), radial-gradient(var(--red) -40%, var(--card-edge) 110%);
    color: var(--gold);
  }
</style>
