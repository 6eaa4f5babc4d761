<!-- @component The middle of the table: the enemies engaged with a player, cards in mid-air, and what was just revealed. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getPresentation } from "../../../common/table/presentation";
  import { unreadReveals } from "../../../common/table/reveals";
  import { getSession } from "../../../common/table/session.svelte";
  import Spotlight from "../../../common/table/Spotlight.svelte";
  import type { CardView } from "../../../wire";
  import Cards from "../cards/Cards.svelte";

  interface Props {
    engaged: CardView[];
    /** Enemies in the staging area that count as engaged with the player. */
    looming: CardView[];
    resolving: CardView[];
  }

  const { engaged, looming, resolving }: Props = $props();
  const session = getSession();
  const { roleOf } = getPresentation();

  const reveals = $derived(unreadReveals(session.view.log, session.firstUnread, roleOf));
</script>

<div class={["front", { lit: reveals.length }]}>
  {#if engaged.length}
    <section class="engaged" aria-label={t("lcg-ui-engaged")} style:--cards={engaged.length}>
      <Cards cards={engaged} encounter gap={16} shape={[0.7, 0.88]} />
    </section>
  {:else if !reveals.length && !resolving.length}
    {const cards = $derived(looming.map(({ code }) => session.words.term(code ?? "")).join(", "))}
    <p class="caption">{cards ? t("lcg-ui-looming", { cards, count: looming.length }) : t("lcg-ui-none-engaged")}</p>
  {/if}
  {#if resolving.length}
    <section
      class="resolving"
      aria-label={t("lcg-ui-resolving")}
      style:--cards={resolving.length}
      data-from="encounter"
    >
      <h2 class="caption">{t("lcg-ui-resolving")}</h2>
      <Cards cards={resolving} encounter shape={[0.7, 0.88]} />
    </section>
  {/if}
  {#if reveals.length}<div class="spotlight"><Spotlight {reveals} /></div>{/if}
</div>

<style>
  .front {
    display: flex;
    min-height: 0;
    justify-content: center;
    gap: var(--space-3);
  }

  section {
    display: flex;
    width: calc(var(--cards) * 8.5rem);
  }

  /* Room for a revealed card, or else every reveal would need a dialog. */
  .lit {
    min-height: 7.5rem;
  }

  .lit .engaged {
    max-width: 55%;
    flex: none;
    width: calc(var(--cards) * 7rem);
  }

  .engaged {
    padding: var(--space-1) 0 0 var(--space-2);
  }

  .resolving {
    flex: none;
    padding: var(--space-1);
    border: 1px dashed var(--gold-deep);
    border-radius: var(--radius);
  }

  h2 {
    rotate: 180deg;
    text-align: center;
    writing-mode: vertical-rl;
  }

  .spotlight {
    position: relative;
    flex: 1;
  }

  p {
    display: flex;
    flex: 0 1 32rem;
    align-items: center;
    gap: var(--space-3);
  }

  p::before,
  p::after {
    flex: 1;
    border-top: 1px solid var(--line);
    content: "";
  }
</style>
