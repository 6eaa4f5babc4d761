<!-- @component What the map's colours and signs mean. -->
<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import Sign from "../cards/Sign.svelte";

  const { passes, minions }: { passes: boolean; minions: boolean } = $props();
  const { words } = getSession();
  const REGIONS = ["free-domain", "border-land", "wilderness", "shadow-land", "dark-domain", "coastal-sea"];
  const SITES = ["haven", "free-hold", "border-hold", "ruins-and-lairs", "shadow-hold", "dark-hold"];
</script>

<ul>
  {#each [...REGIONS, ...SITES, ...(minions ? ["darkhaven"] : [])] as type (type)}
    <li><span aria-hidden="true"><Sign {type} /></span>{words.term(type)}</li>
  {/each}
  <li><svg viewBox="0 0 18 18"><path d="M0 14L4.5 4L9 14L13.5 4L18 14Z" /></svg>{t("meccg-ui-key-barrier")}</li>
  {#if passes}<li><svg viewBox="0 0 18 18"><path class="pass" d="M1 9H18" /></svg>{t("meccg-ui-key-pass")}</li>{/if}
  {#if minions}<li>
      <svg viewBox="0 0 18 18"><path class="passage" d="M1 9H18" /></svg>{t("meccg-ui-key-passage")}
    </li>{/if}
</ul>

<style>
  ul {
    position: absolute;
    bottom: var(--space-2);
    left: var(--space-2);
    display: grid;
    max-width: 11rem;
    gap: 3px;
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--veil);
    font-size: var(--text-s);
    line-height: 1;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  svg {
    width: 1.35em;
    flex: none;
    fill: currentcolor;
  }

  .passage {
    stroke: var(--bad);
    stroke-width: 3;
  }

  .pass {
    stroke: currentcolor;
    stroke-dasharray: 2 3;
    stroke-width: 2;
  }
</style>
