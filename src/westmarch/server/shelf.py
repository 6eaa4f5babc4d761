"""The decks that a browser may name."""

from collections.abc import Collection, Mapping
from hashlib import sha256

import msgspec

from westmarch import games
from westmarch.games.protocol import Deck, DeckRules
from westmarch.kernel.errors import WestmarchError
from westmarch.server.messages import DeckEntry
from westmarch.server.store import Store


class Shelf:
    """One game's ready-made and uploaded decks."""

    def __init__(self, store: Store, game: str) -> None:
        self._store = store
        self._game = game

    @property
    def _rules(self) -> DeckRules:
        return games.deck_rules(self._game)

    def ready_made(self) -> list[DeckEntry]:
        return [self._entry(deck_id, deck, uploaded=False) for deck_id, deck in self._rules.ready_made.items()]

    def entries(self) -> list[DeckEntry]:
        ready_made = self.ready_made()
        uploads = [self._entry(deck_id, deck, uploaded=True) for deck_id, deck in self._store.decks(self._game).items()]
        return ready_made + uploads

    def upload(self, data: bytes, file_name: str) -> DeckEntry:
        """The id comes from the deck itself, so a file that is sent twice is kept once."""
        deck = self._rules.read(data, file_name)
        entry = self._entry(f"upload-{sha256(msgspec.json.encode(deck)).hexdigest()[:16]}", deck, uploaded=True)
        self._store.add_deck(self._game, entry.id, deck)
        return entry

    def remove(self, deck_id: str) -> None:
        games.deck_rules(self._game)  # refuses a game that has no decks
        self._store.delete_deck(self._game, deck_id)

    def resolve(self, options: Mapping[str, object], open_seats: Collection[int] = ()) -> Mapping[str, object]:
        """The options with decks in place of their ids. A game would take any other string there for a path."""
        if "decks" not in options:
            return options
        ids = options["decks"]
        if not isinstance(ids, list) or not all(isinstance(i, str) or n in open_seats for n, i in enumerate(ids)):
            raise WestmarchError("server-decks-are-ids")
        known = {**self._rules.ready_made, **self._store.decks(self._game)}
        for deck_id in dict.fromkeys([deck_id for seat, deck_id in enumerate(ids) if seat not in open_seats]):
            if deck_id not in known:
                raise WestmarchError("server-unknown-deck", {"deck": deck_id})
            require_playable(self._rules, known[deck_id])
        return {**options, "decks": [None if seat in open_seats else known[i] for seat, i in enumerate(ids)]}

    def _entry(self, deck_id: str, deck: Deck, *, uploaded: bool) -> DeckEntry:
        return DeckEntry(deck_id, deck.name, deck.cards, self._rules.check(deck), uploaded)


def require_playable(rules: DeckRules, deck: Deck) -> Deck:
    report = rules.check(deck)
    if not report.playable:
        raise WestmarchError("server-unplayable-deck", {"problem": report.problems[0]})
    return deck
