<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Suggestions, Swap } from "../../wire";
  import { local, t } from "../language.svelte";
  import { points, pointsInterval } from "./figures";

  const { suggestions, actions }: { suggestions?: Suggestions | null; actions?: Snippet<[Swap]> } = $props();
</script>

<section class="lab-section panel">
  <h2>{t("lab-ui-swaps")}</h2>
  <p>{suggestions ? local(suggestions.verdict) : t("lab-ui-swaps-pending")}</p>
  <ul>
    {#each suggestions?.confirmed ?? [] as swap, index (index)}
      <li class="lab-row">
        <div>
          <b>{t("lab-ui-swap", { copies: swap.copies, remove: local(swap.remove.name), add: local(swap.add.name) })}</b>
          <p class="lab-note">
            {t("lab-ui-gain", {
              gain: points(swap.gain.value),
              interval: pointsInterval(swap.gain),
              pairs: swap.pairs,
            })}
          </p>
        </div>
        {@render actions?.(swap)}
      </li>
    {/each}
  </ul>
  {#if suggestions?.failures.length}
    <details>
      <summary>{t("lab-ui-error-count", { count: suggestions.failures.length })}</summary>
      <ul>
        {#each suggestions.failures as { seed, against, swap, reason }, index (index)}
          <li>
            {t("lab-ui-seed", { seed: String(seed) })} · {local(against)} · {local(swap)}
            <p class="lab-note">{reason}</p>
          </li>
        {/each}
      </ul>
    </details>
  {/if}
</section>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
  }

  div {
    flex: 1;
  }
</style>
