<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { Space, Track } from "../../../wire";
  import Disc from "../pieces/Disc.svelte";
  import { tintOf } from "../pieces/emblems";
  import Face from "../pieces/Face.svelte";
  import { cardName } from "../wording";

  interface Props {
    track: Track;
    position: number;
    columns: number;
    /** Given for the main track. */
    scores?: number[];
    features: string[];
  }

  const { track, position, columns, scores, features }: Props = $props();
  const session = getSession();

  const name = $derived(t("knizia-ui-symbol", { symbol: track.activity }));
  const label = $derived(t("knizia-ui-track", { name, position, length: track.spaces.length }));
  const ahead = $derived(track.spaces.slice(position));
  const gift = ({ reward, card }: Space) => (card ? cardName(session, card) : t("knizia-ui-reward", { reward }));
</script>

<div
  class="track"
  style:--tint={tintOf(track.activity)}
  style:--columns={columns}
  style:--length={track.spaces.length + 1}
>
  <Piece id="track:{track.activity}" label={[label, ...ahead.map(gift)].join(", ")}>
    <span class="lane">
      <span class="name">
        <span class="symbol"><Disc of={track.activity} /></span>
        <span>
          <b>{name}</b>{#if scores}<small>{t("knizia-ui-main-track")}</small>{/if}
        </span>
      </span>
      {#each [undefined, ...track.spaces] as space, index (index)}
        <span class={["space", { past: index < position, halfway: index === track.first_part }]}>
          {#if index === position}
            <span class="marker" data-moves="marker-{track.activity}"></span>
          {:else if space?.card}
            <span class={["card", { past: !features.includes(space.card) }]}><Face code={space.card} /></span>
          {:else if space}
            <Disc of={space.reward} />
          {/if}
          {#if scores}<small class="score">{scores[index]}</small>{/if}
        </span>
      {/each}
    </span>
    {#snippet enlarged()}
      <div class="bubble">
        <b>{label}</b>
        {#if scores}<p>{t("knizia-ui-main-track-help")}</p>{/if}
        {#each ahead as space, index (index)}<p class="ahead">
            +{index + 1}
            <Disc of={space.reward} />
            {gift(space)}
          </p>{/each}
      </div>
    {/snippet}
  </Piece>
</div>

<style>
  .track {
    --head: 6.75rem;
    --piece-radius: 2rem;
    position: relative;
    width: calc(var(--head) + (100% - var(--head)) * var(--length) / var(--columns));
    min-height: 0;
    max-height: 3.5rem;
    flex: 1;
  }

  .lane {
    display: grid;
    height: 100%;
    border-radius: inherit;
    background: linear-gradient(90deg, var(--tint), color-mix(in srgb, var(--tint) 30%, var(--card-edge)) 9rem);
    grid-template: 100% / var(--head) repeat(var(--length), minmax(0, 1fr));
  }

  .name {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding-left: 6px;
    font: var(--text-s) / 1 var(--book);
  }

  .symbol {
    font-size: 1.75rem;
  }

  small {
    display: block;
    font: 0.6875rem / 1 var(--plain);
  }

  .space {
    position: relative;
    display: grid;
    place-items: center;
    margin: 3px 1.5px;
    border-radius: 6px;
    background: var(--grain), var(--parchment-aged);
    font-size: min(2.125rem, 23rem / var(--columns));
  }

  .space:last-child {
    margin-right: 3px;
    border-radius: 6px 2rem 2rem 6px;
  }

  .space:has(.score) {
    padding-top: 8px;
  }

  .halfway {
    box-shadow: 3px 0 var(--glow);
  }

  .past {
    opacity: 0.3;
  }

  .score {
    position: absolute;
    top: 1px;
    left: 3px;
    color: var(--ink);
    font-weight: 700;
  }

  .card {
    width: 0.85em;
    height: 1.15em;
    border-radius: 3px;
  }

  .space:has(.marker) {
    background: var(--tint);
  }

  .marker + .score {
    color: var(--parchment);
  }

  .marker {
    z-index: 1;
    width: 0.85em;
    height: 1.05em;
    background: linear-gradient(100deg, white 40%, var(--text-soft));
    clip-path: polygon(40% 0, 60% 0, 100% 88%, 75% 100%, 25% 100%, 0 88%);
  }

  .ahead {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    font-size: var(--text-m);
  }
</style>
