<!-- @component A piece whose enlargement is its label, and any help. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Piece from "../../../common/table/Piece.svelte";

  interface Props {
    id?: string | number;
    label: string;
    help?: string;
    children: Snippet;
  }

  const { id, label, help, children }: Props = $props();
</script>

<Piece {id} {label} {children}>
  {#snippet enlarged()}<p class="bubble">
      {label}{#if help}<br /><i>{help}</i>{/if}
    </p>{/snippet}
</Piece>
