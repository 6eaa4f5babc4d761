<script lang="ts">
  interface Props {
    name: string;
    help: string;
    checked: boolean;
    disabled?: boolean;
  }

  let { name, help, checked = $bindable(), disabled = false }: Props = $props();
</script>

<label>
  <input type="checkbox" {disabled} bind:checked />
  <span><b>{name}</b><small>{help}</small></span>
</label>

<style>
  label {
    display: flex;
    gap: var(--space-3);
    cursor: pointer;
  }

  input {
    width: 20px;
    height: 20px;
    flex: none;
    margin: 0;
  }

  small {
    display: block;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
