<!-- @component A card's face, filling its box. The smaller the box, the less it says. -->
<script lang="ts">
  import Artwork from "../../../common/images/Artwork.svelte";
  import { local, t } from "../../../common/language.svelte";
  import type { CardFace, CardView } from "../../../wire";
  import Abilities from "./Abilities.svelte";
  import { figureOf, isModified, keywordArgs, statsOf, typeName } from "./describe";
  import { emblemOf, SPHERE_ICONS, STAT_ICONS } from "./emblems";
  import { frameOf } from "./frames";
  import Marks from "./Marks.svelte";

  interface Props {
    face: CardFace;
    card?: CardView;
    width: number;
    /** Without one, the card grows to hold all its text. */
    height?: number;
    /** The card's traits, in the reader's language. */
    traits?: string[];
  }

  const { face, card, width, height, traits = [] }: Props = $props();

  /** Of the book face, in ems, with a little to spare. */
  const LETTER_WIDTH = 0.5;

  /** Kinds of ability that no longer matter once a card is in play. */
  const SPENT = ["shadow", "when-revealed", "attach"];

  const Emblem = $derived(emblemOf(face));
  const Sphere = $derived(SPHERE_ICONS[face.sphere?.toLowerCase() ?? ""]);
  const whole = $derived(height === undefined);
  const turned = $derived(!whole && card?.exhausted);
  const tiny = $derived(width < 45 || (height ?? Infinity) < 64);
  const wordy = $derived(
    !turned && width >= 84 && width * (height ?? Infinity) >= 12500 && (height ?? Infinity) >= 118,
  );
  const inPlay = $derived(!whole && (card?.stats !== undefined || card?.controller != null));
  const abilities = $derived(
    face.abilities.filter(({ kind }) => !inPlay || face.type === "Treachery" || !SPENT.includes(kind)),
  );
  const hasText = $derived(face.keywords.length + abilities.length > 0);
  const stats = $derived(statsOf(face, card).filter(([name]) => name !== "engagement"));
  const engagement = $derived(card?.stats?.engagement?.value ?? face.stats.engagement);

  const corner = $derived(engagement ?? face.stage ?? (inPlay ? null : (card?.price ?? face.cost ?? face.threat_cost)));
  const fontSize = $derived(whole ? 16 : Math.min(16, Math.max(width < 56 ? 8.5 : 10, width * 0.088)));
  const longestWord = $derived(
    Math.max(
      ...local(face.name)
        .split(/[ -]/)
        .map((word) => word.length),
    ),
  );
  const titleSize = $derived(
    Math.min(fontSize * (whole ? 1.25 : width < 104 ? 1 : 1.1), (width - 7) / (longestWord * LETTER_WIDTH)),
  );
</script>

<span
  class={[
    "face",
    { whole, tiny, wordy, turned, hero: face.type === "Hero", short: (height ?? Infinity) < 136, narrow: width < 104 },
  ]}
  style:--frame={frameOf(face)}
  style:font-size="{fontSize}px"
