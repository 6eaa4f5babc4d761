"""Cards that exist only in tests."""

from westmarch.games.lcg.cards import load_all
from westmarch.games.lcg.catalogue import Facts
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.vocabulary import Effect, action, define

load_all()


def invent(name, card_type, *paragraphs, **facts):
    """Define a card for a ruling that no real card reaches, at the top of a test module. Returns its name."""
    assert all(face.facts.name != name for face in FACES.values()), f"a card is already called {name}"
    define(Facts(code=f"test/{name}", name=name, name_fr=name, type=card_type, **facts), *paragraphs)
    return name


def code_of(name):
    """A shared title stands for the earliest card. Give a later one with its code: "Gollum (02130)"."""
    title, _, wanted = name.removesuffix(")").partition(" (")
    codes = [code for code, face in FACES.items() if face.facts.name == title and wanted in ("", code)]
    assert codes, f"no playable card is called {name}"
    return min(codes)


CALM = invent("Calm", "Treachery")
"""Does nothing, revealed or as a shadow card. It pads the encounter deck."""

FILLER = invent("Filler", "Event", cost=0)
"""Can never be played. It pads the players' decks."""

LONG_ROAD = invent("Long Road", "Quest", quest_points=99)

# An action that is always there and never taken, so that the game rests at every window and a test can look around.
PAUSE = code_of(invent("Pause", "Rules", action(do=Effect(lambda g, use: True), en="Wait.", fr="Attendez."))) + ":0"
