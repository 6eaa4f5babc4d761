"""What a list says before its cards are known, and what a game tells the reader."""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from typing import Final, Protocol

from msgspec import Struct

from westmarch.games.protocol import Problem
from westmarch.locale import Text, translate

_LIGATURES: Final = str.maketrans({"œ": "oe", "æ": "ae", "&": " and "})
_UNSPOKEN: Final = re.compile("[\u0300-\u036f'`\u2018\u2019\u02bc]")


class Known(Struct, frozen=True):
    """A card that a list may name."""

    id: str
    name: Text
    label: Text
    """The title, and what tells this card from others that share it."""
    aliases: tuple[str, ...] = ()
    kind: str | None = None
    """As in a `Heading`."""
    expected: bool = True
    """False for a card that belongs in no deck, which is recognised but never guessed."""
    hints: str = ""
    """Folded words that a title unknown to us may hold, such as the French for those of the English one."""
    figure: int | None = None
    """A number that people write beside the title and that is no count, such as a hero's threat cost."""


class Heading(Struct, frozen=True):
    """What a heading says of the lines below it. One without a section is a subheading, and keeps the current one."""

    section: str | None = None
    kind: str | None = None
    """The game's own word for the cards expected, such as "Ally"."""
    prose: bool = False
    """Notes follow, up to the next heading that names a section."""


class Entry(Struct, frozen=True):
    """A line that may name a card."""

    line: int
    text: str
    """The title and any remarks, without the bullet and the count."""
    count: int | None = None
    """None where the line gives none, which means one."""
    section: str | None = None
    kind: str | None = None
    id: str | None = None
    """The card, where the format names it by an id or a link that the game knows."""
    foreign_id: str | None = None
    """An id that the game does not know."""
    remarks: tuple[str, ...] = ()
    """What followed the title, folded, a bracket or a clause each. The resolver fills it in."""
    position: int = 0
    """Among the list's entries. The resolver fills it in."""


class Total(Struct, frozen=True):
    """A heading, which stands over the entries from its line up to `end`."""

    line: int
    end: int
    heading: Heading
    count: int | None


class Listing(Struct, frozen=True):
    format: str
    entries: tuple[Entry, ...]
    name: str | None = None
    totals: tuple[Total, ...] = ()
    problems: tuple[Problem, ...] = ()


class Dialect(Hashable, Protocol):
    """Found as `DIALECT` in `games/<game>/decks/dialect.py`."""

    @property
    def game(self) -> str: ...

    @property
    def octgn_game(self) -> str:
        """The `game` of its .o8d files."""

    def cards(self) -> Sequence[Known]:
        """Asked once. Of cards that share a title, the likeliest comes first."""

    def by_octgn_id(self, octgn_id: str) -> str | None:
        """A card's id, from a lower-case one."""

    def by_link(self, link: str) -> str | None:
        """The id of the card that a web address beside a title stands for."""

    def heading(self, words: str) -> Heading | None:
        """What these folded words mean as a heading without its total, or as an .o8d section's name."""

    def parse(self, text: str, file: str) -> Listing | None:
        """The listing, if the text is surely in a format of this game's own; .o8d and typed lists are not."""

    def narrow(self, entry: Entry, candidates: Sequence[str], settled: Sequence[tuple[str, str]]) -> Sequence[str]:
        """Those still possible, at least one, of several cards that have the entry's title.

        It is asked with nothing settled, and then, while that helps, with the id and section of every card known.
        """

    def section(self, entry: Entry, card_id: str) -> str:
        """Where the card goes."""


def fold(words: str) -> str:
    """Without case, accents or punctuation: "Celebrían's Stone!" gives "celebrians stone"."""
    plain = _UNSPOKEN.sub("", unicodedata.normalize("NFKD", words.replace("\N{ACUTE ACCENT}", "")).casefold())
    return " ".join(re.findall(r"[^\W_]+", plain.translate(_LIGATURES)))


def sentence(message_id: str, **details: str | int | Text) -> Text:
    return Text(translate("en", message_id, details), translate("fr", message_id, details))
