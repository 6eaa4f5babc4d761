<!-- @component The quest card, which lies lengthways and shows its progress as a trail. -->
<script lang="ts">
  import Compass from "~icons/game-icons/compass";
  import { local, t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { CardView } from "../../../wire";
  import Abilities from "../cards/Abilities.svelte";
  import CardPiece from "../cards/CardPiece.svelte";
  import { keywordArgs, keywordsOf } from "../cards/describe";
  import { STAT_ICONS } from "../cards/emblems";
  import Tokens from "../cards/Tokens.svelte";
  import Tucked from "../cards/Tucked.svelte";
  import { faceOf } from "../view";

  const { card }: { card: CardView } = $props();
  const session = getSession();

  const face = $derived(faceOf(session, card.code));
  const points = $derived(card.stats?.quest_points?.value ?? face?.stats.quest_points ?? 0);
  const progress = $derived(card.progress ?? 0);
  const keywords = $derived(face ? keywordsOf(face, card).map((each) => t("lcg-ui-keyword", keywordArgs(each))) : []);
  const lasting = $derived(face?.abilities.filter(({ kind }) => kind !== "setup" && kind !== "when-revealed") ?? []);
</script>

<div data-moves={card.id}>
  <CardPiece {card}>
    <span class={["quest", { covered: card.face_down }]}>
      <span class="compass"><Compass /></span>
      <span class="title">
        <small>
          {[
            t("lcg-ui-stage", { stage: face?.stage ?? 0 }),
            ...(card.face_down ? [t("lcg-ui-face-down")] : []),
            ...keywords,
            ...(face?.victory ? [t("lcg-ui-victory-short", { points: face.victory })] : []),
          ].join(" · ")}
        </small> <b>{face && local(face.name)}</b>
      </span>
      <span class="text">
        {#if lasting.length}<Abilities abilities={lasting} />{:else if points}<em>
            {t("lcg-ui-stage-help", { points })}
          </em>{/if}
      </span>
      <span class="trail">
        {#each { length: points }, step (step)}<i class={{ walked: step < progress }}></i>{/each}
        {#if points || progress}<b><STAT_ICONS.quest_points />{points ? `${progress}/${points}` : progress}</b>{/if}
      </span>
    </span>
  </CardPiece>
  <Tokens card={{ ...card, progress: 0 }} cardWidth={100} />
</div>
<Tucked cards={card.attachments ?? []} />

<style>
  div {
    position: relative;
    min-height: 0;
    flex: 1;
  }

  .quest {
    position: absolute;
    display: flex;
    flex-direction: column;
    gap: 2px;
    padding: var(--space-1) var(--space-2);
    overflow: hidden;
    border: 4px solid var(--sepia);
    border-radius: inherit;
    background: var(--grain), radial-gradient(var(--parchment) 40%, var(--parchment-aged));
    color: var(--ink);
    inset: 0;
  }

  .covered {
    border-style: dashed;
    background: var(--grain), var(--parchment-aged);
  }

  .compass {
    position: absolute;
    color: var(--sepia);
    font-size: 6rem;
    inset: 14% -6% auto auto;
    opacity: 0.14;
  }

  .title {
    border-bottom: 1px solid var(--gold-deep);
    font: var(--text-m) / 1 var(--book);
    padding-bottom: 2px;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font: 600 0.625rem / 1 var(--plain);
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }

  .text {
    min-height: 0;
    flex: 1;
    overflow: hidden;
    font-size: var(--text-xs);
    line-height: 1.1;
    mask: linear-gradient(black calc(100% - 8px), transparent);
  }

  em {
    color: var(--ink-soft);
    font: italic var(--text-s) / 1.1 var(--book);
    font-variant-numeric: lining-nums;
  }

  .trail {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 2px;
    line-height: 1;
  }

  i {
    height: 9px;
    flex: 1;
    border: 1px solid var(--ink-soft);
    border-radius: 3px;
    transition: background var(--brief);
  }

  .walked {
    background: var(--good-deep);
  }

  .trail b {
    display: flex;
    margin-left: var(--space-1);
  }
</style>
