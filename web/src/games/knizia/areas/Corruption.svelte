<!-- @component The line from light to darkness, on which the hobbits and Sauron draw together. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaTable } from "../../../wire";
  import Disc from "../pieces/Disc.svelte";
  import Emblem from "../pieces/Emblem.svelte";

  const { table }: { table: KniziaTable } = $props();
  const session = getSession();
  const SPACES = 16;
</script>

<section aria-label={t("knizia-ui-corruption")}>
  {#each { length: SPACES }, position}
    <div class={{ lost: position > table.sauron, dark: position > 5 }}>
      <small aria-hidden="true">{position}</small>
      {#each table.hobbits.filter((each) => !each.eliminated && each.corruption === position) as { seat, character } (seat)}
        {const label = $derived(t("knizia-ui-stands-on", { name: session.seatName(seat), position }))}
        <span class="pawn" role="img" aria-label={label} title={label} data-moves="pawn-{seat}">
          <Disc of={character} />
          {#if seat === table.bearer}<span class={["ring", { used: table.ring_used }]}></span>{/if}
        </span>
      {/each}
      {#if position === table.sauron}
        <span
          class="sauron"
          role="img"
          aria-label={t("knizia-ui-stands-on", { name: "Sauron", position })}
          data-moves="sauron"
        >
          <Emblem of="sauron" />
        </span>
      {/if}
    </div>
  {/each}
</section>

<style>
  section {
    display: flex;
    border: 1px solid var(--gold-deep);
    border-radius: var(--radius);
    background:
      var(--grain),
      linear-gradient(
        90deg,
        var(--parchment),
        var(--parchment-aged) 18%,
        var(--sepia) 45%,
        var(--blood) 75%,
        var(--card-edge)
      );
    box-shadow: var(--lift);
    grid-column: 1 / -1;
  }

  div {
    position: relative;
    display: flex;
    min-width: fit-content;
    flex: 1 1 0;
    align-items: center;
    justify-content: center;
    gap: 3px;
    padding: 0 var(--space-1) 0 var(--space-3);
    color: var(--ink);
  }

  div + div {
    border-left: 1px solid var(--well);
  }

  .dark {
    color: var(--parchment-aged);
  }

  .lost {
    background: var(--veil);
    color: var(--grey);
  }

  small {
    position: absolute;
    top: 0;
    left: 4px;
    font-size: var(--text-xs);
    font-weight: 700;
  }

  .pawn {
    position: relative;
    font-size: 1.875rem;
  }

  .ring {
    position: absolute;
    border: 3px solid var(--glow);
    border-radius: 50%;
    box-shadow:
      0 0 0 1px var(--ink),
      0 0 8px 2px var(--gold);
    inset: -3px;
  }

  .used {
    border-color: var(--gold-deep);
    box-shadow: 0 0 0 1px var(--ink);
  }

  .sauron {
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: radial-gradient(var(--bad-deep), var(--card-edge));
    box-shadow: 0 0 14px 4px var(--bad-deep);
    color: var(--glow);
    font-size: 2.125rem;
  }
</style>
