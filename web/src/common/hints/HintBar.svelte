<!-- @component Above the decision bar, where it covers nothing: the bot's choice, its reason, and the chance of winning. -->
<script lang="ts">
  import Bulb from "~icons/lucide/lightbulb";
  import Close from "~icons/lucide/x";
  import { t } from "../language.svelte";
  import { getPresentation } from "../table/presentation";
  import Sentence from "../table/Sentence.svelte";
  import { getSession } from "../table/session.svelte";
  import IconButton from "../ui/IconButton.svelte";
  import Spinner from "../ui/Spinner.svelte";
  import { chanceInWords, choiceInWords } from "./wording";

  const session = getSession();
  const presentation = getPresentation();

  const advice = $derived(session.adviser?.advice);
  const open = $derived(session.adviser?.isOpen ?? false);
</script>

<!-- Always in the page, as a screen reader announces only what changes within a live region. -->
<div class={["bar", { open }]} data-own-keys>
  <div class="said" aria-live="polite" aria-atomic="true" data-hint>
    {#if advice}
      <Bulb font-size="1.4rem" color="var(--advised)" aria-hidden="true" />
      <div>
        <p class="choice">
          <span class="unseen">{t("ui-hint-is")}</span>
          {choiceInWords(session, advice.options, presentation)}
        </p>
        <p class="reason"><Sentence entry={advice.reason} /></p>
      </div>
      <p class="chance">{chanceInWords(advice.chance)}</p>
    {:else if open}
      <Spinner />
      <p class="thinking">{t("ui-hint-thinking")}</p>
    {/if}
  </div>
  {#if advice}
    <button class="button" aria-keyshortcuts="P" onclick={() => session.followHint()}>
      {t("ui-hint-follow")} <kbd aria-hidden="true">P</kbd>
    </button>
  {/if}
  {#if open}<IconButton Icon={Close} label={t("ui-hint-dismiss")} onclick={() => session.adviser?.dismiss()} />{/if}
</div>

<style>
  .bar,
  .said {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .open {
    min-height: 48px;
    padding: 2px var(--space-1) 2px var(--space-3);
    border-top: 1px solid var(--advised);
    background: color-mix(in srgb, var(--advised) 12%, var(--panel));
  }

  .said,
  .said > div {
    min-width: 0;
    flex: 1;
  }

  .choice {
    color: var(--advised);
    font: 700 var(--text-l) / 1.05 var(--book);
    font-variant-numeric: lining-nums;
  }

  .reason,
  .chance {
    font-size: var(--text-s);
    line-height: 1.15;
  }

  .chance {
    width: 8.5rem;
    flex: none;
    font-weight: 600;
    text-align: end;
  }

  .thinking {
    font: italic var(--text-m) var(--book);
  }

  .button {
    flex: none;
    border-color: var(--advised);
  }

  kbd {
    padding: 0 var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--space-1);
    color: var(--text-soft);
    font: 600 var(--text-xs) var(--plain);
  }
</style>
