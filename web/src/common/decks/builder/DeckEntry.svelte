<script lang="ts">
  import Move from "~icons/lucide/arrow-left-right";
  import Warning from "~icons/lucide/triangle-alert";
  import type { DraftCard, Problem } from "../../../wire";
  import { local, t } from "../../language.svelte";
  import Hint from "../../ui/Hint.svelte";
  import Menu from "../Menu.svelte";
  import { nameIn } from "../pool";
  import { getBench } from "./bench.svelte";
  import { isOwned } from "./filters";
  import Pip from "./Pip.svelte";
  import Stepper from "./Stepper.svelte";

  const { entry, faults }: { entry: DraftCard; faults: Problem[] } = $props();

  const bench = getBench();
  const card = $derived(bench.pool.byId.get(entry.id));
  const name = $derived(card ? local(card.name) : entry.id);
  const moves = $derived(
    (card?.sections ?? [])
      .filter((section) => section !== entry.section)
      .map((section) => ({
        label: t("builder-move-to", { section: nameIn(bench.pool.sections, section) }),
        act: () => bench.draft.move(entry, section),
      })),
  );
  const show = () => bench.show(card);
</script>

<li class={{ faulty: faults.length }} onpointermove={show} onfocusin={show}>
  <Stepper {entry} {name} />
  {#if faults.length}
    <Hint>
      <span class="icon"><Warning /><span class="unseen">{t("builder-at-fault", { card: name })}</span></span>
      {#snippet hint()}
        {#each faults as fault (fault)}<p>{local(fault.message)}</p>{/each}
      {/snippet}
    </Hint>
  {/if}
  <button data-card={entry.id} onclick={show}>
    <span class="name">{name}</span>
    {#if card && !isOwned(card, bench.owned)}<small>{t("builder-not-owned")}</small>{/if}
    {#if card}<Pip {card} />{/if}
  </button>
  {#if moves.length}
    <Menu label={t("builder-move", { card: name })} items={moves}><span class="icon move"><Move /></span></Menu>
  {/if}
</li>

<style>
  li,
  button {
    display: flex;
    align-items: center;
  }

  li {
    position: relative;
    break-inside: avoid;
    border-radius: var(--space-1);
  }

  li:hover {
    background: var(--panel-raised);
  }

  button {
    min-width: 0;
    min-height: 1.75rem;
    flex: 1;
    gap: var(--space-2);
    line-height: 1.05;
    outline-offset: -2px;
    text-align: start;
  }

  .name {
    flex: 1;
  }

  .faulty {
    color: var(--bad);
  }

  .faulty:focus-within {
    box-shadow: inset 0 0 0 1px var(--bad);
  }

  .icon {
    display: grid;
    width: 1.75rem;
    height: 1.75rem;
    place-items: center;
  }

  .move,
  small {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
</style>
