<!-- @component Who sits at the table. A game adds its own fields to each seat with `extra`. -->
<script lang="ts" generics="Sitter extends Seat">
  import type { Snippet } from "svelte";
  import Plus from "~icons/lucide/user-plus";
  import Minus from "~icons/lucide/user-minus";
  import type { Seat } from "../../wire";
  import { t } from "../language.svelte";
  import { seatName } from "../seats";
  import IconButton from "../ui/IconButton.svelte";

  interface Props {
    seats: Sitter[];
    fewest: number;
    most: number;
    newSeat?: (taken: Sitter[]) => Sitter;
    extra?: Snippet<[Sitter]>;
  }

  let { seats = $bindable(), fewest, most, newSeat, extra }: Props = $props();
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
          bind:value={seat.name}
        />
        <select aria-label={t("ui-played-by")} bind:value={seat.bot}>
          <option value={null}>{t("ui-person")}</option>
          <option value="heuristic">{t("ui-bot")}</option>
        </select>
        {@render extra?.(seat)}
        {#if fewest < most}<IconButton
            Icon={Minus}
            label={t("ui-remove-seat")}
            disabled={seats.length <= fewest}
            onclick={() => seats.splice(index, 1)}
          />{/if}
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
    align-items: start;
    gap: var(--space-2);
    padding: var(--space-2);
  }

  input {
    width: 8rem;
  }

  .button {
    justify-self: start;
  }
</style>
