<!-- @component The chance that the quest succeeds once the cards to come are revealed, and each way that it can go. -->
<script lang="ts">
  import { language, t } from "../../../common/language.svelte";
  import Hint from "../../../common/ui/Hint.svelte";
  import type { Outlook } from "../../../wire";
  import Figure from "./Figure.svelte";

  const { outlook, margin }: { outlook: Outlook; margin: number } = $props();
  const { reveals, chances, success, failure } = $derived(outlook);
  const likeliest = $derived(Math.max(...chances.map(([, chance]) => chance)));
  const EPSILON = 1e-9;

  /** Never rounded to a certainty. */
  function percent(chance: number): string {
    const format = new Intl.NumberFormat(language(), { style: "percent" }).format;
    if (chance > EPSILON && chance < 0.005) return `<${format(0.01)}`;
    return chance < 1 - EPSILON && chance >= 0.995 ? `>${format(0.99)}` : format(chance);
  }
</script>

<Hint>
  <Figure
    stat="odds"
    value={percent(success)}
    label={t("lcg-ui-stake-odds")}
    tone={success > 0.5 ? "good" : failure > 0.5 ? "bad" : undefined}
  />
  {#snippet hint()}
    <table>
      <caption>{t("lcg-ui-odds-title", { count: reveals })}</caption>
      <tbody>
        {#each chances as [threat, chance] (threat)}
          {const left = $derived(margin - threat)}
          <tr class={{ good: left > 0, bad: left < 0 }}>
            <th scope="row">{t("lcg-ui-odds-threat", { threat })}</th>
            <td class="bar"><i style:width="{(chance / likeliest) * 100}%"></i></td>
            <td>{percent(chance)}</td>
            <td>{t("lcg-ui-odds-outcome", { sign: Math.sign(left) + 1, amount: Math.abs(left) })}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <small>{t("lcg-ui-odds-help")}</small>
  {/snippet}
</Hint>

<style>
  table {
    width: 100%;
    margin-bottom: var(--space-1);
    border-collapse: collapse;
    white-space: nowrap;
  }

  caption {
    color: var(--gold);
    font-weight: 700;
    text-align: start;
  }

  th {
    font-weight: inherit;
    text-align: start;
  }

  td {
    padding-left: var(--space-2);
    text-align: end;
  }

  .bar {
    width: 100%;
  }

  i {
    display: block;
    height: 0.6em;
    border-radius: 2px;
    background: currentcolor;
  }

  .good {
    color: var(--good);
  }

  .bad {
    color: var(--bad);
  }

  small {
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
</style>
