"""Which attacks tap where they would wound."""

from typing import Final

from westmarch.games.meccg.rules.alignment import answers_to
from westmarch.games.meccg.rules.companies import new_site
from westmarch.games.meccg.rules.force import fold
from westmarch.games.meccg.rules.sites import region_types, site_type
from westmarch.games.meccg.state import Company, Foe, State
from westmarch.games.meccg.terms import THIS_SITE

_DARK_PLACES: Final = frozenset({"dark-domain", "dark-hold", "shadow-hold", "haven"})
_SERVANTS_OF_SHADOW: Final = frozenset({"Orc", "Troll", "Undead", "Man"})


def detains(s: State, foe: Foe) -> bool:
    """Settled as the attack begins."""
    company = s.companies[foe.company]
    printed = foe.detainment and answers_to(s, company, foe.detains)
    spared = s.players[company.seat].minion and spares_minions(foe, _type_keyed_to(s, foe.key, company))
    return fold(s, "detainment", foe, printed or spared)


def spares_minions(foe: Foe, place: str) -> bool:
    """`place` is the type of the region or the site that it is keyed to."""
    if foe.kind == "automatic":
        return False
    in_shadow = place == "shadow-land" and not _SERVANTS_OF_SHADOW.isdisjoint((foe.race, *foe.kin))
    return foe.race == "Nazgûl" or place in _DARK_PLACES or in_shadow


def _type_keyed_to(s: State, key: str, company: Company) -> str:
    if key == THIS_SITE:
        return site_type(s, new_site(company), "hazards")
    named = tuple([place for place in company.path if key == f"region:{place[0]}"])
    return region_types(s, named)[0] if named else key
