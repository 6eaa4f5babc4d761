<!-- @component A lesson, beside the thing that it is about and clear of all that can be clicked. -->
<script lang="ts">
  import { tick } from "svelte";
  import Book from "~icons/lucide/book-open";
  import Compass from "~icons/lucide/compass";
  import { format, language, t } from "../language.svelte";
  import { lookup } from "../library/lookup.svelte";
  import { isForTable } from "../table/keyboard";
  import { getSession } from "../table/session.svelte";
  import { decisionBar, type Lesson } from "./lesson";
  import { type Box, placeFor } from "./placement";

  interface Props {
    lesson: Lesson;
    /** The words on the button that puts it away. */
    advance: string;
    onread: () => void;
    ondismiss: () => void;
  }

  const { lesson, advance, onread, ondismiss }: Props = $props();
  const session = getSession();

  /** Tried in turn until one fits. On a full table it folds to its title, which a click opens. */
  const SHAPES = ["usual", "wide", "tall", "folded"] as const;
  const MOTION_MS = 500;

  let shape = $state<(typeof SHAPES)[number]>("usual");
  let opened = $state.raw<Lesson>();
  let subject = $state.raw<Box>();
  let place = $state.raw<Box>();

  async function settle(note: HTMLElement): Promise<void> {
    const element = document.querySelector(lesson.beside()) ?? document.querySelector(decisionBar());
    const about = (subject = element?.getBoundingClientRect());
    if (!about) return;
    for (const each of SHAPES) {
      shape = each;
      await tick();
      place = placeFor(note, about);
      if (place) break;
    }
    if (shape !== "folded" || opened !== lesson) return;
    shape = "usual";
    place = undefined;
  }

  function followTable(note: HTMLElement): () => void {
    void [lesson, opened, session.snapshot, session.held, language()];
    const onceMoved = setTimeout(() => settle(note), MOTION_MS);
    const resizes = new ResizeObserver(() => settle(note));
    resizes.observe(document.querySelector("main") ?? document.body);
    return () => {
      clearTimeout(onceMoved);
      resizes.disconnect();
    };
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key.toLowerCase() === "g" && !event.repeat && !event.ctrlKey && !event.metaKey && isForTable(event))
      onread();
  }

  const inset = (box?: Box) => box && `${box.top}px auto auto ${box.left}px`;
</script>

<svelte:window {onkeydown} />

{#if subject}
  <div
    class="ring"
    style:inset={inset(subject)}
    style:width="{subject.width}px"
    style:height="{subject.height}px"
  ></div>
{/if}
<section
  class={["note", shape, { unplaced: !subject }]}
  aria-label={t("guide-ui-name")}
  style:inset={inset(place)}
  {@attach followTable}
>
  {#if shape === "folded"}
    <button class="title" aria-expanded="false" onclick={() => (opened = lesson)}>
      <Compass />{format(lesson.id, "title")}
    </button>
  {:else}
    <h2 class="title"><Compass />{format(lesson.id, "title")}</h2>
    <p>{t(lesson.id)}</p>
    <div class="actions">
      <button onclick={() => (lookup.wanted = { section: lesson.section })}>
        <Book />{t("guide-ui-rules", { section: lesson.section })}
      </button>
      <button title={t("guide-ui-dismiss-help")} onclick={ondismiss}>{t("guide-ui-dismiss")}</button>
      <button class="advance" aria-keyshortcuts="G" title="G" onclick={onread}>{advance}</button>
    </div>
  {/if}
</section>

<style>
  .ring,
  .note {
    position: fixed;
    z-index: calc(var(--layer-dialog) - 1);
    border-radius: var(--radius);
  }

  .ring {
    outline: 2px dashed var(--parchment);
    outline-offset: -1px;
    pointer-events: none;
  }

  .note {
    width: 21rem;
    padding: var(--space-2) var(--space-3) var(--space-1);
    border: 1px solid var(--gold-deep);
    background: var(--parchment);
    box-shadow: var(--float);
    color: var(--ink);
    font-size: 0.875rem;
    inset: 3rem var(--space-2) auto auto;
  }

  .wide {
    width: 36rem;
  }

  .tall {
    width: 12rem;
  }

  .folded {
    width: max-content;
    padding-block: 0;
  }

  .unplaced {
    visibility: hidden;
  }

  .title {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    font: 700 var(--text-l) / 1.2 var(--book);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--space-3);
    margin-block: var(--space-1);
  }

  button {
    min-height: 36px;
    outline-color: var(--ink);
  }

  .actions button {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    color: var(--ink-soft);
    font-size: var(--text-s);
    text-decoration: underline;
  }

  .actions .advance {
    margin-left: auto;
    padding-inline: var(--space-3);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--parchment);
    font-weight: 600;
    text-decoration: none;
  }
</style>
