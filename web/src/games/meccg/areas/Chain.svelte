<!-- @component The chain of effects, with the link that resolves first on top. -->
<script lang="ts">
  import { local, t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgEffect } from "../../../wire";
  import Back from "../cards/Back.svelte";
  import Card from "../cards/Card.svelte";
  import { faceOf } from "../view";
  import { aimsOf, percent } from "../wording";

  const { chain }: { chain: MeccgEffect[] } = $props();
  const session = getSession();
  const size = $derived(chain.length > 2 ? { width: 44, height: 44 } : { width: 64, height: 74 });

  /** A card that only enters play has no words for that but its title, so its own are shown. */
  function textOf({ ability, code }: MeccgEffect): string {
    const own = session.words.term(ability);
    if (!code || own !== session.words.term(code)) return own;
    return (faceOf(session, code)?.paragraphs ?? []).map(({ text }) => local(text)).join(" ");
  }
</script>

<section aria-label={t("meccg-ui-chain")}>
  <h3 class="caption">{t("meccg-ui-chain")}</h3>
  <ol>
    {#each chain.toReversed() as link, index (chain.length - index)}
      {const { card, code, seat, cancelled, chance } = $derived(link)}
      <li class={{ cancelled }}>
        {#if card !== null && code}
          <Card card={{ id: card, code, owner: seat }} {size} />
        {:else}
          <span class="back" style:width="{size.width}px" style:height="{size.height}px"><Back /></span>
        {/if}
        <p>
          <b>
            {session.seatName(seat)} · {[...(code ? [session.words.term(code)] : []), ...aimsOf(session, link)].join(
              " → ",
            )}
          </b>
          {#if cancelled}<span class="unseen">{t("meccg-ui-outcome", { outcome: "cancelled" })}</span>{/if}
          <span>{textOf(link)}</span>
          {#if chance != null}<b>{t("meccg-ui-link-chance", { chance: percent(chance) })}</b>{/if}
        </p>
      </li>
    {/each}
  </ol>
</section>

<style>
  ol {
    display: grid;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .back {
    flex: none;
    border-radius: 6px;
  }

  p {
    display: grid;
    font-size: var(--text-s);
    line-height: 1.15;
  }

  b {
    color: var(--gold);
  }

  .cancelled p {
    text-decoration: line-through;
  }
</style>
