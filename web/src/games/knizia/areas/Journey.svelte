<script lang="ts">
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { KniziaTable } from "../../../wire";
  import Emblem from "../pieces/Emblem.svelte";
  import Plain from "../pieces/Plain.svelte";
  import { JOURNEY } from "../view";

  const { table }: { table: KniziaTable } = $props();
  const { words } = getSession();
  const here = $derived(table.bearer === null ? JOURNEY.length : JOURNEY.indexOf(table.place));
</script>

<ol aria-label={t("knizia-ui-journey")}>
  {#each [...JOURNEY, "mount-doom"] as place, index (place)}
    <li class={{ past: index < here }} aria-current={index === here ? "step" : undefined}>
      <div>
        <Plain label={index < JOURNEY.length ? words.term(place) : t("knizia-ui-mount-doom")}>
          <span><Emblem of={place} /></span>
        </Plain>
      </div>
    </li>
  {/each}
</ol>
<p>{t("knizia-ui-score")} <b>{table.score}</b></p>

<style>
  ol,
  li {
    display: flex;
    align-items: center;
  }

  li {
    --piece-radius: 50%;
    color: var(--text-soft);
  }

  li + li::before {
    width: 1rem;
    border-top: 2px dotted var(--gold-deep);
    content: "";
  }

  .past + li::before {
    border-top-style: solid;
  }

  span {
    display: grid;
    width: 30px;
    height: 30px;
    place-items: center;
    border: 1px solid var(--line);
    border-radius: 50%;
    font-size: 19px;
  }

  .past span {
    border-color: var(--gold-deep);
    color: var(--gold);
  }

  [aria-current] span {
    background: var(--gold);
    color: var(--ink);
  }

  p {
    margin-left: var(--space-3);
    color: var(--text-soft);
    white-space: nowrap;
  }

  b {
    color: var(--gold);
    font-size: var(--text-l);
  }
</style>
