<!-- @component A piece whose enlargement is just its label. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Piece from "../../../common/table/Piece.svelte";

  const { id, label, children }: { id?: string | number; label: string; children: Snippet } = $props();
</script>

<Piece {id} {label} {children}>
  {#snippet enlarged()}<p class="bubble">{label}</p>{/snippet}
</Piece>
