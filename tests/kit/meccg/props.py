"""Cards that exist only in tests."""

from westmarch.games.meccg import cards  # noqa: F401 (defines the real cards)
from westmarch.games.meccg.catalogue import Facts
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.vocabulary import define, event


def invent(name, card_type, subtype=None, *paragraphs, **facts):
    """Define a card for a ruling that no real card reaches, at the top of a test module. Returns its name."""
    assert all(face.name != name for face in FACES.values()), f"a card is already called {name}"
    facts.setdefault("alignment", "neutral" if card_type == "hazard" else "hero")
    subtypes = (subtype,) if subtype else ()
    define(
        Facts(id=f"test/{name}", name=name, name_fr=name, type=card_type, subtypes=subtypes, octgn_id="", **facts),
        *paragraphs,
    )
    return name


def code_of(name, minion=False):
    """A code stands for itself. Of two versions of a title, the one of that side."""
    codes = [code for code, face in FACES.items() if name in (face.name, code)]
    assert codes, f"no playable card is called {name}"
    return min(codes, key=lambda code: FACES[code].is_minion != minion)


FILLER = invent("Filler", "resource", "short-event", event("gate", when=lambda s, use: False, en="None.", fr="Rien."))
"""Can never be played. It pads the decks, and keeps windows open by being in each hand."""
