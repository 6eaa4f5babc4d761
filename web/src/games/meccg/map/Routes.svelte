<!-- @component The routes that a company may take, each with the types of region that hazards could be keyed to. -->
<script lang="ts">
  import HintMark from "../../../common/hints/HintMark.svelte";
  import { t } from "../../../common/language.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import type { MeccgTable, Option } from "../../../wire";
  import Sign from "../cards/Sign.svelte";
  import { regionThing, routeThing } from "../choices";
  import { getPointer } from "../pointer.svelte";

  const { table, routes }: { table: MeccgTable; routes: Option[] } = $props();
  const session = getSession();
  const pointer = getPointer();

  const pathOf = (route: Option) => table.routes?.[session.options.indexOf(route)] ?? [];
  const isOpen = (route: Option) =>
    !session.held.length ||
    (route.detail === "regions" &&
      session.held.every((thing, step) => thing === regionThing(String(route.targets?.[step + 1]))));

  $effect(() => {
    const advised = routes.find((route) => session.isAdvised(routeThing(route)));
    pointer.route = advised && pathOf(advised).flatMap(({ region }) => region ?? []);
  });

  $effect(() => {
    const erasers = routes.map((route) => session.draw(routeThing(route)));
    return () => erasers.forEach((erase) => erase());
  });
</script>

<section class="panel" aria-label={t("meccg-ui-routes")}>
  <h2>{t("meccg-ui-routes")}</h2>
  <p>{t("meccg-ui-routes-help")}</p>
  {#each routes.filter(isOpen) as route (routeThing(route))}
    {const path = $derived(pathOf(route))}
    {const regions = $derived(path.flatMap(({ region }) => region ?? []))}
    {const advised = $derived(session.isAdvised(routeThing(route)))}
    <button
      class={["button usable", { advised }]}
      data-thing={routeThing(route)}
      onclick={() => session.choose(route)}
      onpointerenter={() => (pointer.route = regions)}
      onpointerleave={() => (pointer.route = undefined)}
      onfocus={() => (pointer.route = regions)}
      onblur={() => (pointer.route = undefined)}
    >
      <span class="signs">
        {#if advised}<HintMark />{/if}
        {#each path as { key, type } (key)}<Sign {type} />{/each}
      </span>
      <span>
        {route.detail === "starter"
          ? t("meccg-ui-starter-route")
          : regions.map((name) => session.words.term(regionThing(name))).join(" → ")}
      </span>
    </button>
  {/each}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 6px;
    padding: var(--space-2) var(--space-3);
    overflow-y: auto;
  }

  h2 {
    color: var(--gold);
    font-size: var(--text-l);
  }

  p {
    color: var(--text-soft);
    font-size: var(--text-s);
  }

  button {
    display: grid;
    justify-content: start;
    gap: 3px;
    padding: 6px var(--space-2);
    border-color: var(--gold);
    font-size: var(--text-s);
    text-align: start;
  }

  .signs {
    display: flex;
    gap: 2px;
    font-size: 1rem;
  }
</style>
