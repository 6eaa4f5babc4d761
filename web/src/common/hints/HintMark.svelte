<!-- @component Marks something that the hint would click. -->
<script lang="ts">
  import Bulb from "~icons/lucide/lightbulb";
  import { t } from "../language.svelte";

  /** `corner` pins it to a piece, whereas a button has it before its words. */
  const { corner = false }: { corner?: boolean } = $props();
</script>

<span class={{ corner }} role="img" aria-label={t("ui-hint-suggested")}><Bulb /></span>

<style>
  span {
    display: inline-grid;
    width: 20px;
    height: 20px;
    flex: none;
    place-items: center;
    border-radius: 50%;
    background: var(--advised);
    box-shadow: var(--lift);
    color: var(--ink);
    font-size: 12px;
  }

  .corner {
    position: absolute;
    z-index: 2;
    top: -10px;
    right: -10px;
    rotate: var(--upright, 0deg);
  }
</style>
