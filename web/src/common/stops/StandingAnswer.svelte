<!-- @component While a response is on offer: answer it now, and the same way from now on. -->
<script lang="ts">
  import type { Option } from "../../wire";
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import Modal from "../ui/Modal.svelte";
  import Answers from "./Answers.svelte";
  import { type Answer, ANSWERS, answerTo, setAnswer } from "./stops";

  /** `termOf` gives the glossary term under which the game keeps an option's standing answer, if it takes one. */
  const { termOf }: { termOf: (option: Option) => string | undefined } = $props();
  const session = getSession();
  let open = $state(false);
  /** Stops apply only from the next choice, so this one is made here, once the server has them. */
  let pending = $state.raw<{ term: string; decision: string }>();

  const offered = $derived(session.mustDecide ? session.options : []);
  const terms = $derived([...new Set(offered.flatMap((option) => termOf(option) ?? []))]);
  const decision = $derived(JSON.stringify([session.view.decision, session.view.log.length]));

  function answer(term: string, wish: Answer): void {
    if (setAnswer(session, term, wish)) pending = { term, decision };
  }

  function optionFor(term: string): Option | undefined {
    if (answerTo(session, term) === "always") return offered.find((option) => termOf(option) === term);
    const refused = (option: Option) => option.verb === "pass" || answerTo(session, termOf(option) ?? "") === "never";
    return offered.every(refused) ? offered.find(({ verb }) => verb === "pass") : undefined;
  }

  $effect(() => {
    if (!pending || session.connection.waiting) return;
    const option = pending.decision === decision ? optionFor(pending.term) : undefined;
    pending = undefined;
    if (!option) return;
    open = false;
    session.choose(option);
  });
</script>

{#if terms.length > 1}
  <button class="button several" onclick={() => (open = true)}>{t("stops-ui-always-or-never")}</button>
  {#if open}
    <Modal title={t("stops-ui-answers")} onclose={() => (open = false)}><Answers {terms} onanswer={answer} /></Modal>
  {/if}
{:else}
  {#each terms as term (term)}
    <div role="group" aria-label={t("stops-ui-from-now-on")} title={t("stops-ui-from-now-on")}>
      {#each ANSWERS as [wish, name] (wish)}
        <button class="button" onclick={() => answer(term, wish)}>{t(name)}</button>
      {/each}
    </div>
  {/each}
{/if}

<style>
  div {
    display: flex;
    flex: none;
    gap: 2px;
  }

  button {
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  .several {
    max-width: 6rem;
    flex: none;
  }
</style>
