<!--
  @component The player's own image of a card, or nothing. It covers its positioned parent with the part of a printed
  card where the picture is; `whole` shows all of it instead, as wide as its parent.
-->
<script lang="ts">
  import { imageOf } from "./gallery.svelte";

  interface Props {
    game: string;
    code: string;
    /** Of a card with two faces, such as "B". */
    side?: string;
    whole?: boolean;
  }

  const { game, code, side, whole = false }: Props = $props();
  const src = $derived(imageOf(game, code, side));
  let broken = $state<string>();
</script>

{#if src && src !== broken}
  <span class={["artwork", whole ? "whole" : "cropped"]}>
    <img {src} alt="" loading="lazy" draggable="false" onerror={() => (broken = src)} />
  </span>
{/if}

<style>
  span {
    display: block;
    overflow: hidden;
    pointer-events: none;
  }

  img {
    display: block;
    width: 100%;
  }

  .whole {
    border-radius: var(--radius);
  }

  .cropped {
    position: absolute;
    border-radius: inherit;
    container-type: size;
    inset: 0;
  }

  /* Large enough for the picture, which is about the upper half of a printed card, to fill a box of any shape. */
  .cropped img {
    position: absolute;
    top: 50%;
    left: 50%;
    width: max(135cqw, 143cqh);
    aspect-ratio: 5 / 7;
    object-fit: cover;
    translate: -58% -30%;
  }
</style>
