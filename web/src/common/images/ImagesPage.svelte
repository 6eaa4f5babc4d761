<script lang="ts">
  import type { GameClient } from "../game";

  const { games }: { games: GameClient[] } = $props();
</script>
