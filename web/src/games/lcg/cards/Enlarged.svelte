<!-- @component A card at full size, and beside it its state, its sums and what its keywords mean. -->
<script lang="ts">
  import Artwork from "../../../common/images/Artwork.svelte";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { CardFace, CardView } from "../../../wire";
  import { isModified, keywordArgs, keywordsOf, marksOf, stateOf, statsOf } from "./describe";
  import Face from "./Face.svelte";
  import Prospect from "./Prospect.svelte";
  import Sum from "./Sum.svelte";

  const { face, card }: { face?: CardFace; card?: CardView } = $props();
  const { words } = getSession();
  const WIDTH = 256;

  const state = $derived(card ? stateOf(card) : []);
  const tucked = $derived((card?.attachments ?? []).flatMap(({ code }) => (code ? [words.term(code)] : [])));
  const spheres = $derived((card?.spheres ?? []).map((sphere) => t("lcg-ui-sphere", { sphere: sphere.toLowerCase() })));
</script>

{#if face}
  {const traits = $derived(
    [...face.traits, ...(card?.gained_traits ?? [])].map((trait) => words.term(`trait:${trait}`)),
  )}
  {const engagement = $derived(card?.stats?.engagement?.value ?? face.stats.engagement)}
  <div class="card" style:width="{WIDTH}px"><Face {face} {card} {traits} width={WIDTH} /></div>
  <div class="notes">
    {#if card}<Prospect id={card.id} />{/if}
    {#if state.length}<p class="bubble">{state.join(" · ")}</p>{/if}
    {#if card?.really}<p class="bubble">{t("lcg-ui-really", { card: words.term(card.really) })}</p>{/if}
    {#each statsOf(face, card).filter(([, stat]) => isModified(stat)) as [name, stat] (name)}
      <div class="bubble"><Sum title={t("lcg-ui-stat", { stat: name })} baseLabel={t("lcg-ui-printed")} {stat} /></div>
    {/each}
    {#if tucked.length}<p class="bubble">{t("lcg-ui-bears", { cards: tucked.join(", ") })}</p>{/if}
    {#if spheres.length}<p class="bubble">{t("lcg-ui-pays-for", { spheres: spheres.join(", ") })}</p>{/if}
    {#if engagement !== undefined}<p class="bubble">{t("lcg-ui-engagement-help", { cost: engagement })}</p>{/if}
    {#each marksOf(face, card) as mark (mark)}
      <p class="bubble">
        <b>{t("lcg-ui-mark", { mark, escape: face.escape ?? 0 })}.</b>
        {t("lcg-ui-mark-help", { mark })}
      </p>
    {/each}
    {#if face.abilities.some(({ kind }) => kind === "lost")}
      <p class="bubble"><b>{t("lcg-ui-ability", { kind: "lost" })}</b> {t("lcg-ui-lost-help")}</p>
    {/if}
    {#each keywordsOf(face, card).map(keywordArgs) as args (args.name)}
      <p class="bubble"><b>{t("lcg-ui-keyword", args)}.</b> {t("lcg-ui-keyword-help", args)}</p>
    {/each}
  </div>
  <div class="printed">
    <Artwork game="lcg" code={face.code} side={face.type === "Quest" ? "B" : undefined} whole />
  </div>
{:else}
  <p class="bubble">{t("lcg-ui-unknown-card")}</p>
{/if}

<style>
  .card {
    display: grid;
    border-radius: 12px;
  }

  .printed {
    width: 14rem;
  }

  .printed:not(:has(:global(img))) {
    display: none;
  }

  .notes {
    display: grid;
    max-width: 13rem;
    gap: var(--space-1);
  }

  b {
    color: var(--gold);
  }
</style>
