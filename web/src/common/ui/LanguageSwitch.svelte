<script lang="ts">
  import { type Language, language, LANGUAGES, setLanguage, t } from "../language.svelte";
</script>

<div role="group" aria-label={t("ui-language")}>
  {#each Object.keys(LANGUAGES) as Language[] as code (code)}
    <button lang={code} aria-pressed={language() === code} onclick={() => setLanguage(code)}>
      <span aria-hidden="true">{code.toUpperCase()}</span><span class="unseen">{LANGUAGES[code]}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }

  button {
    position: relative;
    width: 34px;
    height: var(--control);
    color: var(--text-soft);
    font-size: var(--text-s);
    font-weight: 600;
  }

  button[aria-pressed="true"] {
    color: var(--gold);
    text-decoration: underline 2px;
    text-underline-offset: 5px;
  }
</style>
