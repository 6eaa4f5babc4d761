"""An online table before its game: guests look at it, and take its open seats."""

from msgspec.structs import replace

from westmarch import games
from westmarch.games.protocol import Deck
from westmarch.kernel.errors import WestmarchError
from westmarch.server.decks.shelf import Shelf, require_playable
from westmarch.server.messages import Claim, DeckFile, GatheredSeat, Gathering, Key, Seat
from westmarch.server.opening import get_ready, new_key
from westmarch.server.store import ChangedElsewhere, Store, TableRecord


def describe(store: Store, record: TableRecord, mine: tuple[int, ...]) -> Gathering:
    if record.invitation is None:
        raise WestmarchError("server-not-online")
    decks = record.decks or (None,) * len(record.seats)
    seats = [
        GatheredSeat(seat, None if deck is None else deck.name, index in mine)
        for index, (seat, deck) in enumerate(zip(record.seats, decks, strict=True))
    ]
    has_decks = games.definition(record.game).decks is not None
    offered = tuple(Shelf(store, record.game).ready_made()) if has_decks else None
    return Gathering(record.game, record.title, tuple(seats), not record.is_gathering, record.invitation, offered)


def take_seat(store: Store, table_id: str, claim: Claim) -> Key:
    """A guest's deck is kept with this table alone, and never among the host's."""
    while True:
        record, key = store.table(table_id), new_key()
        if not (0 <= claim.seat < len(record.seats) and record.seats[claim.seat].open):
            raise WestmarchError("server-seat-taken")
        seats = [Seat(claim.name) if index == claim.seat else seat for index, seat in enumerate(record.seats)]
        decks = [_deck(record.game, claim) if index == claim.seat else deck for index, deck in enumerate(record.decks)]
        keys = {**record.keys, key: (claim.seat,)}
        seated = replace(record, revision=record.revision + 1, seats=tuple(seats), decks=tuple(decks), keys=keys)
        try:
            store.update_table(*get_ready(seated))
        except ChangedElsewhere:  # another guest sat down at the same moment
            continue
        return Key(key)


def rekeyed(record: TableRecord, old: str) -> tuple[dict[str, object], Key]:
    """The fields that change when a key is replaced, and the new key."""
    if old not in record.keys:
        raise WestmarchError("server-not-seated")
    new = new_key()
    keys = {new if key == old else key: seats for key, seats in record.keys.items()}
    return {"keys": keys, "host_key": new if record.host_key == old else record.host_key}, Key(new)


def _deck(game: str, claim: Claim) -> Deck:
    rules = games.deck_rules(game)
    if isinstance(claim.deck, DeckFile):
        name = claim.deck.name or "deck"
        reading = games.read_deck(claim.deck.content, name, game=game, picks={game: claim.picks})
        return require_playable(rules, reading.whole_deck(name))
    if claim.deck is None or claim.deck not in rules.ready_made:
        raise WestmarchError("server-unknown-deck", {"deck": claim.deck or ""})
    return require_playable(rules, rules.ready_made[claim.deck])
