<!-- @component The way back into a window that the table passed for somebody. -->
<script lang="ts">
  import Rewind from "~icons/lucide/rewind";
  import { t } from "../language.svelte";
  import Modal from "../ui/Modal.svelte";
  import { getSession } from "./session.svelte";

  const session = getSession();
  let open = $state(false);

  const { passed, settings } = $derived(session.snapshot);
  const [seat, another] = $derived(new Set(passed.map((window) => window.seat)));
  const label = $derived(
    seat !== undefined &&
      another === undefined &&
      session.snapshot.seats.some((_, other) => other !== seat && session.plays(other))
      ? t("ui-step-in-as", { name: session.seatName(seat) })
      : t("ui-step-in"),
  );

  function reopen(index: number): void {
    open = false;
    session.reopen(index);
  }
</script>

<button class="button step" onclick={() => (passed.length > 1 ? (open = true) : reopen(0))}><Rewind />{label}</button>

{#if open}
  <Modal title={t("ui-step-in")} onclose={() => (open = false)}>
    <div>
      <p>{t("ui-step-in-help")}</p>
      {#each [...passed.entries()].reverse() as [index, { seat, prompt }] (index)}
        <button class="button" onclick={() => reopen(index)}>
          <b>{session.seatName(seat)}</b>
          {session.words.say(prompt)}
        </button>
      {/each}
      <p>{t("ui-step-in-earlier")}</p>
      <label>
        <input type="checkbox" bind:checked={() => settings.hold, (hold) => session.configure({ hold })} />
        {t("ui-hold")}
      </label>
    </div>
  </Modal>
{/if}

<style>
  .step {
    max-width: 9rem;
    flex: none;
    gap: var(--space-1);
    padding-inline: var(--space-2);
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  div {
    display: grid;
    max-width: 32rem;
    gap: var(--space-2);
  }

  div .button {
    justify-content: start;
    font-weight: 400;
    text-align: start;
  }

  b {
    color: var(--gold);
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  label {
    padding-block: var(--space-2);
    cursor: pointer;
  }
</style>
