<script lang="ts">
  import Minus from "~icons/lucide/minus";
  import Plus from "~icons/lucide/plus";
  import type { DraftCard } from "../../../wire";
  import { t } from "../../language.svelte";
  import { getBench } from "./bench.svelte";
  import { MOST_COPIES } from "./draft.svelte";

  const { entry, name }: { entry: DraftCard; name: string } = $props();
  const { draft } = getBench();
  const add = (copies: number) => draft.set(entry.id, entry.section, entry.count + copies);
</script>

<div>
  <button aria-label={t("builder-fewer", { card: name })} disabled={!entry.count} onclick={() => add(-1)}>
    <Minus />
  </button>
  <b>{entry.count}</b>
  <button
    aria-label={t("builder-one-more", { card: name })}
    disabled={entry.count >= MOST_COPIES}
    onclick={() => add(1)}
  >
    <Plus />
  </button>
</div>

<style>
  div {
    display: flex;
    align-items: center;
  }

  button {
    display: grid;
    width: 1.75rem;
    height: 1.75rem;
    place-items: center;
    color: var(--text-soft);
    font-size: var(--text-xs);
    outline-offset: -2px;
  }

  button:hover {
    color: var(--glow);
  }

  b {
    min-width: 1rem;
    text-align: center;
  }
</style>
