<!-- @component A thing on the table: it glows when it can be used, a click uses it, and it can be enlarged. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Check from "~icons/lucide/check";
  import type { Thing } from "../game";
  import HintMark from "../hints/HintMark.svelte";
  import { t } from "../language.svelte";
  import { getSession } from "./session.svelte";
  import { enlarges, zoom } from "./zoom.svelte";

  interface Props {
    /** Its name in the paths to options. Without one, it can only be looked at. */
    id?: Thing;
    label: string;
    /** Too small for a finger, so that its options also get buttons. */
    cramped?: boolean;
    enlarged: Snippet;
    children: Snippet;
  }

  const { id, label, cramped = false, enlarged, children }: Props = $props();
  const session = getSession();

  const usable = $derived(id !== undefined && session.optionsOn(id).length > 0);
  const picks = $derived(id === undefined ? 0 : session.picksOn(id).length + Number(session.held.includes(id)));
  const advised = $derived(id !== undefined && session.isAdvised(id) && !session.held.includes(id));

  $effect(() => (id === undefined || cramped ? undefined : session.draw(id)));

  function onclick({ currentTarget }: { currentTarget: HTMLElement }): void {
    if (id === undefined || !(usable || picks)) return zoom.show(currentTarget, enlarged);
    zoom.hide();
    session.use(id);
  }
</script>

<button
  class={{ usable, picked: picks > 0, advised }}
  data-thing={id}
  aria-pressed={picks > 0 || undefined}
  {onclick}
  {@attach enlarges(enlarged)}
>
  <span class="unseen">{usable ? t("ui-usable", { thing: label }) : label}</span>
  <span class="look" aria-hidden="true">{@render children()}</span>
  {#if advised}<HintMark corner />{/if}
  {#if picks}
    <span class="tick" aria-hidden={picks === 1}>
      {#if picks > 1}{picks}{:else}<Check />{/if}
    </span>
  {/if}
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border-radius: var(--piece-radius, var(--radius));
    box-shadow: var(--lift);
    cursor: zoom-in;
    text-align: start;
    transition:
      box-shadow var(--brief),
      translate var(--brief);
    user-select: none;
    -webkit-touch-callout: none;
  }

  .look {
    display: block;
    height: 100%;
    border-radius: inherit;
  }

  .usable,
  .picked {
    --halo: var(--glow);
    box-shadow:
      0 0 0 2.5px var(--halo),
      0 0 14px 4px color-mix(in srgb, var(--halo) 70%, transparent);
    cursor: pointer;
  }

  .usable:hover {
    filter: brightness(1.08);
  }

  .picked {
    --halo: var(--picked);
  }

  .advised {
    box-shadow:
      0 0 0 4px var(--advised),
      0 0 16px 6px color-mix(in srgb, var(--advised) 70%, transparent);
  }

  .tick {
    position: absolute;
    z-index: 2;
    top: -7px;
    right: -7px;
    display: grid;
    width: 22px;
    height: 22px;
    place-items: center;
    border-radius: 50%;
    background: var(--picked);
    box-shadow: var(--lift);
    color: var(--ink);
    font-weight: 700;
    rotate: var(--upright, 0deg);
  }
</style>
