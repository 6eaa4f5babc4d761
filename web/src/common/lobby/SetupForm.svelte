<!-- @component A game's own fields, then how the table is reached, and the button that starts it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { NewTable, Seat } from "../../wire";
  import type { SetupProps } from "../game";
  import { t } from "../language.svelte";
  import { searches } from "../seats";

  interface Props extends SetupProps {
    seats: Seat[];
    options: NewTable["options"];
    ready: boolean;
    /** Whether a quick pass could tell an opponent something, which calls for a beat. */
    rivals?: boolean;
    children: Snippet;
  }

  const { start, seats, options, ready, rivals = false, children }: Props = $props();

  const BEATS_MS = [0, 400, 800, 1500, 3000];
  let seed = $state("");
  let watched = $state(false);
  let beat_ms = $state(800);
  let undo_past_reveals = $state(true);
  let starting = $state(false);

  const guests = $derived(seats.some((seat) => seat.open));
  const online = $derived(guests || watched);
  const hasBeat = $derived(rivals && (online || seats.some(({ bot }) => searches(bot))));
  const facesGuest = $derived(rivals && guests);
  /** Opponents expect to face a person unaided, unless the host says otherwise. */
  let hints = $derived(!facesGuest);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    starting = true;
    await start({
      options,
      seats: seats.map(({ name, bot, open }) => ({ name: open ? "" : name.trim(), bot, open })),
      ...(online
        ? { online, settings: { beat_ms, undo_past_reveals, hints } }
        : { seed: seed ? Number(seed) : null, settings: { beat_ms } }),
    });
    starting = false;
  }
</script>

<form onsubmit={submit}>
  {@render children()}
  <footer>
    <label>
      <input type="checkbox" disabled={guests} bind:checked={() => online, (on) => (watched = on)} />
      {t("online-ui-online-table")}
    </label>
    {#if !online}
      <label>
        <span class="caption">{t("ui-seed")}</span>
        <input
          type="text"
          inputmode="numeric"
          pattern="[0-9]+"
          maxlength="15"
          title={t("ui-seed-help")}
          placeholder={t("ui-seed-random")}
          bind:value={seed}
        />
      </label>
    {:else}
      <label><input type="checkbox" bind:checked={undo_past_reveals} /> {t("ui-undo-past-reveals")}</label>
      <label><input type="checkbox" bind:checked={hints} /> {t("ui-hints")}</label>
    {/if}
    {#if hasBeat}
      <label>
        <span class="caption">{t("online-ui-beat")}</span>
        <select bind:value={beat_ms}>
          {#each BEATS_MS as ms (ms)}<option value={ms}>{t("online-ui-seconds", { seconds: ms / 1000 })}</option>{/each}
        </select>
      </label>
    {/if}
    <button class="button primary" disabled={!ready || starting}>{t(guests ? "online-ui-invite" : "ui-start")}</button>
    {#if online || hasBeat}<p>
        {online ? t("online-ui-online-help") : ""}
        {hasBeat ? t(guests ? "online-ui-beat-help" : "ui-bot-beat-help") : ""}
      </p>{/if}
  </footer>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-4);
  }

  form :global(fieldset) {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  form :global(legend) {
    margin-bottom: var(--space-2);
    padding: 0;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-4);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  [type="checkbox"] {
    width: 20px;
    height: 20px;
    margin: 0;
  }

  [type="text"] {
    width: 9rem;
  }

  button {
    min-width: 14rem;
    min-height: 48px;
    margin-left: auto;
  }

  p {
    width: 100%;
    color: var(--text-soft);
    font-size: var(--text-s);
  }
</style>
