<script lang="ts">
  import Loader from "~icons/lucide/loader-circle";
</script>

<span aria-hidden="true"><Loader /></span>

<style>
  span {
    display: grid;
    flex: none;
    animation: turn 1.2s linear infinite;
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    span {
      animation: none;
    }
  }
</style>
