<!-- @component The moments at which a player wants more stops, and their standing answers to optional responses. -->
<script lang="ts">
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import Answers from "./Answers.svelte";
  import { answerTo, setAnswer, toggleMoment } from "./stops";
  import Toggle from "./Toggle.svelte";

  const session = getSession();
  const { stops, stop_points: points = [] } = $derived(session.snapshot);
  const moments = $derived(stops?.moments ?? []);
  const answered = $derived(Object.keys(stops?.responses ?? {}).sort());
</script>

{#if points.length && !session.spectating}
  <details>
    <summary><b>{t("stops-ui-more")}</b> <small>{t("stops-ui-more-count", { count: moments.length })}</small></summary>
    <p>{t("stops-ui-more-help")}</p>
    <div>
      {#each points as [moment, name] (moment)}
        <Toggle
          label={session.words.say(name)}
          on={moments.includes(moment)}
          onclick={() => toggleMoment(session, moment)}
        />
      {/each}
    </div>
  </details>
{/if}
{#if answered.length}
  <section aria-label={t("stops-ui-answers")}>
    <b>{t("stops-ui-answers")}</b>
    <p>{t("stops-ui-answers-help")}</p>
    <Answers
      terms={answered}
      onanswer={(term, answer) => setAnswer(session, term, answerTo(session, term) === answer ? undefined : answer)}
    />
  </section>
{/if}

<style>
  summary {
    padding-block: var(--space-2);
    cursor: pointer;
  }

  p,
  small {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  div {
    display: grid;
    gap: var(--space-1);
    grid-template-columns: 1fr 1fr;
    margin-top: var(--space-2);
  }
</style>
