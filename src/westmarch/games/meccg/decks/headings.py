"""The headings of a list, in English and French."""

import re
from collections.abc import Mapping
from typing import Final

from westmarch.games.decklists.dialect import Heading
from westmarch.games.meccg.decks.sections import DECK, POOL, SIDEBOARD, SITES

ALIGNMENTS: Final[Mapping[str, str]] = {
    **dict.fromkeys(("h", "hero", "heros", "wizard", "sorcier"), "hero"),
    **dict.fromkeys(("m", "minion", "seide", "seides"), "minion"),
    **dict.fromkeys(("f", "fw", "fallen", "fallen wizard", "dechu", "sorcier dechu"), "fallen-wizard"),
    **dict.fromkeys(("b", "balrog"), "balrog"),
}
"""The words for a card's version, in a heading or beside its title."""

_FALLEN: Final = r"(?:fw|fallen(?: wizards?)?|(?:sorciers? )?dechus?)"
_SECTIONS: Final = {
    POOL: r"(?:starting |character )?pool|starting(?: company| companies| characters| cards| items| minor items)?"
    r"|(?:compagnies?|personnages|cartes|objets(?: mineurs)?) de depart|depart",
    DECK: r"(?:play |main )?deck|playdeck|main|paquet(?: de jeu)?|pioche",
    SIDEBOARD: rf"(?:(?:anti )?{_FALLEN} )?(?:side ?board|side|reserve|talon)(?: (?:vs|contre|anti) {_FALLEN})?"
    rf"|anti {_FALLEN}",
    SITES: r"(?:location|site) deck|locations|paquet de (?:lieux|sites)|lieux",
}
_KINDS: Final = {
    "character": r"characters?|personnages?|avatars?|wizards|sorciers|ringwraiths",
    "resource": r"res{1,2}ources?|items|objets|factions|allies",
    "hazard": r"hazards?|perils?|creatures",
    "site": r"sites?|havens|havres",
    "event": r"events|evenements",
    "region": r"regions?",
}
_VERSION: Final = "|".join([*(word for word in ALIGNMENTS if len(word) > 1), "stage", "dual"])
_NOTES: Final = r"notes?|description|strateg(?:y|ie)|comment(?:aire)?s?"

GROUP: Final = "group"
"""Ends the kind of a heading in the plural, which starts a part of the play deck. GCCG's subheadings are singular."""


def heading(words: str) -> Heading | None:
    """Its `kind` is made of words: a type of card, then any alignment, then perhaps `GROUP`."""
    if re.fullmatch(_NOTES, words):
        return Heading(prose=True)
    for section, pattern in _SECTIONS.items():
        if re.fullmatch(pattern, words):
            return Heading(section)
    for kind, pattern in _KINDS.items():
        if found := re.fullmatch(rf"(?:({_VERSION}) )?({pattern})(?: ({_VERSION}))?", words):
            parts = (kind, ALIGNMENTS.get(found[1] or found[3]), GROUP if found[2].endswith("s") else None)
            return Heading(SITES if kind == "site" else None, " ".join(filter(None, parts)))
    return None
