<script lang="ts">
  import type { GameClient } from "../game";

  const { id, games }: { id: string; games: GameClient[] } = $props();
</script>
