<!-- @component The map, with the sites and companies on it. Destinations and routes are clicked here. -->
<script lang="ts">
  import Fold from "~icons/lucide/minimize-2";
  import Unfold from "~icons/lucide/maximize-2";
  import { t } from "../../../common/language.svelte";
  import Piece from "../../../common/table/Piece.svelte";
  import { getSession } from "../../../common/table/session.svelte";
  import IconButton from "../../../common/ui/IconButton.svelte";
  import type { MeccgCard, MeccgTable, Option } from "../../../wire";
  import CardPiece from "../cards/CardPiece.svelte";
  import Sign from "../cards/Sign.svelte";
  import { regionThing, siteThing } from "../choices";
  import { getPointer } from "../pointer.svelte";
  import { factsOf, findCard, findCompany, playerAt, siteSign, sitesOf } from "../view";
  import { atlasOf, type Land } from "./atlas";
  import { boxAround, line, type Point, spreadOut } from "./geometry";
  import Key from "./Key.svelte";
  import type { Label } from "./labels";
  import Lands from "./Lands.svelte";
  import Marker, { MARKER } from "./Marker.svelte";
  import Names from "./Names.svelte";

  let { table, routes, unfolded = $bindable() }: { table: MeccgTable; routes: Option[]; unfolded: boolean } = $props();
  const session = getSession();
  const pointer = getPointer();
  const atlas = atlasOf(session.glossary);
  const CLOSEST = 1.3;
  /** Around the sites shown. A spectator sees only those in play, and needs more of the land. */
  const MARGIN = session.spectating ? 260 : 62;

  let width = $state(0);
  let height = $state(0);
  let pointed = $state<string>();

  const landsOf = (names: unknown[]) => names.flatMap((name) => atlas.lands.get(String(name)) ?? []);
  const regionName = ({ region }: Land) => session.words.term(regionThing(region.name));
  const traveller = $derived(table.phase === "movement" ? findCompany(table, table.company) : undefined);

  const crossable = $derived(landsOf([...new Set(routes.flatMap(({ targets = [] }) => targets))]));
  /** The map closes in on the regions of the routes on offer, or else on the sites that matter to the seat. */
  const frame = $derived.by(() => {
    if (crossable.length)
      return boxAround(
        crossable.map(({ centre }) => centre),
        125,
      );
    if (unfolded) return atlas.bounds;
    const { sites, used_sites } = playerAt(table, table.seat);
    const cards = [...sites, ...used_sites, ...table.companies.flatMap(sitesOf)];
    return boxAround(
      cards.map(({ code }) => atlas.sites.get(code) as Point),
      MARGIN,
    );
  });
  const scale = $derived(Math.min(CLOSEST, width / (frame.right - frame.left), height / (frame.bottom - frame.top)));
  const origin = $derived<Point>([
    (width - (frame.left + frame.right) * scale) / 2,
    (height - (frame.top + frame.bottom) * scale) / 2,
  ]);
  const onScreen = ([x, y]: Point): Point => [origin[0] + x * scale, origin[1] + y * scale];

  const minions = $derived(table.players.some(({ minion }) => minion));
  /** A site's hero and minion versions are one place, with one marker. */
  const placeOf = (code: string) => factsOf(session, code)?.name ?? code;
  const isOpen = (code: string) => session.optionsOn(siteThing(code)).length > 0;

  /** The version that a marker stands for: one that can be clicked, or else the traveller's, or else the seat's. */
  function foremost(versions: MeccgCard[]): MeccgCard {
    return (versions.find(({ code }) => isOpen(code) || session.held.includes(siteThing(code))) ??
      versions.find(({ id }) => traveller && sitesOf(traveller).some((site) => site.id === id)) ??
      versions.find(({ owner }) => owner === table.seat) ??
      versions[0]) as MeccgCard;
  }

  const lit = $derived(table.playable_at[pointer.card ?? -1]?.map(placeOf));
  const nextRegions = $derived(
    crossable.filter(
      ({ region }) =>
        session.optionsOn(regionThing(region.name)).length || session.held.includes(regionThing(region.name)),
    ),
  );
  const markers = $derived.by(() => {
    const inPlay = (routes.length && traveller ? [traveller] : table.companies).flatMap(sitesOf);
    const { sites, used_sites } = playerAt(table, table.seat);
    const spent = used_sites.filter(({ code }) => isOpen(code));
    const all = [...inPlay, ...(routes.length ? [] : [...sites, ...spent])];
    const places = [...new Set(all.map(({ code }) => placeOf(code)))];
    const cards = places.map((place) => foremost(all.filter(({ code }) => placeOf(code) === place)));
    const points = [
      ...cards.map(({ code }) => atlas.sites.get(code) as Point),
      ...nextRegions.map(({ centre }) => centre),
    ];
    const spread = spreadOut(points.map(onScreen), MARKER + 3);
    return {
      sites: cards.map((card, index) => ({
        card,
        place: places[index] as string,
        at: spread[index] as Point,
        here: table.companies.filter(({ site }) => placeOf(site.card.code) === places[index]),
        inPlay: inPlay.some(({ code }) => placeOf(code) === places[index]),
      })),
      regions: nextRegions.map((land, index) => ({ land, at: spread[cards.length + index] as Point })),
    };
  });
  const siteAt = (code: string) => markers.sites.find(({ place }) => place === placeOf(code))?.at;

  const traced = $derived(
    routes.length ? (pointer.route ?? session.held.map((thing) => String(thing).split(":")[1])) : [],
  );
  const journeys = $derived(
    table.companies.flatMap((company) => {
      const [from, to] = sitesOf(company).map(({ code }) => siteAt(code));
      const tracing = company === traveller && routes.length > 0;
      const ends = sitesOf(company).map(({ code }) => factsOf(session, code)?.site?.region);
      const names = tracing ? traced : company.path.map(({ region }) => region);
      const through = landsOf(names.filter((name) => !ends.includes(name ?? ""))).map(({ centre }) => onScreen(centre));
      if (!from || !to) return [];
      const stops = tracing && !pointer.route ? [from, ...through] : [from, ...through, to];
      return [{ id: company.id, own: company.seat === table.seat, d: line(stops) }];
    }),
  );
  const outlined = $derived(landsOf([...traced, pointed, ...(traveller?.path ?? []).map(({ region }) => region)]));

  const labels = $derived.by(() => {
    const ofSites = markers.sites.map(({ card, place, at, inPlay }): Label => {
      const strong = lit?.length ? lit.includes(place) : inPlay || isOpen(card.code);
      return { key: card.code, text: session.words.term(card.code), at, kind: "site", strong };
    });
    const ofRegions = [...atlas.lands.values()].map((land): Label => {
      const marker = markers.regions.find((each) => each.land === land);
      const at = marker?.at ?? onScreen(land.centre);
      return { key: land.region.name, text: regionName(land), at, kind: "region", strong: marker !== undefined };
    });
    return [...ofSites, ...ofRegions];
  });
  const obstacles = $derived([
    ...[...markers.sites, ...markers.regions].map(({ at }) => boxAround([at], MARKER / 2 - 1)),
    ...markers.sites.filter(({ here }) => here.length).map(({ at: [x, y] }) => boxAround([[x, y - 20]], 9)),
  ]);

  function isFaded(code: string): boolean {
    if (lit?.length) return !lit.includes(placeOf(code));
    return !isOpen(code) && markers.sites.some(({ card }) => isOpen(card.code));
  }

  function clickRegion(name: string): void {
    if (session.optionsOn(regionThing(name)).length) session.use(regionThing(name));
  }
