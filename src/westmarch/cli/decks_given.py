"""From a deck named on the command line to its cards, with what the data folder remembers."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Final

from westmarch import games
from westmarch.cli.data_dir import data_folder
from westmarch.cli.terminal import Terminal
from westmarch.games.protocol import Deck, Picks, Reading
from westmarch.kernel.errors import WestmarchError

if TYPE_CHECKING:
    from westmarch.server.store import Store

STANDARD_INPUT: Final = "-"


class DeckSource:
    """A ready-made deck's id, a link, `-`, a path, or a saved deck's id or name: the first of these that fits.

    It is fetched once, and may be read again with other picks.
    """

    def __init__(self, terminal: Terminal, source: str, game: str | None, data_dir: Path | None) -> None:
        self._game = game
        self._games = games.DECK_GAME_IDS if game is None else (game,)
        self._picks: Mapping[str, Picks] = {}
        self._content = self._find(terminal, source, data_dir)
        self.name = source if isinstance(self._content, Reading) else self._content[1]

    def read(self, *, remembering: bool = True, picks: Picks | None = None) -> Reading:
        if isinstance(self._content, Reading):
            return self._content
        remembered = self._picks if remembering else {}
        answers = {game: {**remembered.get(game, {}), **(picks or {})} for game in self._games}
        return games.read_deck(*self._content, game=self._game, picks=answers)

    def _find(self, terminal: Terminal, source: str, data_dir: Path | None) -> Reading | tuple[bytes, str]:
        ready_made = [deck_id for game in self._games for deck_id in games.deck_rules(game).ready_made]
        if source in ready_made:
            return games.load_deck(source, game=self._game)
        saved: list[tuple[str, str, Deck]] = []
        try:
            with existing_store(data_dir) as store:
                if store is not None:
                    self._picks, saved = _recall(store, source, self._games)
        except WestmarchError as error:  # a file can be read all the same
            terminal.warn("cli-deck-no-memory", {"reason": error.sentence(terminal.language)})
        if source == STANDARD_INPUT:
            return sys.stdin.buffer.read(games.LARGEST_DECK_FILE + 1) if sys.stdin else b"", "stdin"
        if games.is_deck_link(source):
            return games.fetch_deck(source)
        if not saved or os.path.isfile(source):  # noqa: PTH113 (Path's raises on a name that is too long)
            return games.deck_file(source, ready_made)
        if len(saved) > 1:
            raise WestmarchError("cli-deck-same-name", {"name": source, "ids": ", ".join(each[1] for each in saved)})
        game, _, deck = saved[0]
        rules = games.deck_rules(game)
        report = rules.check(deck)
        return Reading(game, "saved", deck, tuple(rules.review(deck)), report.legal, report.playable)


def given_deck(terminal: Terminal, source: str, game: str, data_dir: Path | None) -> Deck:
    """Prints its corrections on standard error, and refuses a line that is not understood."""
    return understood(terminal, DeckSource(terminal, source, game, data_dir)).deck


def understood(terminal: Terminal, source: DeckSource) -> Reading:
    reading = source.read()
    reading.whole_deck(source.name)
    for problem in reading.problems:
        if problem.kind == "corrected":
            details = {"file": source.name, "line": str(problem.line or 1), "problem": problem.message}
            terminal.warn("cli-deck-correction", details)
    return reading


def owned_products(game: str, data_dir: Path | None) -> frozenset[str] | None:
    """None, until some have been chosen in the deck builder, stands for all."""
    with existing_store(data_dir) as store:
        if store is None:
            return None
        from westmarch.server.decks.shelf import Shelf

        owned = Shelf(store, game).owned()
    return None if owned is None else frozenset(owned)


@contextmanager
def existing_store(data_dir: Path | None) -> Iterator["Store | None"]:
    """Creates nothing. The server's modules are slow to import, so they are left alone if there is no folder."""
    folder = data_folder(data_dir)
    if os.path.isdir(folder):  # noqa: PTH112 (Path's raises where it may not look)
        from westmarch.server.store import FILE_NAME, Store

        if any(folder.glob(FILE_NAME)):
            with closing(Store(folder)) as store:
                yield store
            return
    yield None


def _recall(
    store: "Store", source: str, game_ids: tuple[str, ...]
) -> tuple[Mapping[str, Picks], list[tuple[str, str, Deck]]]:
    """The remembered picks; and the game, id and cards of each saved deck that `source` may stand for."""
    from westmarch.server.decks.reading import remembered_picks
    from westmarch.server.decks.storage import DeckStorage

    saved = [
        (game, each.id, each.deck)
        for game in game_ids
        for each in DeckStorage(store, game).decks()
        if source.casefold() in (each.id, each.deck.name.en.casefold(), each.deck.name.fr.casefold())
    ]
    return remembered_picks(store), saved
