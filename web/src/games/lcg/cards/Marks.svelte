<!-- @component Along the foot of a card's picture: what a scenario looks for in it, and the keywords that it has gained. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import type { CardFace, CardView } from "../../../wire";
  import { keywordArgs, marksOf } from "./describe";
  import { MARK_ICONS } from "./emblems";

  const { face, card, roomy }: { face: CardFace; card?: CardView; roomy: boolean } = $props();
</script>

<span class={["marks", { "beside-corner": face.type === "Enemy" && !roomy }]}>
  {#each marksOf(face, card) as mark (mark)}
    {const Icon = $derived(MARK_ICONS[mark])}
    <b class={mark}>
      <Icon />{#if roomy}{t("lcg-ui-mark", {
          mark,
          escape: face.escape ?? 0,
        })}{:else if mark === "escape"}{face.escape}{/if}
    </b>
  {/each}
  {#each card?.gained_keywords ?? [] as keyword (keyword)}
    <b class="gained">{t("lcg-ui-keyword", keywordArgs(keyword))}</b>
  {/each}
  {#if card?.blank}<b class="blank">{t("lcg-ui-blank")}</b>{/if}
</span>

<style>
  .marks {
    position: absolute;
    display: flex;
    flex-wrap: wrap-reverse;
    gap: 1px;
    inset: auto 1px 1px;
  }

  .beside-corner {
    justify-content: end;
  }

  b {
    display: flex;
    align-items: center;
    gap: 0.15em;
    padding: 0.1em 0.25em;
    border-radius: 0.3em;
    background: var(--card-edge);
    color: var(--glow);
    line-height: 1;
    white-space: nowrap;
  }

  .pass,
  .gained {
    background: var(--good-deep);
    color: var(--parchment);
  }

  .blank {
    background: var(--bad-deep);
    color: var(--parchment);
  }
</style>
