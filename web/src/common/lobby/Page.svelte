<script lang="ts">
  import type { Snippet } from "svelte";
  import Door from "~icons/game-icons/hobbit-door";
  import { t } from "../language.svelte";
  import LanguageSwitch from "../ui/LanguageSwitch.svelte";

  const { wide = false, children }: { wide?: boolean; children: Snippet } = $props();
</script>

<div class={{ wide }}>
  <header>
    <a href="/"><Door /> Westmarch</a>
    <LanguageSwitch />
  </header>
  <main>{@render children()}</main>
  <footer>{t("ui-fan-project")}</footer>
</div>

<style>
  div {
    display: grid;
    max-width: 62rem;
    min-height: 100dvh;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--space-2);
    margin: auto;
    padding: var(--space-2) var(--space-4);
  }

  .wide {
    max-width: 90rem;
  }

  header,
  a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
  }

  a {
    color: var(--gold);
    font: 500 var(--text-l) var(--book);
  }

  main {
    display: flex;
    flex-direction: column;
    gap: var(--space-4);
  }

  footer {
    color: var(--text-soft);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
