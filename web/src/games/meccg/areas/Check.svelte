<!-- @component The roll about to be made, and its odds. -->
<script lang="ts">
  import Dice from "~icons/game-icons/rolling-dices";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgCheck } from "../../../wire";
  import { nameOf, percent, signed } from "../wording";
  import Figure from "./Figure.svelte";

  const { check }: { check: MeccgCheck } = $props();
  const session = getSession();
  const { kind, character, target, cause } = $derived(check);
  const about = $derived(target === null ? session.words.term(cause) : nameOf(session, target));
</script>

<section aria-label={t("meccg-ui-check", { kind })}>
  <Dice font-size="2rem" />
  <div>
    <p class="caption">{t("meccg-ui-check", { kind })}</p>
    <h3>{nameOf(session, character)}</h3>
    <small>{about}</small>
  </div>
  <Figure sum={check.modifier} shown={signed(check.modifier.value)} label={t("meccg-ui-to-roll")} />
  <Figure shown="> {check.above}" label={t("meccg-ui-to-beat")} />
  <Figure
    shown={percent(check.chance)}
    label={t("meccg-ui-chance", { kind })}
    tone={kind === "body" ? "bad" : "good"}
  />
  {#each Object.entries(check.fates ?? {}) as [fate, chance] (fate)}
    <Figure shown={percent(chance)} label={t("meccg-ui-fate", { fate })} />
  {/each}
</section>

<style>
  section {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  div {
    min-width: 0;
    flex: 1;
    line-height: 1.05;
  }

  h3 {
    font-size: var(--text-l);
  }

  small {
    color: var(--text-soft);
  }
</style>
