"""The words that lists use for sections, card types, spheres and products, folded."""

from collections.abc import Mapping
from functools import cache
from typing import Final, TypeVar

from westmarch.games.decklists.dialect import Heading, fold
from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks.sections import DECK, SIDEBOARD

_Meaning = TypeVar("_Meaning")

_TYPES: Final = {
    "Hero": "hero, heroe, starting hero, starting heroe",
    "Ally": "ally, allie",
    "Attachment": "attachment, attachement, attatchment",
    "Event": "event, evenement, evt",
    "Player Side Quest": "side quest, sidequest, player side quest, quete annexe, quetes annexe, quete secondaire",
    "Contract": "contract, contrat",
    "Treasure": "treasure, tresor",
}
_SPHERES: Final = {
    "Leadership": "leadership, commandement",
    "Tactics": "tactic, tactique",
    "Spirit": "spirit, energie, esprit",
    "Lore": "lore, connaissance",
    "Neutral": "neutral, neutre",
    "Fellowship": "fellowship, communaute",
    "Baggins": "baggins, sacquet",
}
_SECTIONS: Final = {
    Heading(DECK): "deck, main deck, maindeck, main, deck list, decklist, player deck, draw deck, card, player card, "
    "total card, deck principal, carte, liste, pioche, total carte",
    Heading(SIDEBOARD): "sideboard, side board, side deck, side, sb, reserve, maybeboard",
    Heading(DECK, prose=True): "note, description, strategy, strategie, comment, commentaire, remarque",
}
_OTHER_NAMES: Final = {
    catalogue.CORE_SET: "core, base, boite de base, revised core, revised core set, revcore, rcs, rcore",
    "the-hobbit-over-hill-and-under-hill": "ohuh, hobbit",
    "khazad-dum": "kd",
    "two-player-limited-edition-starter": "starter",
}


def _spelt(words: Mapping[_Meaning, str]) -> Mapping[str, _Meaning]:
    return {
        word + plural: meaning
        for meaning, listed in words.items()
        for word in listed.split(", ")
        for plural in ("", "s")
    }


TYPES: Final = _spelt(_TYPES)
SPHERES: Final = _spelt(_SPHERES)
HEADINGS: Final[Mapping[str, Heading]] = {
    **{word: Heading() for word in SPHERES},
    **{word: Heading(kind=kind) for word, kind in TYPES.items()},
    **_spelt({Heading(): "other, misc, autre, divers"}),
    **_spelt(_SECTIONS),
}


@cache
def names_of(product_id: str) -> frozenset[str]:
    """Its titles and their initials, with or without the article."""
    title = catalogue.product_title(product_id)
    names = set(_OTHER_NAMES.get(product_id, "").split(", "))
    for whole in (title.en, title.fr, title.en.rpartition(":")[2]):
        words = fold(whole).split()
        for kept in (words, words[1:] if words[0] in ("the", "a", "le", "la", "les") else words):
            names |= {" ".join(kept), "".join(word[0] for word in kept)}
    return frozenset(name for name in names if len(name) > 1)
