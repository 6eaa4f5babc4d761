<script lang="ts">
  import { EMBLEMS } from "./emblems";

  const { of }: { of: string } = $props();
  const Icon = $derived(EMBLEMS[of]);
</script>

{#if Icon}<Icon />{/if}
