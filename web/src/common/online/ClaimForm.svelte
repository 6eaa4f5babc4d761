<!-- @component A guest takes an open seat, with a name and a deck. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { DeckFile, Gathering } from "../../wire";
  import { api } from "../api";
  import { guestsDesk, guestsPicks } from "../decks/reading/desks";
  import type { GameClient } from "../game";
  import { t } from "../language.svelte";
  import { attempt } from "../notice.svelte";
  import GuestDeck from "./GuestDeck.svelte";
  import { keepKey } from "./keys";

  interface Props {
    id: string;
    game: GameClient;
    gathering: Gathering;
    onseated: () => Promise<void>;
  }

  const { id, game, gathering, onseated }: Props = $props();

  const LAST_NAME = "westmarch.name";
  let name = $state(localStorage.getItem(LAST_NAME) ?? "");
  let deck = $state.raw<string | DeckFile | undefined>(untrack(untakenDeck));
  let wanted = $state<number>();
  let claiming = $state(false);

  const open = $derived(gathering.seats.flatMap(({ seat }, index) => (seat.open ? [index] : [])));
  const seat = $derived(open.find((index) => index === wanted) ?? open[0] ?? 0);

  function untakenDeck(): string | undefined {
    const taken = gathering.seats.map(({ deck }) => deck?.en);
    return gathering.decks?.find(({ name, report }) => report.playable && !taken.includes(name.en))?.id;
  }

  async function claim(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    claiming = true;
    await attempt(async () => {
      const picks = guestsPicks(game.id);
      keepKey(id, (await api.claim(id, gathering.invitation, { seat, name: name.trim(), deck, picks })).key);
      localStorage.setItem(LAST_NAME, name.trim());
      await onseated();
    });
    claiming = false;
  }
</script>

<form class="panel" onsubmit={claim}>
  <label>
    <span class="caption">{t("online-ui-your-name")}</span>
    <input type="text" maxlength="60" autocomplete="nickname" bind:value={name} />
  </label>
  {#if open.length > 1}
    <label>
      <span class="caption">{t("online-ui-your-seat")}</span>
      <select bind:value={() => seat, (index) => (wanted = index)}>
        {#each open as index (index)}<option value={index}>{t("ui-seat-number", { number: index + 1 })}</option>{/each}
      </select>
    </label>
  {/if}
  {#if gathering.decks}<GuestDeck
      {game}
      desk={guestsDesk(game.id, id, gathering.invitation)}
      decks={gathering.decks}
      bind:value={deck}
    />{/if}
  <button class="button primary" disabled={claiming}>{t("online-ui-take-seat")}</button>
</form>

<style>
  form {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-4);
  }

  label {
    display: grid;
    gap: var(--space-1);
  }

  button {
    min-height: 48px;
  }
</style>
