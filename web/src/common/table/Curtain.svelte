<!-- @component Between rivals at one screen, takes the table away whenever another of them must decide. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Door from "~icons/game-icons/hobbit-door";
  import { t } from "../language.svelte";
  import LanguageSwitch from "../ui/LanguageSwitch.svelte";
  import { getSession } from "./session.svelte";

  const { children }: { children: Snippet } = $props();
  const session = getSession();
  let seated = $state<number>();

  const { seat, decision } = $derived(session.view);
  const name = $derived(session.seatName(seat));
</script>

{#if session.rivalsShareScreen && decision && seat !== seated}
  <main data-snapshot="{session.snapshot.version}/{seat}">
    <nav><a class="button" href="/">{t("ui-home")}</a><LanguageSwitch /></nav>
    <Door font-size="8rem" />
    <h1>{t("ui-curtain", { name })}</h1>
    <p>{t("ui-curtain-help")}</p>
    <button
      class="button primary"
      onclick={() => (seated = seat)}
      onkeydown={(event) => event.repeat && event.preventDefault()}
      {@attach (button) => button.focus()}
    >
      {t("ui-curtain-lift", { name })}
    </button>
  </main>
{:else}
  {@render children()}
{/if}

<style>
  main {
    display: grid;
    height: 100dvh;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    padding: var(--space-4);
    color: var(--gold);
    overflow-wrap: anywhere;
    text-align: center;
  }

  nav {
    position: absolute;
    display: flex;
    justify-content: space-between;
    color: var(--text);
    inset: var(--space-2) var(--space-2) auto;
  }

  h1 {
    font-size: 2.5rem;
  }

  p {
    color: var(--text-soft);
    font: italic var(--text-l) var(--book);
  }

  button {
    min-width: 14rem;
    min-height: 48px;
  }
</style>
