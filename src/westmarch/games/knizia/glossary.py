"""The components, and the words that views and the log refer to by key."""

from typing import Final

from westmarch.games.knizia.components import CARDS, HOBBITS, PLACES
from westmarch.games.knizia.rules import causes
from westmarch.games.knizia.rules.hooks import BEARERS_POWERS, EVENTS, GANDALF_CARDS, YELLOW_CARDS
from westmarch.games.knizia.view_types import KniziaFace
from westmarch.games.protocol import Glossary
from westmarch.locale import Text

_ROLLS_WHEN_USED: Final = Text("Whoever uses its symbols must roll.", "Qui utilise ses symboles doit lancer le dé.")


def glossary() -> Glossary:
    events = [event for ladder in EVENTS.values() for event in ladder]
    powers = [*YELLOW_CARDS.values(), *GANDALF_CARDS.values(), *BEARERS_POWERS.values()]
    terms = {
        **causes.TERMS,
        "gandalf": Text("Gandalf", "Gandalf"),
        **{key: facts.name for kind in (CARDS, HOBBITS, PLACES) for key, facts in kind.items()},
        **{f"{key}:text": hobbit.text for key, hobbit in HOBBITS.items()},
        **{f"{key}:text": _ROLLS_WHEN_USED for key, card in CARDS.items() if card.rolls_when_used},
        **{thing.key: thing.name for things in (events, powers) for thing in things},
        **{f"{thing.key}:text": thing.text for things in (events, powers) for thing in things},
    }
    faces = {
        **{key: KniziaFace(facts) for kind in (CARDS, HOBBITS) for key, facts in kind.items()},
        **{key: KniziaFace(place, tuple(event.key for event in EVENTS[key])) for key, place in PLACES.items()},
    }
    return Glossary(terms, faces)