>
  <span class="title" style:font-size="{titleSize}px">
    {#if face.unique && wordy}<span class="unique"></span>{/if}
    {local(face.name)}
  </span>
  <span class="art">
    <span class="emblem"><Emblem width="100%" height="100%" /></span>
    <Artwork game="lcg" code={face.code} side={face.type === "Quest" ? "B" : undefined} />
    {#if corner !== null && !tiny && (whole || !card?.shadows?.length)}<span
        class={["corner", { engagement: engagement !== undefined, repriced: typeof card?.price === "number" }]}
      >
        {corner}{#if typeof card?.price === "number"}<s>{face.cost}</s>{/if}
      </span>{/if}
    {#if Sphere && width >= 60}<span class="sphere"><Sphere /></span>{/if}
    {#if !tiny}<Marks {face} {card} roomy={whole} />{/if}
  </span>
  {#if wordy}
    <span class="kind">
      {[...(whole || !traits.length ? [typeName(face)] : []), ...traits].join(" · ")}
    </span>
    {#if hasText || face.victory}
      <span class={["text", { blank: card?.blank }]}>
        {#if face.keywords.length}
          <b>{face.keywords.map((keyword) => t("lcg-ui-keyword", keywordArgs(keyword))).join(". ")}.</b>
        {/if}
        <Abilities {abilities} />
        {#if face.victory}<b>{t("lcg-ui-victory", { points: face.victory })}</b>{/if}
      </span>
    {/if}
  {/if}
  {#if stats.length && (!tiny || (inPlay && width >= 36 && (height ?? 0) >= 44))}
    <span class={["stats", { crowded: stats.length > 2 }]}>
      {#each stats as [name, stat] (name)}
        {const Icon = $derived(STAT_ICONS[name])}
        <span
          class={["stat", name, { modified: isModified(stat) && !face.signs?.[name], lowered: stat.value < stat.base }]}
        >
          <Icon /><b>{figureOf(face, card, name, stat)}</b>
        </span>
      {/each}
    </span>
  {/if}
</span>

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

  .hero .title {
    background: var(--grain), linear-gradient(var(--parchment), var(--gold));
  }

  .turned {
    filter: saturate(0.85) brightness(0.88);
  }

  .title,
  .kind,
  .text,
  .stats {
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
    min-height: 1.7em;
    flex: 1 1 0;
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
    min-height: 2.9em;
  }

  .emblem {
    position: absolute;
    inset: 9% 16%;
    filter: drop-shadow(0 1px 1px var(--card-edge));
    line-height: 0;
  }

  .emblem,
  .corner,
  .sphere,
  .stat > :global(*) {
    rotate: var(--upright, 0deg);
    transition: rotate var(--brief);
  }

  .corner {
    position: absolute;
    top: 0.12em;
    left: 0.12em;
    display: grid;
    width: 1.45em;
    height: 1.45em;
    place-items: center;
    border: 1px solid var(--card-edge);
    border-radius: 50%;
    background: radial-gradient(at 35% 30%, var(--glow), var(--gold) 50%, var(--gold-deep));
    color: var(--ink);
    font-size: 1.25em;
    font-weight: 700;
    line-height: 1;
  }

  .narrow .corner {
    font-size: 1.1em;
  }

  .engagement {
    border-color: var(--gold-deep);
    border-radius: 0.2em 0.2em 50% 50%;
    background: var(--card-edge);
    color: var(--glow);
  }

  .repriced {
    background: var(--picked);
  }

  s {
    position: absolute;
    top: 0.25em;
    left: 105%;
    padding: 0.1em 0.25em;
    border-radius: 0.3em;
    background: var(--card-edge);
    color: var(--parchment);
    font-size: 0.75em;
  }

  .blank {
    color: var(--ink-soft);
    text-decoration: line-through;
  }

  .sphere {
    position: absolute;
    top: 0.2em;
    left: 0.2em;
    font-size: 1.15em;
    line-height: 0;
    opacity: 0.85;
  }

  .corner + .sphere {
    right: 0.2em;
    left: auto;
  }

  .kind {
    flex: none;
    padding: 0.08em 0.2em;
    overflow: hidden;
    background-color: var(--parchment-aged);
    color: var(--ink-soft);
    font: italic 0.92em / 1.15 var(--book);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .short .kind {
    display: none;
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
    height: 0.7em;
    background: linear-gradient(transparent, var(--parchment));
    content: "";
    inset: auto 0 0;
  }

  .stats {
    display: flex;
    flex: none;
    justify-content: space-evenly;
    padding: 0.1em 0;
    background-color: var(--parchment-aged);
  }

  .face > :last-child {
    border-radius: 0 0 0.4em 0.4em;
  }

  .stat {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.08em;
    padding: 0 0.1em;
    border-radius: 0.25em;
    color: var(--ink-soft);
  }

  .stat b {
    color: var(--ink);
    font-size: 1.3em;
    line-height: 1;
  }

  .hit_points {
    color: var(--bad-deep);
  }

  .narrow .crowded .stat {
    flex-direction: column;
    gap: 0;
    padding: 0.1em 0.15em 0;
  }

  .face.turned .stats .stat {
    flex-direction: column-reverse;
  }

  .modified {
    background: var(--good-deep);
    color: var(--parchment);
  }

  .modified b {
    color: inherit;
  }

  .modified::after {
    position: absolute;
    bottom: 100%;
    left: 50%;
    width: 0.9em;
    height: 0.4em;
    background: inherit;
    clip-path: polygon(0 100%, 50% 0, 100% 100%);
    content: "";
    translate: -50% 1px;
  }

  .turned .modified::after {
    display: none;
  }

  .lowered {
    background: var(--bad-deep);
  }

  .lowered::after {
    scale: 1 -1;
  }

  .tiny .title {
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .tiny .art {
    min-height: 0;
  }

  .face.tiny .stats .stat {
    padding: 0;
    font-size: 0.85em;
  }

  .tiny .crowded :global(svg) {
    display: none;
  }

  .whole {
    min-height: 21em;
    padding: 0.4em;
  }

  .whole .title {
    padding: 0.3em;
  }

  .whole .art {
    min-height: 7.5em;
  }

  .whole .kind {
    white-space: normal;
  }

  .whole .text {
    gap: 0.4em;
    padding: 0.5em 0.6em 0.8em;
    line-height: 1.2;
  }

  .whole .stats {
    padding: 0.25em 0;
    font-size: 1.1em;
  }
</style>
