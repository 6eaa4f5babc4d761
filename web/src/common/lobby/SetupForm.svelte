<!-- @component A game's own fields, then the seed and the button that starts it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { t } from "../language.svelte";

  interface Props {
    ready: boolean;
    onstart: (seed: number | null) => Promise<void>;
    children: Snippet;
  }

  const { ready, onstart, children }: Props = $props();
  let seed = $state("");
  let starting = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    starting = true;
    await onstart(seed ? Number(seed) : null);
    starting = false;
  }
</script>

<form onsubmit={submit}>
  {@render children()}
  <footer>
    <label>
      <span class="caption">{t("ui-seed")}</span>
      <input
        type="text"
        inputmode="numeric"
        pattern="[0-9]+"
        maxlength="15"
        title={t("ui-seed-help")}
        placeholder={t("ui-seed-random")}
        bind:value={seed}
      />
    </label>
    <button class="button primary" disabled={!ready || starting}>{t("ui-start")}</button>
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-4);
  }

  form :global(fieldset) {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  form :global(legend) {
    margin-bottom: var(--space-2);
    padding: 0;
  }

  footer,
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }

  input {
    width: 9rem;
  }

  button {
    min-width: 14rem;
    min-height: 48px;
  }
</style>
