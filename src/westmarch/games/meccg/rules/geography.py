"""The map: which journeys are legal, and the path that each takes. Nothing here depends on a game."""

from functools import cache
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.catalogue.places import SiteKind
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.state import Path

USUAL_REACH: Final = 4
LONGEST_REACH: Final = 6

_INNER_MORDOR: Final = "Gorgoroth"
_GUARDED_PASS: Final = "Imlad Morgul"
_BLACK_GATE: Final = {"Dagorlad": ("Udûn",), "Udûn": ("Dagorlad",)}


@cache
def region_routes(start: str, end: str, reach: int, minion: bool = False) -> tuple[tuple[str, ...], ...]:
    """Every way through at most `reach` regions, none of them twice, the shortest first."""
    is_watched = not minion and _INNER_MORDOR in (start, end) and _GUARDED_PASS not in (start, end)
    barred = _GUARDED_PASS if is_watched else ""
    found: list[tuple[str, ...]] = []
    routes: list[tuple[str, ...]] = [(start,)] if reach else []
    for route in routes:
        if route[-1] == end:
            found.append(route)
            continue
        for step in neighbours(route[-1], minion):
            if step not in route and step != barred and len(route) + distances(end, minion)[step] <= reach:
                routes.append((*route, step))
    return tuple(found)


@cache
def distances(start: str, minion: bool = False) -> dict[str, int]:
    """In regions, counting both ends."""
    found = {start: 1}
    frontier = [start]
    for region in frontier:
        for step in neighbours(region, minion):
            if step not in found:
                found[step] = found[region] + 1
                frontier.append(step)
    return found


def neighbours(region: str, minion: bool) -> tuple[str, ...]:
    adjacent = catalogue.regions()[region].adjacent
    return adjacent + _BLACK_GATE.get(region, ()) if minion else adjacent


def path_through(route: tuple[str, ...]) -> Path:
    return tuple([(name, catalogue.regions()[name].type) for name in route])


@cache
def starter_path(origin_code: str, destination_code: str) -> Path:
    """The path that the site cards give, or none."""
    origin, destination = FACES[origin_code], FACES[destination_code]
    if _INNER_MORDOR in (origin.site.region, destination.site.region) and not origin.is_minion:
        return ()
    if origin.is_haven and destination.is_haven:
        back = dict(origin.site.haven_paths).get(destination.name, ())
        types = dict(destination.site.haven_paths).get(origin.name, back[::-1])
        return _listed(f"{origin_code}/{destination_code}", origin.site.region, destination.site.region, types)
    if destination.site.nearest_haven == origin.name:
        return site_path(destination_code)
    return site_path(origin_code)[::-1] if origin.site.nearest_haven == destination.name else ()


@cache
def site_path(code: str) -> Path:
    """As printed on the site, from its nearest haven."""
    face = FACES[code]
    haven = next((other for other in FACES.values() if _is_nearest_haven(other, face)), None)
    types = dict(face.site.haven_paths)[face.path_from] if face.path_from else face.site.site_path
    return () if haven is None else _listed(code, haven.site.region, face.site.region, types)


@cache
def paths(origin_code: str, destination_code: str, reach: int) -> tuple[Path, ...]:
    """All that a company could take, by starter movement or by regions."""
    origin, destination = FACES[origin_code], FACES[destination_code]
    routes = region_routes(origin.site.region, destination.site.region, reach, origin.is_minion)
    return tuple([path for path in (starter_path(origin_code, destination_code), *map(path_through, routes)) if path])


@cache
def can_travel(origin_code: str, destination_code: str, reach: int) -> bool:
    origin, destination = FACES[origin_code], FACES[destination_code]
    if origin.name == destination.name:
        return False
    by_regions = region_routes(origin.site.region, destination.site.region, reach, origin.is_minion)
    return bool(by_regions or starter_path(origin_code, destination_code))


def is_home(character: Face, site: Face) -> bool:
    """By name, or as any site of a kind."""
    homes = character.facts.home_sites
    return any(home == site.name if isinstance(home, str) else _is_of_kind(site, home) for home in homes)


def _is_of_kind(face: Face, kind: SiteKind) -> bool:
    site = face.site
    return (
        kind.type in (None, site.type)
        and kind.except_type != site.type
        and (not kind.regions or site.region in kind.regions)
        and kind.region_type in (None, catalogue.regions()[site.region].type)
        and kind.under_deeps_only == site.under_deeps
        and not (kind.except_dragon_lairs and site.hoard)
    )


def is_named(place: str) -> bool:
    return "#" not in place


def _is_nearest_haven(haven: Face, site: Face) -> bool:
    nearest = site.path_from or site.site.nearest_haven
    return haven.is_haven and haven.name == nearest and haven.facts.alignment == site.facts.alignment


def _listed(card: str, first: str, last: str, types: tuple[str, ...]) -> Path:
    names = {0: first, len(types) - 1: last}
    return tuple([(names.get(place, f"{card}#{place}"), kind) for place, kind in enumerate(types)])
