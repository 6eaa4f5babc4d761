<!-- @component A site in play, on a company's heading. -->
<script lang="ts">
  import Claws from "~icons/game-icons/claw-slashes";
  import Turned from "~icons/lucide/rotate-cw";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgSite } from "../../../wire";
  import CardPiece from "../cards/CardPiece.svelte";
  import Sign from "../cards/Sign.svelte";
  import { factsOf, siteSign } from "../view";
  import { foeName } from "../wording";

  /** A site that is being left `behind` gives up its room to the next. */
  const { site, usable, behind = false }: { site: MeccgSite; usable: boolean; behind?: boolean } = $props();
  const session = getSession();
  const tapped = $derived(site.card.status === "tapped");
</script>

<div class={{ behind }}>
  <CardPiece card={site.card} {usable}>
    <span class={["plate", { tapped }]}>
      <Sign type={siteSign(factsOf(session, site.card.code), site.type)} />
      <span class="name">{session.words.term(site.card.code)}</span>
      {#if tapped}<Turned />{/if}
      {#if site.attacks.some((foe) => !foe.passes_by)}<span class="guarded"><Claws /></span>{/if}
    </span>
    {#snippet notes()}
      {#each site.attacks as foe, index (index)}
        <p class="bubble">
          {t("meccg-ui-guarded-now", { attack: foeName(session, foe) })}
          {#if foe.passes_by}<br /><b>{t("meccg-ui-passes-by")}</b>{:else if foe.detainment}<br /><b>
              {t("meccg-ui-detainment")}
            </b>{/if}
        </p>
      {/each}
    {/snippet}
  </CardPiece>
</div>

<style>
  div {
    --piece-radius: 13px 5px 5px 13px;
    z-index: 1;
    min-width: 26px;
    height: 26px;
  }

  .plate {
    display: flex;
    height: 100%;
    align-items: center;
    gap: 3px;
    padding-inline: 3px 5px;
    overflow: hidden;
    border-radius: inherit;
    background: var(--grain), var(--parchment);
    color: var(--ink);
    font-size: 14px;
  }

  .tapped {
    filter: saturate(0.6) brightness(0.75);
  }

  .name {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    font: 700 13px / 1 var(--book);
  }

  .guarded {
    display: flex;
    color: var(--bad-deep);
  }

  @container (width < 300px) {
    .behind {
      flex: none;
    }

    .behind .name,
    .behind .guarded {
      display: none;
    }
  }

  @container (width < 190px) {
    .guarded {
      display: none;
    }

    .name {
      font-size: 11.5px;
    }
  }
</style>
