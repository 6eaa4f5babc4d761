"""A card as the bot sees it: the view of it, its printed face, and its hint."""

from collections.abc import Iterable
from functools import cache
from typing import Final

from westmarch.games.lcg.bot.hints import HINTS
from westmarch.games.lcg.bot.hints.kinds import Hint, Role
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.glossary import card_face
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.view_types import CardFace, CardView
from westmarch.kernel.records import NOTHING

_NO_HINT: Final = Hint()


@cache
def _printed(code: str) -> tuple[CardFace, Hint]:
    assert is_playable(code)  # importing this is also what defines the faces
    face = card_face(FACES[code])
    return face, HINTS.get(face.name.en, _NO_HINT)


class Card:
    """Its numbers are the current ones if it is on the table, and the printed ones otherwise."""

    __slots__ = ("attack", "defense", "face", "health", "hint", "id", "is_hero", "threat", "view", "willpower")

    def __init__(self, view: CardView) -> None:
        assert view.code is not None
        self.view = view
        self.id = view.id
        self.face, self.hint = _printed(view.code)
        self.is_hero = self.face.type == "Hero"
        stats = {name: stat.value for name, stat in view.stats.items()} or self.face.stats
        self.willpower = stats.get("willpower", 0)
        self.attack = stats.get("attack", 0)
        self.defense = stats.get("defense", 0)
        self.threat = stats.get("threat", 0)
        self.health = stats.get("hit_points", 0) - view.damage + stats.get("quest_points", 0) - view.progress
        """The hit points or quest points that it has left."""

    @property
    def cost(self) -> int:
        return self.face.cost if isinstance(self.face.cost, int) else 0

    @property
    def engagement(self) -> int:
        current = self.view.stats.get("engagement")
        return self.face.stats["engagement"] if current is None else current.value

    @property
    def attachments(self) -> list["Card"]:
        return known(self.view.attachments)

    def serves(self, role: Role) -> bool:
        return any(use.role == role for use in self.hint.uses)


def known(views: Iterable[CardView]) -> list[Card]:
    return [Card(view) for view in views if view.code is not None]


@cache
def printed(code: str) -> Card:
    """A card that is nowhere in particular."""
    return Card(CardView(NOTHING, code))
