<!-- @component Whose turn it is, what is asked, and a button for each option that has nothing on screen to click. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Option } from "../../wire";
  import HintMark from "../hints/HintMark.svelte";
  import { t } from "../language.svelte";
  import Awaited from "../online/Awaited.svelte";
  import Modal from "../ui/Modal.svelte";
  import { isForTable } from "./keyboard";
  import { getPresentation } from "./presentation";
  import Sentence from "./Sentence.svelte";
  import { getSession } from "./session.svelte";
  import StepIn from "./StepIn.svelte";

  interface Props {
    phase: string;
    /** What hangs on the choice. */
    stakes: Snippet;
    onresult: () => void;
  }

  const { phase, stakes, onresult }: Props = $props();
  const session = getSession();
  const { primaryVerbs, optionLabel, gloss } = getPresentation();
  let bar: HTMLElement;

  const { decision, result, seat } = $derived(session.view);
  const idle = $derived(decision !== null && !session.mustDecide);
  /** A prompt speaks to the one who decides, and may have other words for those who wait. */
  const reported = $derived(idle && decision && session.words.attribute(decision.prompt, "waiting"));
  const holding = $derived(session.held.length > 0 && !session.menu.length);
  const primary = $derived(
    holding ? undefined : primaryVerbs().flatMap((verb) => session.options.filter((each) => each.verb === verb))[0],
  );
  const others = $derived(session.looseOptions.filter((option) => option !== primary));
  const key = ({ verb, card = -1, detail, targets = [] }: Option) => [verb, card, detail ?? "", ...targets].join(" ");

  function label(option: Option): string {
    const named = decision && (option.card ?? -1) < 0 && session.words.attribute(decision.prompt, option.verb);
    return named || optionLabel(option);
  }

  function onSpace(event: KeyboardEvent): void {
    const inBanner = event.target instanceof Element && event.target.closest("[data-own-keys]");
    if (event.key !== " " || inBanner || !isForTable(event)) return;
    event.preventDefault();
    if (event.type === "keydown" && !event.repeat) bar.querySelector<HTMLElement>(".primary")?.click();
  }
</script>

<svelte:window onkeydowncapture={onSpace} onkeyupcapture={onSpace} />

{#snippet optionButton(option: Option)}
  {const advised = $derived(session.adviser?.suggests(option))}
  <button class={["button option", { advised }]} data-option={key(option)} onclick={() => session.choose(option)}>
    {#if advised}<HintMark />{/if}
    {label(option)}
  </button>
{/snippet}

{#snippet mainButton(text: string, onclick: () => void, option?: Option)}
  {const advised = $derived(option && session.adviser?.suggests(option))}
  <button
    class={["button primary", { advised }]}
    aria-keyshortcuts="Space"
    data-option={option && key(option)}
    {onclick}
  >
    {#if advised}<HintMark />{/if}
    {text}
  </button>
{/snippet}

<section aria-label={t("ui-decision")} class={{ idle }} bind:this={bar}>
  <div class="question" aria-live="polite" aria-atomic="true" aria-busy={session.snapshot.thinking}>
    <p class="caption">
      {#if session.online && session.mustDecide}<b>{t("online-ui-your-turn")}</b> ·{/if}
      {#if decision}<b>{session.seatName(decision.seat)}</b> ·{/if}
      {phase}
    </p>
    <p class="prompt">
      {#if reported}{reported}{:else if decision}<Sentence entry={decision.prompt} />{:else if result}<Sentence
          entry={result.reason}
        />{/if}
    </p>
    {#if decision}{@render gloss(decision.prompt)}{/if}
  </div>
  <!-- A bot's many questions are not read out, only its name. -->
  <p class="unseen" aria-live="polite">
    {#if decision && session.snapshot.thinking}{t("ui-thinking", { name: session.seatName(decision.seat) })}{/if}
  </p>
  {#if decision}{@render stakes()}{/if}
  <div class="options">
    {#each others as option (key(option))}{@render optionButton(option)}{/each}
  </div>
  {#if session.snapshot.drafting || holding}
    <button class="button" aria-keyshortcuts="Escape" onclick={() => session.cancel()}>{t("ui-cancel")}</button>
  {:else if session.snapshot.passed.length}
    <StepIn />
  {/if}
  {#if !decision}
    {@render mainButton(t("ui-show-result"), onresult)}
  {:else if idle}
    <Awaited seat={decision.seat} />
  {:else if primary}
    {@render mainButton(label(primary), () => session.choose(primary), primary)}
  {:else if decision.seat !== seat && session.plays(decision.seat)}
    {@render mainButton(t("ui-back-to", { name: session.seatName(decision.seat) }), () => session.look(decision.seat))}
  {:else if !session.menu.length && session.openOptions.length > others.length}
    <p class="nudge">{t("ui-choose-glowing")}</p>
  {/if}
</section>

{#if session.menu.length}
  <Modal title={t("ui-which-use")} onclose={() => session.letGo()}>
    <div class="menu">
      {#each session.menu as option (key(option))}{@render optionButton(option)}{/each}
    </div>
  </Modal>
{/if}

<style>
  section {
    display: flex;
    min-height: 58px;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-1) var(--space-3);
    border-block: 1px solid var(--gold-deep);
    background: linear-gradient(var(--panel-raised), var(--panel));
    box-shadow: var(--lift);
  }

  .idle {
    border-color: var(--line);
    background: var(--panel);
  }

  .idle .prompt {
    color: var(--text-soft);
  }

  .question {
    min-width: 13rem;
    flex: 1 1 13rem;
    overflow-wrap: anywhere;
  }

  b {
    color: var(--gold);
  }

  .prompt {
    font: 500 var(--text-l) / 1.05 var(--book);
    font-variant-numeric: lining-nums;
  }

  .options {
    display: flex;
    max-height: 92px;
    flex-wrap: wrap;
    justify-content: end;
    gap: var(--space-1);
    overflow-y: auto;
  }

  .option {
    min-width: var(--control);
    border-color: var(--gold);
    outline-offset: -3px;
  }

  .options .option {
    max-width: 21rem;
    padding-inline: var(--space-2);
    font-size: var(--text-s);
  }

  .primary {
    min-width: 9rem;
    max-width: 14rem;
    min-height: 44px;
    flex: none;
  }

  .nudge {
    max-width: 9rem;
    color: var(--glow);
    font: italic var(--text-m) / 1.1 var(--book);
    text-align: end;
  }

  /* A game's stakes may bring the primary button. */
  section:has(:global(.primary)) .nudge {
    display: none;
  }

  .menu {
    display: grid;
    max-width: 30rem;
    gap: var(--space-2);
  }
</style>
