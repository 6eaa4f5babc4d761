/** Draws Middle-earth from the coordinates of its regions and sites: each land is the Voronoi cells of its points. */
import { Delaunay } from "d3-delaunay";
import type { Glossary, MeccgFace, Region } from "../../../wire";
import { between, type Box, boxAround, distance, line, type Point } from "./geometry";

export interface Land {
  region: Region;
  centre: Point;
  /** SVG paths. */
  area: string;
  border: string;
}

export interface Atlas {
  bounds: Box;
  lands: Map<string, Land>;
  sites: Map<string, Point>;
  sea: string;
  /** The borders that cannot be crossed, and the peaks drawn along them. */
  barriers: string;
  peaks: string;
  /** Joins the neighbours whose lands do not touch. */
  passes: string;
  /** Joins the lands that are neighbours for minions only. */
  passages: string;
}

interface Seed {
  at: Point;
  /** A region's name, or one of the two below. */
  of: string;
}

const SEA = "~sea";
const BEYOND = "~beyond";
const SIZE: Point = [1000, 760];
/** How far a land may stretch from its nearest point, where no other land stops it. */
const REACH = 78;
const WESTERN_SHORE = 160;
/** How much of the way the crowded middle of the map is eased towards an even spacing. */
const EASING = 0.5;

const atlases = new WeakMap<Glossary, Atlas>();

export function atlasOf(glossary: Glossary): Atlas {
  const atlas = atlases.get(glossary) ?? survey(glossary.faces as Record<string, MeccgFace>);
  atlases.set(glossary, atlas);
  return atlas;
}

function survey(faces: Record<string, MeccgFace>): Atlas {
  const regions = Object.values(faces).flatMap(({ region }) => (region ? [region] : []));
  const project = projection(regions.map(({ position }) => position));
  const centres = new Map(regions.map(({ name, position }) => [name, project(position)]));
  const sites = Object.entries(faces).flatMap(([code, { facts }]) =>
    facts?.site
      ? [
          {
            code,
            name: facts.name,
            of: facts.site.region,
            deep: facts.site.under_deeps,
            at: project(facts.site.position),
          },
        ]
      : [],
  );
  const neighbours = regions.flatMap(({ name, adjacent }) =>
    adjacent.filter((other) => name < other).map((other) => [name, other] as const),
  );
  const ends = (names: readonly [string, string]) => names.map((name) => centres.get(name)) as [Point, Point];

  const places = new Map(sites.filter(({ deep }) => !deep).map((site) => [site.name, site]));
  const seeds: Seed[] = [...[...centres].map(([of, at]) => ({ of, at })), ...places.values()];
  seeds.push(...neighbours.flatMap((pair) => outposts(pair, ends(pair), seeds)));
  const isSea = (name: string) => name === SEA || faces[`region:${name}`]?.region?.type === "coastal-sea";
  const { areas, edges } = partition([...seeds, ...surroundings(seeds, isSea)]);

  const key = (names: readonly string[]) => names.toSorted().join();
  const crossable = new Set(neighbours.map(key));
  const touching = new Set(edges.filter(({ points }) => points.length > 2).map(({ sides }) => key(sides)));
  const closed = edges.filter(({ sides }) => sides.every((side) => centres.has(side)) && !crossable.has(key(sides)));
  const drawn = (some: Edge[]) => some.map(({ points }) => line(points)).join("");
  const land = (region: Region): Land => ({
    region,
    centre: centres.get(region.name) as Point,
    area: areas.get(region.name) ?? "",
    border: drawn(edges.filter(({ sides }) => sides.includes(region.name))),
  });
  return {
    bounds: boxAround(
      seeds.map(({ at }) => at),
      34,
    ),
    lands: new Map(regions.map((region) => [region.name, land(region)])),
    sites: new Map(sites.map(({ code, at }) => [code, at])),
    sea: areas.get(SEA) ?? "",
    barriers: drawn(closed),
    peaks: peaksAlong(closed.filter(({ sides }) => !sides.some(isSea))),
    passes: neighbours
      .filter((pair) => !touching.has(key(pair)))
      .map((pair) => line(ends(pair)))
      .join(""),
    passages: regions
      .flatMap(({ name }) => (faces[`region:${name}`]?.minion_passages ?? []).map((other) => [name, other] as const))
      .filter(([name, other]) => name < other)
      .map((pair) => line([0.25, 0.8].map((share) => between(...ends(pair), share))))
      .join(""),
  };
}

