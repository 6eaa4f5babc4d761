<!-- @component Takes a list that is pasted, typed, chosen as a file, or dropped anywhere on the page. -->
<script lang="ts">
  import Upload from "~icons/lucide/upload";
  import { t } from "../../language.svelte";
  import { explain } from "../../notice.svelte";
  import FileButton from "../../records/FileButton.svelte";
  import type { Intake } from "./intake.svelte";

  const { intake, rows, onread }: { intake: Intake; rows: number; onread?: () => void } = $props();

  let refusal = $state<unknown>();
  let hovered = $state(false);

  async function take(read: () => Promise<void>): Promise<void> {
    refusal = undefined;
    await read().then(onread, (problem) => (refusal = problem));
  }

  function takeFirst([file]: File[]): void {
    if (file) take(() => intake.readFile(file));
  }

  function ondragover(event: DragEvent): void {
    hovered = event.dataTransfer?.types.includes("Files") ?? false;
    if (hovered) event.preventDefault();
  }

  function ondrop(event: DragEvent): void {
    hovered = false;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    takeFirst([...event.dataTransfer.files]);
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (hovered = false)} />

<div>
  <textarea
    class={{ hovered }}
    {rows}
    aria-label={t("builder-list")}
    placeholder={t(intake.desk.fetches ? "builder-list-or-link-hint" : "builder-list-hint")}
    spellcheck="false"
    bind:value={() => intake.text, (text) => intake.write(text)}></textarea>
  <footer>
    <FileButton onfiles={takeFirst}><Upload /> {t("builder-load")}</FileButton>
    {#if refusal}<p role="alert">{explain(refusal)}</p>{:else}<p class="formats">{t("builder-formats")}</p>{/if}
    <button
      class="button primary"
      disabled={!intake.text.trim() || intake.busy}
      onclick={() => take(() => intake.readText())}
    >
      {t("builder-read")}
    </button>
  </footer>
</div>

<style>
  div {
    display: grid;
    gap: var(--space-2);
  }

  textarea {
    padding: var(--space-2) var(--space-3);
    border: 1px dashed var(--gold-deep);
    border-radius: var(--radius);
    background: var(--table);
    color: inherit;
    font: inherit;
    resize: vertical;
  }

  .hovered {
    box-shadow: 0 0 0 2px var(--glow);
  }

  footer {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }

  p {
    flex: 1;
    color: var(--bad);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .formats {
    color: var(--text-soft);
  }
</style>
