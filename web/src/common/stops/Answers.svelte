<!-- @component Optional responses, each with a switch for always and one for never. -->
<script lang="ts">
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import { type Answer, ANSWERS, answerTo } from "./stops";
  import Toggle from "./Toggle.svelte";

  const { terms, onanswer }: { terms: string[]; onanswer: (term: string, answer: Answer) => void } = $props();
  const session = getSession();
</script>

{#each terms as term (term)}
  <div role="group" aria-label={session.words.term(term)}>
    <p>{session.words.term(term)}</p>
    {#each ANSWERS as [answer, name] (answer)}
      <Toggle label={t(name)} on={answerTo(session, term) === answer} onclick={() => onanswer(term, answer)} />
    {/each}
  </div>
{/each}

<style>
  div {
    display: flex;
    max-width: 32rem;
    align-items: center;
    gap: var(--space-1);
    margin-top: var(--space-2);
  }

  p {
    flex: 1;
    font-size: var(--text-s);
  }
</style>
