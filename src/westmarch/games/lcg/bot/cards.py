"""A card as the bot sees it: the view of it, its printed face, and its hint."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Final

from msgspec.structs import replace

from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.glossary import card_face
from westmarch.games.lcg.hinting import HINTS, Hint, Role
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.terms import StatName
from westmarch.games.lcg.view_types import CardFace, CardView
from westmarch.kernel.records import NOTHING

_NO_HINT: Final = Hint()


_Numbers = tuple[int, int, int, int, int]


def _numbers(stats: Mapping[StatName, int]) -> _Numbers:
    get = stats.get
    points = get("hit_points", 0) + get("quest_points", 0)
    return get("willpower", 0), get("attack", 0), get("defense", 0), get("threat", 0), points


@cache
def _printed(code: str) -> tuple[CardFace, Hint, _Numbers]:
    if not is_playable(code):  # asking also loads its product
        raise KeyError(code)
    face, hint = card_face(FACES[code]), HINTS.get(code, _NO_HINT)
    stats = {**face.stats, **{name: hint.x or 0 for name in face.stats if face.signs.get(name) == "X"}}
    return replace(face, stats=stats), hint, _numbers(stats)


class Card:
    """Its numbers are the current ones if it is on the table, and the printed ones otherwise."""

    __slots__ = (
        "attack",
        "cost",
        "defense",
        "face",
        "health",
        "hint",
        "id",
        "is_hero",
        "life",
        "second_wind",
        "threat",
        "view",
        "willpower",
    )

    def __init__(self, view: CardView) -> None:
        assert view.code is not None
        self.view = view
        self.id = view.id
        face, self.hint, numbers = _printed(view.code)
        self.face = face
        self.is_hero = face.type == "Hero"
        self.cost = face.cost if isinstance(face.cost, int) else 0
        if stats := view.stats:
            numbers = _numbers({name: stat.value for name, stat in stats.items()})
        self.willpower, self.attack, self.defense, self.threat, points = numbers
        self.health = points - view.damage - view.progress
        """The hit points or quest points that it has left."""
        self.life: float | None = None
        """`values.life_worth`, once it has been worked out."""
        self.second_wind = bool(view.attachments) and any(_readies(worn) for worn in view.attachments)
        """Whether an attachment can still ready it this round."""

    def winded(self) -> "Card":
        """As it will be when it has been exhausted and readied."""
        later = Card(self.view)
        later.second_wind = False
        return later

    @property
    def engagement(self) -> int:
        current = self.view.stats.get("engagement")
        return self.face.stats["engagement"] if current is None else current.value

    @property
    def attachments(self) -> list["Card"]:
        return known(self.view.attachments) if self.view.attachments else []

    @property
    def is_players(self) -> bool:
        return self.face.type in ("Hero", "Ally", "Attachment", "Event")

    def has(self, word: str) -> bool:
        """A trait or a keyword; every card has the empty one."""
        view, face = self.view, self.face
        return not word or word in (*face.traits, *view.gained_traits, *face.keywords, *view.gained_keywords)

    def serves(self, role: Role) -> bool:
        return any(use.role == role for use in self.hint.uses)


def _readies(attachment: CardView) -> bool:
    if attachment.code is None or attachment.exhausted:
        return False
    return printed(attachment.code).serves("ready-self")


def known(views: Iterable[CardView]) -> list[Card]:
    return [Card(view) for view in views if view.code is not None]


@cache
def printed(code: str) -> Card:
    """A card that is nowhere in particular."""
    return Card(CardView(NOTHING, code))