/** Keeps the order of things on each axis, and gives more room where the regions are thickest. */
function projection(positions: Point[]): (point: Point) => Point {
  const ease = (axis: 0 | 1) => {
    const values = positions.map((position) => position[axis]);
    const [least, span] = [Math.min(...values), Math.max(...values) - Math.min(...values)];
    return (value: number) => {
      const rank = values.reduce((sum, other) => sum + 1 / (1 + Math.exp((other - value) / (span / 25))), 0);
      return SIZE[axis] * (((1 - EASING) * (value - least)) / span + (EASING * rank) / values.length);
    };
  };
  const [across, down] = [ease(0), ease(1)];
  return ([x, y]) => [across(x), down(y)];
}

/** Points that stretch two neighbours towards each other, by a bend if a third lies between, or not at all. */
function outposts(pair: readonly [string, string], [from, to]: [Point, Point], seeds: Seed[]): Seed[] {
  const strangers = seeds.filter(({ of }) => !pair.includes(of));
  const isClear = ({ at }: Seed) => strangers.every((stranger) => distance(at, stranger.at) > 22);
  const [x, y] = between(from, to, 0.5);
  const ways = [0, 0.12, -0.12, 0.24, -0.24].map((bend) => {
    const meeting: Point = [x + bend * (to[1] - from[1]), y - bend * (to[0] - from[0])];
    return [0.44, 0.84].flatMap((share) => [
      { of: pair[0], at: between(from, meeting, share) },
      { of: pair[1], at: between(to, meeting, share) },
    ]);
  });
  return ways.find((posts) => posts.every(isClear)) ?? [];
}

/** Points that give the outer lands a coast or a frontier. They spread from a corner, so that none falls inland. */
function surroundings(seeds: Seed[], isSea: (name: string) => boolean): Seed[] {
  const known = Delaunay.from(seeds.map(({ at }) => at));
  const around = new Map<string, Seed>();
  const queue: Point[] = [[-200, -200]];
  for (const [x, y] of queue) {
    if (around.has(`${x},${y}`) || Math.min(x, y) < -200 || x > SIZE[0] + 200 || y > SIZE[1] + 200) continue;
    const at: Point = [x + 9 * Math.sin(y), y + 9 * Math.sin(x)];
    const nearest = seeds[known.find(...at)] as Seed;
    if (distance(at, nearest.at) < REACH) continue;
    around.set(`${x},${y}`, { at, of: isSea(nearest.of) || x <= WESTERN_SHORE ? SEA : BEYOND });
    queue.push([x + 40, y], [x - 40, y], [x, y + 40], [x, y - 40]);
  }
  return [...around.values()];
}

interface Edge {
  sides: [string, string];
  points: Point[];
}

function partition(seeds: Seed[]): { areas: Map<string, string>; edges: Edge[] } {
  const delaunay = Delaunay.from(seeds.map(({ at }) => at));
  const voronoi = delaunay.voronoi([-2000, -2000, SIZE[0] + 2000, SIZE[1] + 2000]);
  const areas = new Map<string, string>();
  const edges: Edge[] = [];
  for (const [index, seed] of seeds.entries()) {
    const corners = seed.of === BEYOND ? [] : ((voronoi.cellPolygon(index) ?? []) as Point[]);
    const others = [...delaunay.neighbors(index)].map((other) => seeds[other] as Seed);
    const outline = corners.slice(1).flatMap((to, side) => {
      const from = corners[side] as Point;
      const middle = between(from, to, 0.5);
      const facing = others.reduce((a, b) => (distance(b.at, middle) < distance(a.at, middle) ? b : a));
      if (facing.of === seed.of) return [wander(from), wander(to)];
      const points = meander(from, to);
      if (seed.of < facing.of) edges.push({ sides: [seed.of, facing.of], points });
      return points;
    });
    if (outline.length) areas.set(seed.of, `${areas.get(seed.of) ?? ""}${line(outline)}Z`);
  }
  return { areas, edges };
}

/** Depends on the point alone, so that the two lands along a border draw it alike. */
function wander([x, y]: Point): Point {
  return [
    x + 3.5 * Math.sin(y / 13 + x / 41) + 1.5 * Math.sin(y / 4.7),
    y + 3.5 * Math.sin(x / 12 - y / 37) + 1.5 * Math.sin(x / 4.3),
  ];
}

function meander(from: Point, to: Point): Point[] {
  const steps = Math.ceil(Math.min(distance(from, to), 400) / 6) || 1;
  return Array.from({ length: steps + 1 }, (_, step) => wander(between(from, to, step / steps)));
}

function peaksAlong(edges: Edge[]): string {
  const peaks: Point[] = [];
  for (const point of edges.flatMap(({ points }) => points)) {
    if (peaks.every((peak) => distance(peak, point) > 13)) peaks.push(point);
  }
  return peaks
    .map(
      ([x, y]) =>
        `${line([
          [x - 8, y + 5],
          [x, y - 9],
          [x + 8, y + 5],
        ])}Z`,
    )
    .join("");
}
