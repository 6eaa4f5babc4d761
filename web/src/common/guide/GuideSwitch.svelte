<!-- @component Among a table's settings: turns the guide off, or starts it again. -->
<script lang="ts">
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import { Guidance } from "./progress.svelte";

  const session = getSession();
  const guidance = new Guidance(session.game.id, session.connection.tableId);
</script>

{#if !session.spectating}
  <label>
    <input type="checkbox" bind:checked={guidance.on} />
    <span><b>{t("guide-ui-switch")}</b><small>{t("guide-ui-switch-help")}</small></span>
  </label>
{/if}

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
