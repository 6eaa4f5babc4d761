<script lang="ts">
  import { t } from "../../common/language.svelte";
  import { SIGNS } from "./cards/signs";

  const STEPS = ["company", "strikes", "item", "points"];
</script>

<section>
  <h2 class="caption">{t("meccg-ui-primer")}</h2>
  <ol>
    {#each STEPS as step (step)}
      {const Icon = $derived(SIGNS[step])}
      <li><Icon font-size="2.5rem" color="var(--gold)" />{t("meccg-ui-primer-step", { step })}</li>
    {/each}
  </ol>
</section>

<style>
  section {
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
  }

  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12rem, 1fr));
    gap: var(--space-4);
    margin-top: var(--space-3);
  }

  li {
    display: grid;
    align-content: start;
    gap: var(--space-2);
    color: var(--text-soft);
  }
</style>
