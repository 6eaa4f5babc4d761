"""The decks that a browser may name, and what the host keeps with them."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count

from msgspec.structs import replace

from westmarch import games
from westmarch.games.protocol import Deck, DeckRules
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text
from westmarch.server.decks import drafts
from westmarch.server.decks.messages import LONGEST_NAME, DeckToSave, RememberedPick, SavedDeck
from westmarch.server.decks.storage import DeckStorage, StoredDeck
from westmarch.server.errors import NotFound
from westmarch.server.messages import DeckEntry
from westmarch.server.store import Store


class Shelf:
    """One game's ready-made and saved decks, remembered picks and owned products."""

    def __init__(self, store: Store, game: str) -> None:
        self._storage = DeckStorage(store, game)
        self._game = game

    @property
    def _rules(self) -> DeckRules:
        return games.deck_rules(self._game)

    # For setting up a table.

    def ready_made(self) -> list[DeckEntry]:
        return [self._entry(deck_id, deck, uploaded=False) for deck_id, deck in self._rules.ready_made.items()]

    def entries(self) -> list[DeckEntry]:
        return self.ready_made() + [self._entry(each.id, each.deck, uploaded=True) for each in self._storage.decks()]

    def upload(self, data: bytes, file_name: str) -> DeckEntry:
        """A file that is sent twice is kept once."""
        reading = games.read_deck(data, file_name, game=self._game, picks={self._game: self._storage.picks()})
        stored = self._storage.save(reading.whole_deck(file_name))
        return self._entry(stored.id, stored.deck, uploaded=True)

    def resolve(self, options: Mapping[str, object], open_seats: Collection[int] = ()) -> Mapping[str, object]:
        """The options with decks in place of their ids. A game would take any other string there for a path."""
        if "decks" not in options:
            return options
        ids = options["decks"]
        if not isinstance(ids, list) or not all(isinstance(i, str) or n in open_seats for n, i in enumerate(ids)):
            raise WestmarchError("server-decks-are-ids")
        rules, known = self._rules, {}
        for deck_id in dict.fromkeys([deck_id for seat, deck_id in enumerate(ids) if seat not in open_seats]):
            if (found := self._find(deck_id)) is None:
                raise WestmarchError("server-unknown-deck", {"deck": deck_id})
            known[deck_id] = require_playable(rules, found.deck)
        return {**options, "decks": [None if seat in open_seats else known[i] for seat, i in enumerate(ids)]}

    # The library.

    def library(self) -> list[SavedDeck]:
        ready_made = [StoredDeck(deck_id, deck) for deck_id, deck in self._rules.ready_made.items()]
        return [self._saved(each) for each in (*self._storage.decks(), *ready_made)]

    def deck(self, deck_id: str) -> Deck:
        return self._require(deck_id).deck

    def saved(self, deck_id: str) -> SavedDeck:
        return self._saved(self._require(deck_id))

    def save(self, wanted: DeckToSave) -> SavedDeck:
        return self._saved(self._storage.save(drafts.deck_of(self._game, wanted), wanted.id, wanted.revision))

    def rename(self, deck_id: str, name: str) -> SavedDeck:
        if deck_id in self._rules.ready_made:
            raise NotFound("server-not-uploaded", {"deck": deck_id})
        stored = self._require(deck_id)
        renamed = replace(stored.deck, name=drafts.deck_name(name))
        return self._saved(self._storage.save(renamed, deck_id, stored.revision))

    def copy(self, deck_id: str) -> SavedDeck:
        deck, taken = self.deck(deck_id), {each.deck.name for each in self._storage.decks()}
        names = (Text(_numbered(deck.name.en, number), _numbered(deck.name.fr, number)) for number in count(2))
        return self._saved(self._storage.save(replace(deck, name=next(name for name in names if name not in taken))))

    def remove(self, deck_id: str) -> None:
        self._require_decks()
        self._storage.delete(deck_id)

    # Picks and products.

    def picks(self) -> list[RememberedPick]:
        self._require_decks()
        picks = self._storage.picks().items()
        return [RememberedPick(key, card, drafts.card_title(self._game, card)) for key, card in picks]

    def remember(self, key: str, card: str) -> list[RememberedPick]:
        self._require_decks()
        if card:
            drafts.require_card(self._game, card)
        self._storage.remember(key, card)
        return self.picks()

    def forget(self, key: str) -> list[RememberedPick]:
        self._storage.forget(key)
        return self.picks()

    def owned(self) -> tuple[str, ...] | None:
        """None stands for every product."""
        self._require_decks()
        return self._storage.owned()

    def own(self, products: Sequence[str] | None) -> tuple[str, ...] | None:
        known = [product.id for product in drafts.collection(self._game).products]
        if strays := [product for product in products or () if product not in known]:
            raise WestmarchError("server-unknown-product", {"product": strays[0]})
        self._storage.own(None if products is None else [product for product in known if product in products])
        return self.owned()

    def _require_decks(self) -> None:
        games.deck_rules(self._game)

    def _find(self, deck_id: str) -> StoredDeck | None:
        ready_made = self._rules.ready_made.get(deck_id)
        return self._storage.deck(deck_id) if ready_made is None else StoredDeck(deck_id, ready_made)

    def _require(self, deck_id: str) -> StoredDeck:
        if (found := self._find(deck_id)) is None:
            raise NotFound("server-unknown-deck", {"deck": deck_id})
        return found

    def _entry(self, deck_id: str, deck: Deck, *, uploaded: bool) -> DeckEntry:
        return DeckEntry(deck_id, deck.name, deck.cards, self._rules.check(deck), uploaded)

    def _saved(self, stored: StoredDeck) -> SavedDeck:
        return SavedDeck(
            game=self._game,
            id=stored.id,
            name=stored.deck.name,
            cards=stored.deck.cards,
            review=drafts.review(self._game, stored.deck),
            ready_made=stored.id in self._rules.ready_made,
            revision=stored.revision,
            updated=stored.updated,
            exports=drafts.collection(self._game).exports,
        )


def whole_library(store: Store) -> list[SavedDeck]:
    """Every game's decks: the latest saved first, and then the ready-made ones."""
    decks = [deck for game in games.DECK_GAME_IDS for deck in Shelf(store, game).library()]
    return sorted(decks, key=lambda deck: (deck.ready_made, -deck.updated.timestamp() if deck.updated else 0))


def require_playable(rules: DeckRules, deck: Deck) -> Deck:
    report = rules.check(deck)
    if not report.playable:
        raise WestmarchError("server-unplayable-deck", {"problem": report.problems[0]})
    return deck


def _numbered(name: str, number: int) -> str:
    mark = f" ({number})"
    return name[: LONGEST_NAME - len(mark)] + mark
