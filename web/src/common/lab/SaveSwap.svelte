<!-- @component Saves the tested deck, with one swap made, as a new deck. -->
<script lang="ts">
  import type { DraftCard, Experiment, SavedDeck, Swap } from "../../wire";
  import { decksApi } from "../decks/requests";
  import { local, t } from "../language.svelte";
  import { attempt } from "../notice.svelte";

  const { experiment, swap }: { experiment: Experiment; swap: Swap } = $props();

  const LONGEST_NAME = 100;
  let saved = $state.raw<SavedDeck>();
  let saving = $state(false);

  function changedCards(): DraftCard[] {
    const cards = experiment.deck.cards.map(({ id, count, section }) => ({ id, count, section }));
    const change = (id: string, count: number) => {
      const card = cards.find((card) => card.id === id && card.section === swap.section);
      if (card) card.count += count;
      else cards.push({ id, count, section: swap.section });
    };
    change(swap.remove.id, -swap.copies);
    change(swap.add.id, swap.copies);
    return cards.filter(({ count }) => count);
  }

  async function save(): Promise<void> {
    const added = [...` + ${local(swap.add.name)}`];
    const name = [...[...local(experiment.deck.name)].slice(0, LONGEST_NAME - added.length), ...added].join("");
    saving = true;
    await attempt(async () => (saved = await decksApi.save(experiment.game, { name, cards: changedCards() })));
    saving = false;
  }
</script>

<span role="status">{saved ? t("lab-ui-saved") : ""}</span>
{#if saved}
  <a class="button" href="/deck/{saved.game}/{saved.id}" {@attach (link) => link.focus()}>{t("lab-ui-open-copy")}</a>
{:else}
  <button class="button" disabled={saving} onclick={save}>{t("lab-ui-save-copy")}</button>
{/if}
