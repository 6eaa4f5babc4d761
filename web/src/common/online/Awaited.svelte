<!-- @component In place of the primary button, while the decision is not this player's to make. -->
<script lang="ts">
  import Hourglass from "~icons/lucide/hourglass";
  import Away from "~icons/lucide/user-x";
  import { t } from "../language.svelte";
  import { getSession } from "../table/session.svelte";
  import Spinner from "../ui/Spinner.svelte";

  const { seat }: { seat: number } = $props();
  const session = getSession();

  const name = $derived(session.seatName(seat));
  const away = $derived(!session.snapshot.seats[seat]?.bot && session.live?.company.isAway(seat));
</script>

<p>
  {#if session.plays(seat)}
    <Hourglass /> {t("online-ui-passing")}
  {:else if session.snapshot.thinking}
    <Spinner /> {t("ui-thinking", { name })}
  {:else if away}
    <Away /> {t("online-ui-awaited-away", { name })}
  {:else}
    <Hourglass /> {t("online-ui-awaited", { name })}
  {/if}
</p>

<style>
  p {
    display: flex;
    min-width: 9rem;
    max-width: 16rem;
    min-height: 44px;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    padding: 0 var(--space-3);
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    color: var(--text-soft);
    font: italic var(--text-m) / 1.1 var(--book);
    overflow-wrap: anywhere;
  }
</style>
