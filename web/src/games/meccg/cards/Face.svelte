<!-- @component A card's face, filling its box. The smaller the box, the less it says. -->
<script lang="ts">
  import Artwork from "../../../common/images/Artwork.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCard } from "../../../wire";
  import { faceOf } from "../view";
  import Back from "./Back.svelte";
  import { figuresOf, isModified, kindsOf, pointsOf } from "./describe";
  import { emblemOf, frameOf } from "./emblems";
  import Lore from "./Lore.svelte";
  import { SIGNS } from "./signs";

  interface Props {
    code: string;
    card?: MeccgCard;
    width: number;
    /** Without one, the card grows to hold all its text. */
    height?: number;
  }

  const { code, card, width, height }: Props = $props();
  const session = getSession();

  /** Of the book face, in ems, with a little to spare. */
  const LETTER_WIDTH = 0.52;

  const { facts, paragraphs = [] } = $derived(faceOf(session, code) ?? {});
  const title = $derived(session.words.term(code));
  const whole = $derived(height === undefined);
  const wordy = $derived(whole || (!card?.stats && width >= 60 && (height ?? 0) >= 120));
  const fontSize = $derived(whole ? 15 : Math.min(15, Math.max(width < 56 ? 9 : 10.5, width * 0.088)));
  const longestWord = $derived(Math.max(...title.split(/[ -]/).map((word) => word.length)));
  const titleSize = $derived(Math.min(fontSize * (whole ? 1.3 : 1.12), (width - 7) / (longestWord * LETTER_WIDTH)));
</script>

