<!-- @component A list as it was written, with each problem beside its line. -->
<script lang="ts">
  import { tick } from "svelte";
  import Check from "~icons/lucide/check";
  import type { ReadDeck } from "../../../wire";
  import { local, t } from "../../language.svelte";
  import { attempt } from "../../notice.svelte";
  import { groupBy } from "../grouping";
  import type { Intake } from "./intake.svelte";
  import Remark from "./Remark.svelte";

  const { intake, read }: { intake: Intake; read: ReadDeck } = $props();

  let box: HTMLElement;
  const lines = $derived(read.text.trimEnd().split("\n"));
  const rowOf = ({ line }: { line?: number | null }) => Math.min(line ?? 1, lines.length) - 1;
  const problems = $derived(groupBy(read.reading.problems, rowOf));
  const settled = $derived(groupBy(intake.settled, rowOf));

  /** The button that was pressed is gone, so the focus goes on to the next line in doubt. */
  async function mend(answer: () => Promise<void>): Promise<void> {
    await attempt(answer);
    await tick();
    (box?.querySelector<HTMLElement>(".doubt button") ?? box)?.focus();
  }

  function showFirstProblem(list: HTMLElement): void {
    const first = list.querySelector(".doubt") ?? list.querySelector(".remark");
    requestAnimationFrame(() => first?.scrollIntoView({ block: "center" }));
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<ol bind:this={box} tabindex="0" aria-label={t("builder-lines")} {@attach showFirstProblem}>
  {#each lines as line, row (row)}
    <li class={{ marked: problems.has(row) || settled.has(row) }}>
      <span class="number">{row + 1}</span>
      <span class="text">{line}</span>
      <div>
        {#each settled.get(row) ?? [] as answer (answer.key)}
          <p>
            <Check />
            {t("builder-settled", { card: answer.label ? local(answer.label) : t("builder-not-a-card") })}
            <button onclick={() => mend(() => intake.unsettle(answer))}>{t("builder-forget")}</button>
          </p>
        {/each}
        {#each problems.get(row) ?? [] as problem (problem)}
          <Remark
            game={read.reading.game}
            {problem}
            onsettle={(card, label) => mend(() => intake.settle(problem, card, label))}
          />
        {/each}
      </div>
    </li>
  {/each}
</ol>

<style>
  ol {
    max-height: calc(92dvh - 12rem);
    padding-block: var(--space-1);
    border-radius: var(--radius);
    background: var(--table);
    overflow: auto;
    overflow-wrap: anywhere;
  }

  li {
    display: grid;
    grid-template-columns: 2rem minmax(0, 2fr) minmax(0, 3fr);
    align-items: baseline;
    gap: var(--space-3);
    padding: 1px var(--space-2);
  }

  .marked {
    padding-block: var(--space-1);
    border-block: 1px solid var(--table);
    background: var(--panel);
  }

  .number {
    color: var(--text-soft);
    font-size: var(--text-xs);
    text-align: end;
  }

  .text {
    max-height: 10lh;
    overflow: hidden;
    white-space: pre-wrap;
  }

  div {
    display: grid;
    gap: var(--space-1);
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--good);
  }

  button {
    min-height: 24px;
    flex: none;
    color: var(--text);
    text-decoration: underline;
  }
</style>
