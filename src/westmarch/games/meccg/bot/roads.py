"""How dangerous a path is, and how many turns lie between sites."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final

from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.rules.geography import USUAL_REACH, can_travel, path_through, region_routes, starter_path

FAR: Final = 9
"""In turns, for a site that cannot be reached."""

_REGIONS: Final = {
    "free-domain": 0.1,
    "coastal-sea": 0.25,
    "border-land": 0.35,
    "wilderness": 0.35,
    "shadow-land": 0.6,
    "dark-domain": 0.6,
}
_SITES: Final = {
    "haven": 0.0,
    "free-hold": 0.1,
    "border-hold": 0.25,
    "ruins-and-lairs": 0.3,
    "shadow-hold": 0.5,
    "dark-hold": 0.5,
}
_FOR_MINIONS: Final = {
    "free-domain": 0.3,
    "shadow-land": 0.15,
    "dark-domain": 0.05,
    "free-hold": 0.3,
    "shadow-hold": 0.05,
    "dark-hold": 0.05,
}
"""Most of what lurks in dark places only detains them."""


def _danger(kind: str, minion: bool) -> float:
    return _FOR_MINIONS[kind] if minion and kind in _FOR_MINIONS else _REGIONS.get(kind) or _SITES[kind]


def path_danger(types: Sequence[str], minion: bool = False) -> float:
    """About how many creatures it invites. A second region of a type matters only in the wilderness."""
    danger = sum([_danger(kind, minion) for kind in sorted(set(types))])
    return danger + 0.25 * max(0, types.count("wilderness") - 1) + 0.01 * len(types)


@cache
def journey_danger(origin: str, destination: str) -> float:
    """By the safest path, and with the site at its end."""
    site, minion = FACES[destination].site, FACES[destination].is_minion
    if origin == destination:
        return _danger(site.type, minion)
    routes = region_routes(FACES[origin].site.region, site.region, USUAL_REACH, minion)
    paths = [starter_path(origin, destination), *[path_through(route) for route in routes]]
    on_the_way = [path_danger([kind for _, kind in path], minion) for path in paths if path]
    return _danger(site.type, minion) + min(on_the_way, default=1.5)


@lru_cache(maxsize=4096)
def turns_from(origin: str, sites: tuple[str, ...]) -> dict[str, int]:
    """To each of these sites that can be reached by way of the others."""
    turns, frontier = {origin: 0}, [origin]
    for here in frontier:
        for there in sites:
            if there not in turns and can_travel(here, there, USUAL_REACH):
                turns[there] = turns[here] + 1
                frontier.append(there)
    return turns
