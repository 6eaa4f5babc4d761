<!-- @component Another staging area in a line: its stage, its progress and its threat. A click goes to see it. -->
<script lang="ts">
  import Split from "~icons/lucide/split";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { LcgTable, PartyView } from "../../../wire";
  import { STAT_ICONS } from "../cards/emblems";

  const { party, onvisit }: { party: LcgTable | PartyView; onvisit: () => void } = $props();
  const { words } = getSession();

  const stage = $derived(words.term(party.quest?.code ?? ""));
  const progress = $derived(`${party.quest?.progress ?? 0}/${party.quest?.stats?.quest_points?.value ?? 0}`);
  const threat = $derived(party.staging_threat.value);
  const label = $derived(t("lcg-ui-apart", { stage, progress, threat }));
</script>

<button title={label} onclick={onvisit}>
  <span class="unseen">{label}</span>
  <Split aria-hidden="true" /><b aria-hidden="true">{stage}</b>
  <span aria-hidden="true"><STAT_ICONS.quest_points />{progress}</span>
  <span class="threat" aria-hidden="true"><STAT_ICONS.threat />{threat}</span>
</button>

<style>
  button,
  span {
    display: flex;
    flex: none;
    align-items: center;
    gap: 2px;
  }

  button {
    min-height: 24px;
    gap: var(--space-1);
    padding-inline: var(--space-1);
    border: 1px solid var(--gold-deep);
    border-radius: var(--space-1);
    background: var(--panel);
    font-size: var(--text-s);
  }

  b {
    flex: 1;
    overflow: hidden;
    font-family: var(--book);
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .threat {
    color: var(--bad);
  }
</style>
