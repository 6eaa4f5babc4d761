<!-- @component Whose hand is shown, with the tokens, the shields and the Ring that they can use. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaHobbit, KniziaTable } from "../../../wire";
  import Disc from "../pieces/Disc.svelte";
  import Emblem from "../pieces/Emblem.svelte";
  import Enlarged from "../pieces/Enlarged.svelte";
  import Plain from "../pieces/Plain.svelte";
  import { TOKENS } from "../view";
  import { whyNot } from "../wording";

  const { table, hobbit }: { table: KniziaTable; hobbit: KniziaHobbit } = $props();
  const session = getSession();
  const used = $derived(table.ring_used ? t("knizia-ui-ring-used") : undefined);
  const note = $derived(used ?? whyNot(session, "the-ring"));
</script>

{#snippet counter(id: string, of: string, count: number, label: string)}
  <div class="counter">
    <Plain {id} {label} help={t(of === "shield" ? "knizia-ui-shield-help" : "knizia-ui-token-help")}>
      <Disc {of} faded={!count} />
    </Plain>
    <b aria-hidden="true">{count}</b>
  </div>
{/snippet}

<div class="purse">
  <div class="row">
    <h2>{session.seatName(hobbit.seat)}</h2>
    {#if hobbit.seat === table.bearer}
      <div class={["ring", { used }]}>
        <Piece id="the-ring" label={[session.words.term("the-ring"), note].filter(Boolean).join(". ")}>
          <span><Emblem of="the-ring" /></span>
          {#snippet enlarged()}<Enlarged id="the-ring" {note} />{/snippet}
        </Piece>
      </div>
    {/if}
  </div>
  <div class="row">
    {#each TOKENS as token (token)}
      {const count = $derived(hobbit.tokens.filter((each) => each === token).length)}
      {@render counter(
        `token:${token}`,
        token,
        count,
        t("knizia-ui-pile", { name: t("knizia-ui-token", { token }), count }),
      )}
    {/each}
    {@render counter("shields", "shield", hobbit.shields, t("knizia-ui-shields", { count: hobbit.shields }))}
  </div>
</div>

<style>
  .purse {
    --piece-radius: 50%;
    display: grid;
    width: 9.25rem;
    flex: none;
    grid-template: 1fr auto / 100%;
  }

  .row {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  h2 {
    overflow: hidden;
    font-size: 1.5rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .ring span {
    display: grid;
    padding: 5px;
    border-radius: 50%;
    background: radial-gradient(var(--amber), var(--card-edge) 75%);
    color: var(--glow);
    font-size: 2rem;
  }

  .purse :global(.usable) {
    outline: 2px solid var(--glow);
    outline-offset: 2px;
  }

  .used {
    opacity: 0.4;
  }

  .counter {
    font-size: 2.125rem;
    text-align: center;
  }

  b {
    display: block;
    font-size: var(--text-s);
    line-height: 1.1;
  }
</style>
