<!-- @component One click in place of a run of them: pay a whole cost, or pick everyone. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { LcgTable, Option } from "../../../wire";
  import { findCard } from "../view";

  const { table }: { table: LcgTable } = $props();
  const session = getSession();
  /** The verb being repeated, and the snapshot that it last answered. */
  let run = $state.raw<{ verb: string; version?: number }>();

  const left = $derived([...session.options, ...(session.view.decision?.twins ?? [])]);
  const offered = (verb: string) => session.options.filter((option) => option.verb === verb);
  const purse = ({ card }: Option) => findCard(table, card)?.resources ?? 0;
  const richestFirst = (verb: string) => offered(verb).toSorted((one, other) => purse(other) - purse(one));

  $effect(() => {
    if (!run || session.connection.waiting) return;
    const { version, drafting } = session.snapshot;
    const goesOn = run.version === undefined || (drafting && version !== run.version);
    const [next] = goesOn ? richestFirst(run.verb) : [];
    run = next && { verb: run.verb, version };
    if (next) session.choose(next);
  });
</script>

{#if session.view.decision?.prompt.id === "lcg-ask-pay" && offered("pay").length}
  <button
    class="button primary"
    aria-keyshortcuts="Space"
    title={t("lcg-ui-pay-evenly-help")}
    onclick={() => (run = { verb: "pay" })}
  >
    {t("lcg-ui-pay-evenly")}
  </button>
{:else if left.filter(({ verb }) => verb === "pick").length > 1}
  <button class="button all" onclick={() => (run = { verb: "pick" })}>{t("lcg-ui-pick-all")}</button>
{/if}

<style>
  button {
    flex: none;
  }

  .primary {
    min-width: 9rem;
    min-height: 44px;
    order: 1;
  }

  .all {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }
</style>
