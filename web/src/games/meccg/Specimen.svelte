<!-- @component A card as the library shows it. -->
<script lang="ts">
  import Face from "./cards/Face.svelte";

  const { code }: { code: string } = $props();
</script>

<div><Face {code} width={256} /></div>

<style>
  div {
    display: grid;
    border-radius: 12px;
  }
</style>
