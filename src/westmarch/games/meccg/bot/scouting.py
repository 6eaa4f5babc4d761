"""What the creatures of an opponent's published deck would do to a company on each path."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.bot import fights
from westmarch.games.meccg.bot.situation import Situation, figures
from westmarch.games.meccg.decks.sections import first_printing
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.rules.geography import USUAL_REACH, paths
from westmarch.games.meccg.view_types import MeccgCompany

_IN_HAND: Final = 0.12
"""The chance that he holds a given copy."""
_A_STRIKE: Final = 0.08
"""For the tapping that it causes."""

Keyed = tuple[int, ...]
"""The creatures that can be keyed to a path, by their place in the deck's list."""


class Ambushes:
    def __init__(self, s: Situation, company: MeccgCompany) -> None:
        self._deck = s.rival.deck_id
        self._harms = [_IN_HAND * copies * _harm(s, company, card) for card, copies in _creatures(self._deck)]
        self._journeys: dict[tuple[str, str], float] = {}

    def on_path(self, path: Sequence[tuple[str, str]], site: str) -> float:
        return sum([self._harms[creature] for creature in _keyed(self._deck, path, site)])

    def on_journey(self, origin: str, site: str) -> float:
        """By the safest path."""
        found = self._journeys.get((origin, site))
        if found is None:
            harms = self._harms
            found = min([sum([harms[creature] for creature in way]) for way in _ways(self._deck, origin, site)])
            self._journeys[origin, site] = found
        return found


def is_scouted(s: Situation) -> bool:
    return s.style.scouts and s.rival.deck_id in catalogue.challenge_decks() and not s.me.minion


def _harm(s: Situation, company: MeccgCompany, card: Face) -> float:
    assert card.foe is not None
    threat = fights.weighed(s, fights.printed_threat(card.foe, company, ""))
    outlook = fights.forecast(figures(company), threat._replace(prowess=threat.prowess + 1))
    harm = card.attacks * (outlook.harm + _A_STRIKE * len(outlook.struck))
    return max(0.0, harm - fights.bounty(card.code, company) * outlook.defeat**card.attacks)


@cache
def _creatures(deck: str) -> list[tuple[Face, int]]:
    hazards = catalogue.challenge_decks()[deck].hazards.items()
    faces = [(FACES[first_printing(catalogue.all_cards()[code]).id], copies) for code, copies in hazards]
    return [(card, copies) for card, copies in faces if card.foe is not None]


@cache
def _ways(deck: str, origin: str, site: str) -> list[Keyed]:
    """Those that no other path betters."""
    ways = {_keyed(deck, path, site) for path in (origin != site and paths(origin, site, USUAL_REACH)) or [()]}
    return sorted([way for way in ways if not any(set(other) < set(way) for other in ways)])


def _keyed(deck: str, path: Sequence[tuple[str, str]], site: str) -> Keyed:
    names, types = {name for name, _ in path}, [kind for _, kind in path]
    found = []
    for place, (card, _) in enumerate(_creatures(deck)):
        keying = card.facts.keying
        by_symbol = keying is not None and (
            FACES[site].site.type in keying.site_types or any(types.count(k) >= n for k, n in keying.region_types)
        )
        if by_symbol or not names.isdisjoint(card.haunts):
            found.append(place)
    return tuple(found)
