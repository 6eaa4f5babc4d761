<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    onfiles: (files: File[]) => void;
    children: Snippet;
  }

  const { onfiles, children, ...rest }: Props = $props();

  function take(input: HTMLInputElement): void {
    const files = [...(input.files ?? [])];
    input.value = ""; // so that the same file, once mended, can be chosen again
    onfiles(files);
  }
</script>

<label class="button">
  {@render children()}
  <input {...rest} class="unseen" type="file" onchange={({ currentTarget }) => take(currentTarget)} />
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--text);
  }

  label:has(:disabled) {
    opacity: 0.4;
    cursor: default;
  }
</style>
