<!-- @component A choice of one among a few, as radio buttons drawn large. -->
<script lang="ts" generics="Value extends string">
  import type { Snippet } from "svelte";

  interface Props {
    legend: string;
    values: readonly Value[];
    value: Value;
    disabled?: boolean;
    tile: Snippet<[Value]>;
  }

  let { legend, values, value = $bindable(), disabled = false, tile }: Props = $props();
  const name = $props.id();
</script>

<fieldset {disabled}>
  <legend class="caption">{legend}</legend>
  <div>
    {#each values as each (each)}
      <label class="panel">
        <input type="radio" {name} value={each} bind:group={value} />
        {@render tile(each)}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(10rem, 1fr));
    gap: var(--space-2);
  }

  label {
    position: relative;
    overflow: hidden;
    cursor: pointer;
  }

  input {
    position: absolute;
    top: var(--space-2);
    right: var(--space-2);
    margin: 0;
  }

  label:has(:checked) {
    border-color: var(--gold);
    background: var(--panel-raised);
    box-shadow: 0 0 0 1px var(--gold);
  }
</style>
