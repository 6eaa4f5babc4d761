<!-- @component The cards on guard against a company, and the place to put one. -->
<script lang="ts">
  import Eye from "~icons/game-icons/semi-closed-eye";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCompany } from "../../../wire";
  import Back from "../cards/Back.svelte";
  import CardPiece from "../cards/CardPiece.svelte";

  const { company, current }: { company: MeccgCompany; current: boolean } = $props();
  const session = getSession();
  const open = $derived(current && session.options.some(({ verb }) => verb === "guard"));
</script>

{#snippet notes()}<p class="bubble">{t("meccg-ui-guard-help")}</p>{/snippet}

{#each company.on_guard as card (card.id)}
  <div data-moves={card.id}><CardPiece {card} {notes}><Back /></CardPiece></div>
{/each}
{#each { length: company.guards - company.on_guard.length }}
  <div><Piece label={t("meccg-ui-on-guard")} enlarged={notes}><Back /></Piece></div>
{/each}
{#if open}
  <div class="slot">
    <Piece id="guard" label={t("meccg-ui-place-guard")} enlarged={notes}>
      <span><Eye />{t("meccg-ui-on-guard")}</span>
    </Piece>
  </div>
{/if}

<style>
  div {
    --piece-radius: 3px;
    z-index: 1;
    width: 22px;
    height: 28px;
    flex: none;
  }

  .slot {
    width: auto;
    height: 24px;
    margin-inline: 3px;
  }

  span {
    display: flex;
    height: 100%;
    align-items: center;
    gap: 3px;
    padding-inline: 4px;
    background: var(--blood);
    font-size: var(--text-xs);
    font-weight: 600;
    white-space: nowrap;
  }
</style>
