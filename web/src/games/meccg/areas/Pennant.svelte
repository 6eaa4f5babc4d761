<!-- @component A company's flag, the same beside its cards and on the map. -->
<script lang="ts">
  import type { MeccgCompany, MeccgTable } from "../../../wire";
  import { numeralOf } from "../view";

  const { table, company }: { table: MeccgTable; company: MeccgCompany } = $props();
</script>

<svg viewBox="0 0 20 24" class={{ own: company.seat === table.seat }} aria-hidden="true">
  <path d={company.seat === table.seat ? "M1 1H19V15L10 23L1 15Z" : "M1 1H19V23L10 17L1 23Z"} />
  <text x="10" y="14.5">{numeralOf(table, company)}</text>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: var(--red);
  }

  .own {
    fill: var(--blue);
  }

  path {
    stroke: var(--parchment);
    stroke-width: 1.5;
  }

  text {
    fill: white;
    font: 700 14px var(--plain);
    text-anchor: middle;
  }
</style>
