<!-- @component The reminder text of the ability that a prompt or a reveal is about. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import type { Entry } from "../../wire";
  import Abilities from "./cards/Abilities.svelte";
  import { faceOf } from "./view";

  const { entry }: { entry: Entry } = $props();
  const session = getSession();
  const TRIGGERS: Record<string, string> = {
    "lcg-revealed": "when-revealed",
    "lcg-stage": "when-revealed",
    "lcg-shadow-turned": "shadow",
  };

  const { ability, card } = $derived(entry.args ?? {});
  const triggered = $derived(faceOf(session, card)?.abilities.filter(({ kind }) => kind === TRIGGERS[entry.id]));
</script>

{#if ability}
  <p>{session.words.term(String(ability))}</p>
{:else if triggered?.length}
  <p><Abilities abilities={triggered} /></p>
{/if}

<style>
  p {
    color: var(--gold);
    font-size: var(--text-xs);
    line-height: 1.1;
  }
</style>
