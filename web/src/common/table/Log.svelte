<script lang="ts">
  import { language, t } from "../language.svelte";
  import { getPresentation } from "./presentation";
  import Sentence from "./Sentence.svelte";
  import { getSession } from "./session.svelte";

  const session = getSession();
  const { roleOf } = getPresentation();

  let height = $state(0);
  const log = $derived(session.view.log);
  const firstUnread = $derived(session.firstUnread);
  const isTitle = (index: number) => ["chapter", "heading"].includes((log[index] && roleOf(log[index])) ?? "");

  function isResult(index: number): boolean {
    const roleAt = (place: number) => log[place] && roleOf(log[place]);
    let cause = index;
    while (cause > 0 && !roleAt(cause)) cause--;
    return cause < index && ["reveal", "deed"].includes(roleAt(cause) ?? "");
  }

  // Every snapshot brings the whole log anew. Keyed by their content, the old lines are not formatted again.
  const lines = $derived(
    log
      .map((entry, index) => ({ index, role: roleOf(entry), result: isResult(index), json: JSON.stringify(entry) }))
      .filter(({ index, role }) => role !== "unsaid" && (role !== "heading" || !isTitle(index + 1))),
  );

  function keepAtEnd(box: HTMLElement): void {
    void [lines, language(), height];
    box.scrollTop = box.scrollHeight;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
<div role="log" aria-label={t("ui-log")} tabindex="0" bind:clientHeight={height} {@attach keepAtEnd}>
  {#each lines as line (line.index)}
    {const json = $derived(line.json)}
    <p class={[line.role, { result: line.result, unread: line.index >= firstUnread }]}>
      <Sentence entry={JSON.parse(json)} />
    </p>
  {/each}
</div>

<style>
  div {
    min-height: 7rem;
    flex: 1 1 0;
    padding: var(--space-2) var(--space-3);
    overflow: hidden auto;
    color: var(--text-soft);
    font-size: var(--text-s);
    outline-offset: -2px;
    overflow-wrap: anywhere;
    scrollbar-width: thin;
  }

  p {
    margin-top: 3px;
  }

  /* What follows from a reveal or a deed hangs beneath it. */
  .result {
    margin-top: 0;
    padding: 2px 0 0 var(--space-2);
    border-left: 2px solid var(--line);
  }

  .unread {
    color: var(--text);
  }

  .chapter {
    margin-top: var(--space-3);
    border-bottom: 1px solid var(--line);
    color: var(--gold);
    font: 500 var(--text-l) var(--book);
    font-variant-numeric: lining-nums;
  }

  .heading {
    margin-top: var(--space-2);
    color: var(--gold);
    font: italic var(--text-m) var(--book);
  }
</style>