{#if facts}
  {const Emblem = $derived(emblemOf(facts))}
  {const figures = $derived(figuresOf(facts, card))}
  {const points = $derived(pointsOf(facts))}
  {const mind = $derived(card?.stats?.mind || facts.mind)}
  <span
    class={[
      "face",
      !whole && card?.status,
      { whole, wordy, avatar: facts.avatar, minion: facts.alignment === "minion", low: (height ?? Infinity) < 72 },
    ]}
    style:--frame={frameOf(facts)}
    style:font-size="{fontSize}px"
  >
    <span class="title" style:font-size="{titleSize}px">
      {#if facts.unique && whole}<span class="unique"></span>{/if}
      {title}
    </span>
    <span class="art">
      <span class="emblem"><Emblem width="100%" height="100%" /></span>
      <Artwork game="meccg" {code} />
      {#if points}<b class="corner points">{points}</b>{/if}
      {#if mind}<b class="corner mind">{mind}</b>{/if}
    </span>
    {#if wordy}
      <span class="kind">{kindsOf(session, facts, card).join(" · ")}</span>
      <span class="text"><Lore {facts} {paragraphs} {whole} /></span>
    {/if}
    {#if figures.length}
      <span class={["figures", { crowded: width < figures.length * 25 }]}>
        {#each figures as { name, shown, sum } (name)}
          {const Icon = $derived(SIGNS[name])}
          <span class={["figure", name, { modified: isModified(sum), lowered: sum && sum.value < sum.base }]}>
            <Icon /><b>{shown}</b>
          </span>
        {/each}
      </span>
    {/if}
  </span>
{:else}
  <Back />
{/if}

<style>
  .face {
    display: flex;
    width: 100%;
    height: 100%;
    flex-direction: column;
    padding: 0.22em;
    overflow: hidden;
    border: 1px solid var(--card-edge);
    border-radius: inherit;
    background: linear-gradient(160deg, color-mix(in srgb, var(--frame), white 14%), var(--frame) 40%);
    color: var(--ink);
    line-height: 1.1;
  }

  /* Dark bands, so that a minion card differs by more than its colour. */
  .minion {
    background:
      repeating-linear-gradient(135deg, transparent 0 0.3em, var(--card-edge) 0.3em 0.5em),
      color-mix(in srgb, var(--frame), var(--bad-deep) 45%);
  }

  .minion .title {
    background: var(--grain), color-mix(in srgb, var(--frame), var(--card-edge) 72%);
    color: var(--parchment);
  }

  .minion.avatar .title {
    background: var(--grain), linear-gradient(var(--card-edge), var(--bad-deep));
  }

  .minion .art {
    --glow: var(--bad-deep);
  }

  .minion .art .points {
    background: var(--gold);
  }

  .tapped {
    filter: saturate(0.8) brightness(0.88);
  }

  .wounded {
    background: var(--bad-deep);
  }

  .wounded .art {
    --frame: var(--blood);
  }

  .title,
  .kind,
  .text,
  .figures {
    background: var(--grain), var(--parchment);
  }

  .title {
    flex: none;
    max-height: 3.1em;
    padding: 0.18em 0.1em 0.12em;
    overflow: hidden;
    border-radius: 0.4em 0.4em 0 0;
    font: 700 1em / 0.95 var(--book);
    text-align: center;
  }

  .low .title {
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .avatar .title {
    background: var(--grain), linear-gradient(var(--parchment), var(--gold));
  }

  .unique {
    display: inline-block;
    width: 0.4em;
    height: 0.4em;
    margin-bottom: 0.12em;
    background: var(--gold-deep);
    rotate: 45deg;
  }

  .art {
    position: relative;
    flex: 1 1 0;
    overflow: hidden;
    background:
      var(--grain),
      radial-gradient(
        circle,
        color-mix(in srgb, var(--frame), var(--glow) 28%),
        var(--frame) 45%,
        var(--card-edge) 150%
      );
    box-shadow: inset 0 0 0.6em var(--card-edge);
    color: var(--parchment);
  }

  .wordy .art {
    min-height: 2.7em;
  }

  .emblem {
    position: absolute;
    inset: 9% 16%;
    filter: drop-shadow(0 1px 1px var(--card-edge));
    line-height: 0;
  }

  .emblem,
  .corner,
  .figure > :global(*) {
    rotate: var(--upright, 0deg);
    transition: rotate var(--brief);
  }

  .corner {
    position: absolute;
    top: 0.1em;
    display: grid;
    min-width: 1.3em;
    height: 1.3em;
    place-items: center;
    padding-inline: 0.1em;
    border: 1px solid var(--card-edge);
    font-size: 1.1em;
    line-height: 1;
  }

  .points {
    left: 0.1em;
    border-radius: 0.7em;
    background: radial-gradient(at 35% 30%, var(--glow), var(--gold) 50%, var(--gold-deep));
    color: var(--ink);
  }

  .mind {
    right: 0.1em;
    border-radius: 0.2em;
    background: var(--card-edge);
  }

  .kind {
    flex: none;
    padding: 0.08em 0.2em;
    overflow: hidden;
    background-color: var(--parchment-aged);
    color: var(--ink-soft);
    font: italic 0.95em / 1.15 var(--book);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .text {
    position: relative;
    display: grid;
    min-height: 0;
    align-content: start;
    gap: 0.2em;
    padding: 0.25em 0.3em 0.5em;
    overflow: hidden;
    font-size: 0.94em;
    line-height: 1.08;
  }

  /* Text that does not fit fades out, rather than being cut through a line. */
  .text::after {
    position: absolute;
    height: 0.9em;
    background: linear-gradient(transparent, var(--parchment) 85%);
    content: "";
    inset: auto 0 0;
  }

  .figures {
    display: flex;
    flex: none;
    justify-content: space-evenly;
    padding: 0.1em 0;
    background-color: var(--parchment-aged);
  }

  .face > :last-child {
    border-radius: 0 0 0.4em 0.4em;
  }

  .figure {
    display: flex;
    align-items: center;
    gap: 0.08em;
    padding: 0 0.1em;
    border-radius: 0.25em;
    color: var(--ink-soft);
  }

  .figure b {
    color: var(--ink);
    font-size: 1.25em;
    line-height: 1;
  }

  .crowded .figure {
    flex-direction: column;
    gap: 0;
  }

  .tapped .figures .figure {
    flex-direction: column-reverse;
  }

  .low .crowded :global(svg) {
    display: none;
  }

  .modified {
    background: var(--good-deep);
    color: var(--parchment);
  }

  .modified b {
    color: inherit;
    text-decoration: underline 1px;
  }

  .lowered,
  .modified.corruption {
    background: var(--bad-deep);
  }

  .whole {
    min-height: 22em;
    padding: 0.4em;
  }

  .whole .title {
    padding: 0.3em;
  }

  .whole .art {
    min-height: 6.5em;
  }

  .whole .corner {
    font-size: 1.4em;
  }

  .whole .kind {
    white-space: normal;
  }

  .whole .text {
    gap: 0.4em;
    padding: 0.5em 0.6em 0.8em;
    font-size: 1em;
    line-height: 1.2;
  }

  .whole .figures {
    padding: 0.25em 0;
    font-size: 1.1em;
  }
</style>