</script>

{#snippet aboutRegion(land: Land)}
  <Sign type={land.region.type} />
  <b>{regionName(land)}</b>
  {session.words.term(land.region.type)}
{/snippet}

<section aria-label={t("meccg-ui-map")} bind:clientWidth={width} bind:clientHeight={height}>
  {#if width && height}
    <svg {width} {height} aria-hidden="true">
      <g transform="translate({origin.join()}) scale({scale})">
        <Lands {atlas} {minions} onpoint={(region) => (pointed = region)} onclick={clickRegion} />
        {#each crossable.length ? atlas.lands.values() : [] as land (land)}
          {#if !crossable.includes(land)}<path class="aside" d={land.area} />{/if}
        {/each}
        {#each outlined as { border }, index (index)}<path class="outline" d={border} />{/each}
      </g>
      {#each journeys as { id, own, d } (id)}
        <path class="road" {d} /><path class={["road", "trail", { own }]} {d} />
      {/each}
    </svg>
    {#each markers.sites as { card, place, at, here } (place)}
      <Marker {at} lit={lit?.includes(place)} faded={isFaded(card.code)} companies={here}>
        <CardPiece {card}><Sign type={siteSign(factsOf(session, card.code))} /></CardPiece>
      </Marker>
    {/each}
    {#each markers.regions as { land, at } (land)}
      <Marker {at} square>
        <Piece id={regionThing(land.region.name)} label="{regionName(land)}, {session.words.term(land.region.type)}">
          <Sign type={land.region.type} />
          {#snippet enlarged()}<p class="bubble">{@render aboutRegion(land)}</p>{/snippet}
        </Piece>
      </Marker>
    {/each}
    <Names {labels} {obstacles} {width} {height} />
  {/if}
  {#each landsOf([pointed]) as land (land)}
    <p class="legend">{@render aboutRegion(land)}</p>
  {:else}
    {#if lit?.length}
      <p class="legend">
        {t("meccg-ui-lit-for", { card: session.words.term(findCard(table, pointer.card)?.code ?? "") })}
      </p>
    {/if}
  {/each}
  {#if unfolded}<Key {minions} passes={atlas.passes !== ""} />{/if}
  {#if !routes.length}
    <div class="fold">
      <IconButton
        Icon={unfolded ? Fold : Unfold}
        label={t("meccg-ui-large-map")}
        pressed={unfolded}
        onclick={() => (unfolded = !unfolded)}
      />
    </div>
  {/if}
</section>

<style>
  section {
    position: absolute;
    overflow: clip;
    border-radius: var(--radius);
    background: var(--grain), var(--beyond);
    box-shadow: var(--lift);
    inset: 0;
    outline: 1px solid var(--gold-deep);
  }

  svg {
    position: absolute;
  }

  .aside,
  .outline,
  .road {
    pointer-events: none;
  }

  .aside {
    fill: var(--table);
    fill-opacity: 0.42;
  }

  .outline,
  .road {
    fill: none;
    stroke: white;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .outline {
    stroke-width: 2;
    vector-effect: non-scaling-stroke;
  }

  .road {
    stroke-width: 6;
  }

  .trail {
    stroke: var(--red);
    stroke-dasharray: 6 6;
    stroke-width: 3.5;
  }

  .trail.own {
    stroke: var(--blue);
  }

  .legend,
  .fold {
    position: absolute;
    z-index: 4;
    top: var(--space-1);
    border-radius: var(--radius);
    background: var(--veil);
  }

  .legend {
    left: var(--space-1);
    padding: 2px var(--space-2);
    font-size: var(--text-s);
    pointer-events: none;
  }

  .fold {
    --control: 30px;
    right: var(--space-1);
  }
</style>
