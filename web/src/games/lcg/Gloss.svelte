<!-- @component The reminder text of the ability that a prompt or a reveal is about, or of the few that a window offers. -->
<script lang="ts">
  import { getSession } from "../../common/table/session.svelte";
  import type { Entry } from "../../wire";
  import Abilities from "./cards/Abilities.svelte";
  import { faceOf } from "./view";
  import { optionLabel } from "./wording";

  const { entry }: { entry: Entry } = $props();
  const session = getSession();
  const TRIGGERS: Record<string, string> = {
    "lcg-revealed": "when-revealed",
    "lcg-stage": "when-revealed",
    "lcg-shadow-turned": "shadow",
  };

  const WINDOWS = ["lcg-ask-response", "lcg-ask-action"];
  const MOST_OFFERS = 2;

  const offers = $derived(WINDOWS.includes(entry.id) ? session.options.filter(({ detail }) => detail) : []);
  const { ability, card } = $derived(entry.args ?? {});
  const triggered = $derived(faceOf(session, card)?.abilities.filter(({ kind }) => kind === TRIGGERS[entry.id]));
</script>

{#if ability}
  <p>{session.words.term(String(ability))}</p>
{:else if offers.length && offers.length <= MOST_OFFERS}
  {#each offers as option, index (index)}<p>{optionLabel(session, option)}</p>{/each}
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
