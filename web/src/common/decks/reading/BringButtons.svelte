<!-- @component Brings a deck to a seat, from a file or a pasted list. A file with nothing to mend is taken at once. -->
<script lang="ts">
  import Paste from "~icons/lucide/clipboard-paste";
  import Upload from "~icons/lucide/upload";
  import { t } from "../../language.svelte";
  import { attempt } from "../../notice.svelte";
  import FileButton from "../../records/FileButton.svelte";
  import IconButton from "../../ui/IconButton.svelte";
  import type { Intake } from "./intake.svelte";
  import ReadingDialog from "./ReadingDialog.svelte";

  const { intake, onbrought }: { intake: Intake; onbrought: () => Promise<void> } = $props();

  let open = $state(false);

  function close(): void {
    open = false;
    intake.putAway();
  }

  async function onaccept(): Promise<void> {
    await onbrought();
    intake.write("");
    close();
  }

  async function load(file: File): Promise<void> {
    await intake.readFile(file);
    if (intake.isClean) await onaccept();
    else open = true;
  }
</script>

<div>
  <FileButton onfiles={([file]) => file && attempt(() => load(file))}><Upload /> {t("builder-load")}</FileButton>
  <IconButton Icon={Paste} label={t("builder-paste")} onclick={() => (open = true)} />
</div>
{#if open}<ReadingDialog {intake} accept={t("builder-use")} toPlay {onaccept} onclose={close} />{/if}

<style>
  div {
    display: flex;
    flex: none;
    font-size: var(--text-s);
  }
</style>
