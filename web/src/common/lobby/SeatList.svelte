<!-- @component Who sits at the table. A game adds its own fields to each seat with `extra`. -->
<script lang="ts" generics="Sitter extends Seat">
  import type { Snippet } from "svelte";
  import Plus from "~icons/lucide/user-plus";
  import Minus from "~icons/lucide/user-minus";
  import type { Seat } from "../../wire";
  import { t } from "../language.svelte";
  import { type BotName, botName, BOTS, seatName } from "../seats";
  import IconButton from "../ui/IconButton.svelte";

  interface Props {
    seats: Sitter[];
    fewest: number;
    most: number;
    newSeat?: (taken: Sitter[]) => Sitter;
    extra?: Snippet<[Sitter]>;
  }

  let { seats = $bindable(), fewest, most, newSeat, extra }: Props = $props();
  const id = $props.id();

  type Player = "person" | "guest" | BotName;

  const playerOf = (seat: Seat): Player => (seat.open ? "guest" : (seat.bot ?? "person"));

  function give(seat: Seat, player: Player): void {
    seat.open = player === "guest";
    seat.bot = player === "person" || player === "guest" ? null : player;
  }
</script>

<fieldset>
  <legend class="caption">{t("ui-players")}</legend>
  <div class="seats">
    {#each seats as seat, index (seat)}
      <div class="seat panel" role="group" aria-label={t("ui-seat-number", { number: index + 1 })}>
        <input
          type="text"
          maxlength="60"
          aria-label={t("ui-name")}
          placeholder={seatName({ ...seat, name: "" }, index)}
          disabled={seat.open}
          bind:value={seat.name}
        />
        <select
          aria-label={t("ui-played-by")}
          aria-describedby={seat.bot && `${id}-${index}`}
          bind:value={() => playerOf(seat), (player) => give(seat, player)}
        >
          <option value="person">{t("ui-person")}</option>
          <option value="guest">{t("online-ui-guest")}</option>
          {#each BOTS as bot (bot)}<option value={bot}>{botName(bot)}</option>{/each}
        </select>
        {#if seat.open}
          <p>{t(extra ? "online-ui-guest-deck-help" : "online-ui-guest-help")}</p>
        {:else}
          {@render extra?.(seat)}
        {/if}
        {#if fewest < most}<IconButton
            Icon={Minus}
            label={t("ui-remove-seat")}
            disabled={seats.length <= fewest}
            onclick={() => seats.splice(index, 1)}
          />{/if}
        {#if seat.bot}<p class="level" id="{id}-{index}">{t("ui-bot-help", { bot: seat.bot })}</p>{/if}
      </div>
    {/each}
    {#if newSeat && seats.length < most}
      <button type="button" class="button" onclick={() => seats.push(newSeat(seats))}>
        <Plus />
        {t("ui-add-seat")}
      </button>
    {/if}
  </div>
</fieldset>

<style>
  .seats {
    display: grid;
    gap: var(--space-2);
  }

  .seat {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-2);
  }

  input {
    width: 8rem;
  }

  p {
    flex: 1;
    align-self: center;
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  .level {
    flex-basis: 100%;
  }

  .button {
    justify-self: start;
  }
</style>
