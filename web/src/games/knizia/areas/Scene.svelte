<!-- @component Where the hobbits are: a board's tracks, a haven's three steps, or Mount Doom. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaTable } from "../../../wire";
  import Emblem from "../pieces/Emblem.svelte";
  import { tintOf } from "../pieces/emblems";
  import { placeOf, textOf } from "../view";
  import Track from "./Track.svelte";

  const { table }: { table: KniziaTable } = $props();
  const session = getSession();
  const { tracks, scores, events } = $derived(placeOf(session, table.place));
  const atMountDoom = $derived(table.bearer === null);
  const columns = $derived(Math.max(...tracks.map(({ spaces }) => spaces.length)) + 1);
</script>

<section aria-label={session.words.term(table.place)} style:--tint={tintOf(table.place)}>
  <span class="scenery"><Emblem of={atMountDoom ? "mount-doom" : table.place} /></span>
  {#if atMountDoom}
    <div class="doom">
      <h2>{t("knizia-ui-mount-doom")}</h2>
      <p>{t("knizia-ui-mount-doom-help")}</p>
    </div>
  {:else if tracks.length}
    {#each tracks as track, index (`${table.place} ${track.activity}`)}
      <Track
        {track}
        {columns}
        position={table.markers[track.activity] ?? 0}
        scores={index ? undefined : scores}
        features={table.features}
      />
    {/each}
  {:else}
    <ol>
      {#each events as event, index (event)}
        <li class={{ past: index + 1 < table.event }} aria-current={index + 1 === table.event ? "step" : undefined}>
          <h3>{index + 1}. {session.words.term(event)}</h3>
          <p>{textOf(session, event)}</p>
        </li>
      {/each}
    </ol>
  {/if}
</section>

<style>
  section {
    position: absolute;
    display: flex;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    padding: 6px;
    overflow: hidden;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background: var(--grain), radial-gradient(at 85% 100%, var(--tint), var(--card-edge) 150%);
    box-shadow: var(--lift);
    inset: 0;
  }

  .scenery {
    position: absolute;
    right: var(--space-2);
    bottom: -0.5rem;
    color: var(--gold);
    font-size: 10rem;
    line-height: 0;
    opacity: 0.2;
  }

  ol {
    position: relative;
    display: flex;
    gap: var(--space-3);
    padding: 0 18% 0 var(--space-2);
  }

  li {
    flex: 1;
    padding: var(--space-3);
    border-radius: var(--radius);
    background: var(--grain), var(--parchment-aged);
    box-shadow: var(--lift);
    color: var(--ink);
    line-height: 1.15;
  }

  h3 {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid var(--gold-deep);
    font-weight: 700;
  }

  .past {
    opacity: 0.55;
  }

  [aria-current] {
    background: var(--grain), var(--parchment);
    outline: 3px solid var(--gold-deep);
    translate: 0 -6px;
  }

  .doom {
    padding: 0 30% 0 var(--space-5);
    font: italic var(--text-l) var(--book);
  }

  h2 {
    color: var(--gold);
    font-size: 2.5rem;
    font-style: normal;
  }
</style>
