<!-- @component The chance that a quest or a test succeeds once the cards to come are turned, and each way that it can go. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import Hint from "../../../common/ui/Hint.svelte";
  import { percent } from "../percent";
  import Figure from "./Figure.svelte";

  interface Props {
    of: "quest" | "escape";
    cards: number;
    chances: [number, number][];
    success: number;
    failure: number;
    /** By how much the players lead, before those cards. */
    margin: number;
  }

  const { of, cards, chances, success, failure, margin }: Props = $props();
  const likeliest = $derived(Math.max(...chances.map(([, chance]) => chance)));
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
      <caption>{t("lcg-ui-odds-title", { count: cards })}</caption>
      <tbody>
        {#each chances as [threat, chance] (threat)}
          {const left = $derived(margin - threat)}
          <tr class={{ good: left > 0, bad: left < 0 || (left === 0 && of === "escape") }}>
            <th scope="row">{t("lcg-ui-odds-threat", { of, threat })}</th>
            <td class="bar"><i style:width="{(chance / likeliest) * 100}%"></i></td>
            <td>{percent(chance)}</td>
            <td>{t("lcg-ui-odds-outcome", { of, sign: Math.sign(left) + 1, amount: Math.abs(left) })}</td>
          </tr>
        {/each}
      </tbody>
    </table>
    <small>{t("lcg-ui-odds-help", { of })}</small>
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
