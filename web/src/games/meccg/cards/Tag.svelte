<!-- @component On something that glows: what a click would do where that is not plain, and the odds of its roll. -->
<script lang="ts">
  import type { Thing } from "../../../common/game";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import { oddsLabel } from "../wording";

  const { thing, always = false }: { thing: Thing; always?: boolean } = $props();
  const session = getSession();
  const NAMED_AT_ONCE = ["support", "support-check", "defend-home", "discard", "reveal"];
  const NAMED_AS_TARGETS = ["follow", "regroup", "join", "transfer", "give", "influence", "face"];

  const options = $derived(session.optionsOn(thing));
  const [verb = "", another] = $derived(new Set(options.map((option) => option.verb)));
  const named = $derived(
    !another && (always ? verb !== "" : (session.held.length ? NAMED_AS_TARGETS : NAMED_AT_ONCE).includes(verb)),
  );
  const odds = $derived(options.length === 1 && options[0] ? oddsLabel(session, options[0]) : undefined);
</script>

{#if named || odds !== undefined}
  <span>
    {#if named}<b>{t("meccg-ui-tag", { verb })}</b>{/if}{odds}
  </span>
{/if}

<style>
  b {
    display: block;
  }

  span {
    text-align: center;
    position: absolute;
    z-index: 3;
    top: var(--tag-top, 42%);
    left: 50%;
    padding: 1px 5px;
    border: 1px solid var(--card-edge);
    border-radius: 8px;
    background: var(--glow);
    color: var(--ink);
    font: 700 11px / 1.1 var(--plain);
    pointer-events: none;
    translate: -50% -50%;
    white-space: nowrap;
  }
</style>
