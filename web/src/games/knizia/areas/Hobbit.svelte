<!-- @component A player's place: their hobbit, ability, tokens, shields and hand. -->
<script lang="ts">
  import Bot from "~icons/lucide/bot";
  import Eye from "~icons/lucide/eye";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaHobbit, KniziaTable } from "../../../wire";
  import Disc from "../pieces/Disc.svelte";
  import Emblem from "../pieces/Emblem.svelte";
  import { tintOf } from "../pieces/emblems";
  import Face from "../pieces/Face.svelte";
  import { sorted, textOf, TOKENS } from "../view";

  const { table, hobbit }: { table: KniziaTable; hobbit: KniziaHobbit } = $props();
  const session = getSession();

  const { seat, character, shields, tokens, eliminated } = $derived(hobbit);
  const name = $derived(session.seatName(seat));
  const isBot = $derived(Boolean(session.snapshot.seats[seat]?.bot));
  const hand = $derived(sorted(session, hobbit.hand));
  const ability = $derived(
    `${session.snapshot.seats[seat]?.name ? `${session.words.term(character)}. ` : ""}${textOf(session, character)}`,
  );
  const holdings = $derived(
    [
      eliminated && t("knizia-ui-eliminated"),
      seat === table.bearer && t("knizia-ui-bearer"),
      hobbit.fatal_faces > 0 && t("knizia-ui-fatal-roll", { count: hobbit.fatal_faces }),
      t("knizia-ui-cards", { count: hand.length }),
      t("knizia-ui-shields", { count: shields }),
      ...tokens.map((token) => t("knizia-ui-token", { token })),
    ]
      .filter(Boolean)
      .join(", "),
  );
</script>

<Piece id="hobbit:{seat}" label="{name}: {holdings}. {ability}">
  <span
    class={["place", { eliminated, deciding: seat === session.view.decision?.seat }]}
    style:--tint={tintOf(character)}
  >
    <span class="row">
      <span class="pawn"><Disc of={eliminated ? "eliminated" : character} /></span>
      <b>{name}</b>
      {#if isBot}<Bot />{/if}
      {#if seat === table.bearer}<span class="ring" data-moves="ring"><Emblem of="the-ring" /></span>{/if}
      <span class="tokens">
        {#each TOKENS as token (token)}
          {const count = $derived(tokens.filter((each) => each === token).length)}
          <span class="token">
            <Disc of={token} faded={!count} />{#if count > 1}<small>{count}</small>{/if}
          </span>
        {/each}
      </span>
      <span class="shields"><Emblem of="shield" />{shields}</span>
    </span>
    {#if hobbit.fatal_faces}
      <span class="ability danger">{t("knizia-ui-fatal-roll", { count: hobbit.fatal_faces })}</span>
    {:else}
      <span class="ability">{eliminated ? t("knizia-ui-eliminated") : ability}</span>
    {/if}
    <span class="hand" data-from="deck">
      <small>{hand.length}</small>
      {#each hand as { id, code, back } (id)}<span class="card" data-moves="small-{id}">
          <Face {code} {back} />
        </span>{/each}
    </span>
  </span>
  {#snippet enlarged()}
    <div class="bubble">
      <h3>{name}</h3>
      <p>{ability}</p>
      <p>{holdings}</p>
      <div class="spread">
        {#each hand as { id, code, back } (id)}<span><Face {code} {back} /></span>{/each}
      </div>
    </div>
  {/snippet}
</Piece>
{#if session.plays(seat) && !eliminated && seat !== session.view.seat}
  {const label = $derived(t("knizia-ui-look", { name }))}
  <button aria-label={label} title={label} onclick={() => session.look(seat)}><Eye /></button>
{/if}

<style>
  .place {
    display: grid;
    height: 100%;
    padding: 3px 5px;
    border: 1px solid var(--line);
    border-radius: inherit;
    background: radial-gradient(at 0 0, var(--tint) -60%, transparent 70%), var(--panel);
    grid-template: auto minmax(0, 1fr) 1.5rem / minmax(0, 1fr);
  }

  .deciding {
    border-color: var(--text);
    background: radial-gradient(at 0 0, var(--tint), transparent 110%), var(--panel-raised);
  }

  .eliminated {
    filter: grayscale(1);
    opacity: 0.6;
  }

  .row,
  .tokens,
  .shields,
  .hand {
    display: flex;
    align-items: center;
    gap: 2px;
  }

  .pawn {
    font-size: 1.5rem;
  }

  b {
    overflow: hidden;
    font: 700 var(--text-m) var(--book);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ring {
    display: grid;
    color: var(--glow);
    filter: drop-shadow(0 0 3px var(--gold));
  }

  .tokens {
    gap: 1px;
    margin-left: auto;
    font-size: 1.125rem;
  }

  .token {
    position: relative;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .token small {
    position: absolute;
    right: -2px;
    bottom: -6px;
    text-shadow:
      0 0 2px black,
      0 0 2px black;
  }

  .shields {
    gap: 0;
    font-weight: 700;
  }

  .ability {
    align-self: center;
    max-height: calc(2.1em + 2px);
    padding-top: 2px;
    overflow: hidden;
    color: var(--text-soft);
    font-size: var(--text-xs);
    line-height: 1.05;
  }

  .deciding .ability {
    color: var(--text);
  }

  .place .danger {
    color: var(--bad);
    font-weight: 700;
  }

  .hand {
    gap: 0;
    padding-right: 1.5rem;
  }

  .hand small {
    margin-right: 3px;
  }

  .card {
    height: 100%;
    flex: 0 1 1.125rem;
    border-radius: 3px;
  }

  button {
    position: absolute;
    right: 0;
    bottom: 0;
    display: grid;
    width: 2rem;
    height: 2.25rem;
    place-items: center;
    color: var(--gold);
  }

  .bubble {
    max-width: 26rem;
  }

  .spread {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-2);
  }

  .spread span {
    width: 3.75rem;
    height: 5.25rem;
    border-radius: 5px;
  }
</style>
