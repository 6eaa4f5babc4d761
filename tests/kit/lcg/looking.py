"""Reading a position by card name. These see everything, hidden cards included, and stay current as play goes on."""

from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.places import piece_or_card, piles_of
from westmarch.games.lcg.rules.values import has_sphere, has_trait, stat
from westmarch.games.lcg.state import ENCOUNTER
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.secrets import knows

STATS = ("willpower", "attack", "defense", "hit_points", "threat", "quest_points", "engagement")
TOKENS = ("damage", "progress", "resources", "exhausted", "committed", "face_down", "type")


def name_of(s, card):
    return FACES[piece_or_card(s, card).code].facts.name


def names(s, cards):
    return [name_of(s, card) for card in cards]


class Card:
    """Has each of STATS, as modified, and of TOKENS. After a shuffle, look the card up again: its id is another's."""

    def __init__(self, state, card):
        self._s = state
        self.id = card

    def __getattr__(self, name):
        if name in STATS:
            return stat(self._s, self._piece, name)
        if name in TOKENS:
            return getattr(self._piece, name)
        raise AttributeError(name)

    def __repr__(self):
        marks = [f"{name}={value}" for name in TOKENS[:-1] if (value := getattr(self, name))]
        return f"{self.name}({', '.join([self.place, *marks])})"

    @property
    def _piece(self):
        return piece_or_card(self._s, self.id)

    @property
    def name(self):
        return name_of(self._s, self.id)

    @property
    def place(self):
        """A zone of the table, or `hand`, `deck`, `discard`, `victory`, `removed`, `quest_deck`, `box` or `shadow`."""
        s = self._s
        if self.id in s.pieces:
            return s.pieces[self.id].zone
        piles = piles_of(s, s.pools[self.id])
        holders = {
            "hand": piles,
            "deck": piles,
            "discard": piles,
            "victory": s,
            "removed": s,
            "quest_deck": s,
            "box": s,
        }
        return next((name for name, holder in holders.items() if self.id in getattr(holder, name)), "shadow")

    @property
    def controller(self):
        return None if self._piece.controller == NOBODY else self._piece.controller

    @property
    def engaged_with(self):
        return self._piece.area if self._piece.zone == "engaged" else None

    @property
    def host(self):
        return None if self._piece.host == NOTHING else name_of(self._s, self._piece.host)

    @property
    def attachments(self):
        return names(self._s, self._piece.attachments)

    @property
    def shadows(self):
        return names(self._s, self._piece.shadows)

    def has_trait(self, trait):
        return has_trait(self._s, self._piece, trait)

    def has_sphere(self, sphere):
        return has_sphere(self._s, self._piece, sphere)

    def is_known_to(self, seat):
        return knows(self._s, seat, self.id)


class Side:
    """A player, or the encounter deck. Has `hand`, `deck` and `discard` as names, and `threat` and `eliminated`."""

    def __init__(self, state, owner=ENCOUNTER):
        self._s = state
        self._owner = owner

    def __getattr__(self, name):
        value = getattr(piles_of(self._s, self._owner), name)
        return names(self._s, value) if isinstance(value, tuple) else value

    @property
    def engaged(self):
        return names(self._s, [p.id for p in self._s.pieces.values() if p.zone == "engaged" and p.area == self._owner])

    @property
    def characters(self):
        return names(
            self._s, [p.id for p in self._s.pieces.values() if p.zone == "play" and p.controller == self._owner]
        )
