"""The registry: the one way to reach a game from outside this package."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from types import MappingProxyType
from typing import Any, Final

from westmarch.games.decklists import dialect, limits, sources
from westmarch.games.protocol import DeckRules, GameDefinition, Guide, Observer, Picks, Reading, Telemetry
from westmarch.kernel.errors import WestmarchError

GAME_IDS: Final = ("lcg", "knizia", "meccg")
DECK_GAME_IDS: Final = ("lcg", "meccg")
"""The games whose players bring a deck."""
LARGEST_DECK_FILE: Final = limits.LARGEST_FILE
"""In bytes."""

_NO_PICKS: Final[Mapping[str, Picks]] = MappingProxyType({})


def definition(game_id: str) -> GameDefinition[Any]:
    """A game's definition, imported on first use."""
    if game_id not in GAME_IDS:
        raise WestmarchError("error-unknown-game", {"game": str(game_id), "known": ", ".join(GAME_IDS)})
    found: GameDefinition[Any] = import_module(f"westmarch.games.{game_id}.definition").DEFINITION
    return found


def deck_rules(game_id: str) -> DeckRules:
    """Refuses a game whose players bring no deck."""
    rules = definition(game_id).decks
    if rules is None:
        raise WestmarchError("error-no-decks", {"game": game_id})
    return rules


def telemetry(game_id: str) -> Telemetry[Any]:
    """How the deck lab watches a game. Refuses one whose players bring no deck."""
    deck_rules(game_id)
    found: Telemetry[Any] = import_module(f"westmarch.games.{game_id}.telemetry").TELEMETRY
    return found


def observer(game_id: str) -> Observer[Any]:
    """How a game describes a seat's table to a learning program."""
    definition(game_id)
    found: Observer[Any] = import_module(f"westmarch.games.{game_id}.observing").OBSERVER
    return found


def guide(game_id: str) -> Guide[Any]:
    """What steers the search bot in a game."""
    definition(game_id)
    found: Guide[Any] = import_module(f"westmarch.games.{game_id}.guide").GUIDE
    return found


def read_deck(data: bytes, name: str, *, game: str | None = None, picks: Mapping[str, Picks] = _NO_PICKS) -> Reading:
    """Recognises the game and the format by content. Refuses only what is no deck list, or is beyond a limit."""
    if game is not None:
        deck_rules(game)
    dialects = [import_module(f"westmarch.games.{game_id}.decks.dialect").DIALECT for game_id in DECK_GAME_IDS]
    reader = import_module("westmarch.games.decklists.reader")
    reading: Reading = reader.read(data, name, dialects, deck_rules, game=game, picks=picks)
    return reading


def deck_text(data: bytes, name: str) -> str:
    """The text that `read_deck` reads, whose lines its problems count."""
    text: str = import_module("westmarch.games.decklists.decoding").decode(data, name)
    return text


def deck_file(path: str, ready_made: Iterable[str]) -> tuple[bytes, str]:
    """A file's bytes and name. If there is none, the refusal offers the ids in `ready_made`."""
    return sources.read_file(path, ready_made)


def folded_title(title: str) -> str:
    """As titles are compared: without case, accents or punctuation."""
    return dialect.fold(title)


def is_deck_link(text: str) -> bool:
    """Whether the text is one web address. `fetch_deck` refuses any but a RingsDB deck's."""
    return sources.is_link(text)


def fetch_deck(link: str) -> tuple[bytes, str]:
    """A RingsDB deck's bytes and a name for them. Nothing else in `games` uses the network."""
    fetched: tuple[bytes, str] = import_module("westmarch.games.lcg.decks.links").fetch(link)
    return fetched


def load_deck(source: str, *, game: str | None = None, picks: Mapping[str, Picks] = _NO_PICKS) -> Reading:
    """From a ready-made deck's id, a path or a link."""
    if is_deck_link(source):
        return read_deck(*fetch_deck(source), game=game, picks=picks)
    known: list[str] = []
    for game_id in DECK_GAME_IDS if game is None else (game,):
        rules = deck_rules(game_id)
        if deck := rules.ready_made.get(source):
            report = rules.check(deck)
            return Reading(game_id, "ready-made", deck, tuple(rules.review(deck)), report.legal, report.playable)
        known += rules.ready_made
    return read_deck(*deck_file(source, known), game=game, picks=picks)
