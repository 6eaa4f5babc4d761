<!-- @component Saves the table's game as a file, and says what the file will hold. Spectators get none. -->
<script lang="ts">
  import Download from "~icons/lucide/download";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import { getSession } from "../table/session.svelte";
  import { downloadGame } from "./requests";

  const session = getSession();
  const { seat, result } = $derived(session.view);
  const explanation = $derived(result ? "records-ui-export-whole" : "records-ui-export-dealt-again");
  const about = $props.id();
</script>

{#if !session.spectating && session.snapshot.seats.some(({ bot }) => !bot)}
  <div>
    <button
      class="button"
      aria-describedby={about}
      onclick={() => attempt(() => downloadGame(session.connection.tableId, seat))}
    >
      <Download />
      {t("records-ui-export")}
    </button>
    <p id={about}>{t(explanation)}</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    justify-items: start;
    gap: var(--space-1);
  }

  p {
    max-width: 26rem;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
