<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import type { PlayerView } from "../../../wire";
  import Cards from "../cards/Cards.svelte";

  const { player }: { player: PlayerView } = $props();
  const { heroes, allies } = $derived(player);
</script>

<div>
  {#if player.eliminated}<p class="caption">{t("lcg-ui-eliminated")}</p>{/if}
  {#if heroes.length}
    <section class="heroes" aria-label={t("lcg-ui-heroes")} style:--cards={heroes.length}>
      <Cards cards={heroes} gap={14} shape={[0.62, 0.8]} />
    </section>
  {/if}
  {#if allies.length}
    <section class="allies" aria-label={t("lcg-ui-allies")} style:--cards={allies.length}>
      <Cards cards={allies} gap={12} shape={[0.72, 0.84]} />
    </section>
  {/if}
</div>

<style>
  div {
    display: flex;
    min-height: 0;
    justify-content: center;
    gap: var(--space-4);
    padding-top: var(--space-1);
  }

  section {
    display: flex;
  }

  .heroes {
    flex: 0 1 calc(var(--cards) * 10rem);
    min-width: calc(var(--cards) * 13%);
  }

  .allies {
    flex: 0 1 calc(var(--cards) * 8rem);
  }

  p {
    align-self: center;
  }
</style>
