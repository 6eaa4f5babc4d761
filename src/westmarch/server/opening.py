"""New tables, and the start of their games."""

import secrets
from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import islice, permutations
from typing import Any, Final, cast

from msgspec.structs import replace

from westmarch import games
from westmarch.games.protocol import Deck
from westmarch.kernel import saves
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.locale import Text
from westmarch.server.autoplay import play_until_a_person_is_needed
from westmarch.server.messages import NewTable, TableEntry
from westmarch.server.store import Position, Store, TableRecord

_STAND_INS_TRIED: Final = 24


def new_key() -> str:
    return secrets.token_urlsafe(24)


def create_table(store: Store, request: NewTable, options: Mapping[str, object]) -> TableEntry:
    """`options` are those of the request, with decks in place of their ids, and None for that of an open seat."""
    if all(seat.bot for seat in request.seats):
        raise WestmarchError("server-nobody-seated")
    if any(seat.open and (seat.bot or not request.online) for seat in request.seats):
        raise WestmarchError("server-open-seat")
    if request.online and request.seed is not None:
        raise WestmarchError("server-seed-online")
    own = tuple([index for index, seat in enumerate(request.seats) if not seat.bot and not seat.open])
    decks = cast(list[Deck | str | None], options.get("decks", []))
    host_key = new_key() if request.online and own else None
    record = TableRecord(
        id=secrets.token_hex(8),
        game=request.game,
        seed=secrets.randbits(64) if request.seed is None else request.seed,
        seats=request.seats,
        settings=request.settings,
        title=Text("", ""),
        turn=0,
        finished=False,
        updated=datetime.now(UTC),
        options={name: value for name, value in options.items() if name != "decks"},
        decks=tuple([games.deck_rules(request.game).find(deck) if isinstance(deck, str) else deck for deck in decks]),
        invitation=new_key() if request.online else None,
        keys={} if host_key is None else {host_key: own},
        host_key=host_key,
    )
    record, position = get_ready(record)
    store.add_table(record, position)
    return record.entry()


def create_rematch(store: Store, played: TableRecord) -> str:
    """Returns the id of a new table with the same seats, decks and keys."""
    fresh = {"id": secrets.token_hex(8), "seed": secrets.randbits(64), "revision": 0, "position": 0}
    clean = {"undid_reveal": False, "corrected": False, "hinted": False, "proposal": None, "rematch": None}
    record, position = get_ready(replace(played, **fresh, **clean))
    store.add_table(record, position)
    return record.id


def get_ready(record: TableRecord) -> tuple[TableRecord, Position | None]:
    """Start the game if no seat is open. Otherwise refuse now what would be refused then."""
    if record.is_gathering:
        game = _rehearse(record)
        definition = games.definition(record.game)
        return replace(record, title=definition.particulars(game).scenario, updated=datetime.now(UTC)), None
    game = _new_game(record, record.decks)
    trail = play_until_a_person_is_needed(game, record, 0)
    record = replace(record, particulars=games.definition(record.game).particulars(game), **progress(game))
    return record, Position(saves.dumps(game), revealed=False, trail=trail)


def progress(game: Game[Any]) -> dict[str, Any]:
    """The fields of a record that follow the game, so that listing tables opens no save."""
    definition = games.definition(game.rules.id)
    return {
        "title": definition.title(game),
        "turn": definition.turn(game),
        "finished": game.result is not None,
        "result": game.result,
        "updated": datetime.now(UTC),
    }


def _new_game(record: TableRecord, decks: tuple[Deck | None, ...]) -> Game[Any]:
    options = {**(record.options or {}), **({"decks": list(decks)} if decks else {})}
    game = games.definition(record.game).new_game(record.seed, options)
    if len(record.seats) != game.seats:
        raise WestmarchError("server-seat-count", {"given": len(record.seats), "seats": game.seats})
    return game


def _rehearse(record: TableRecord) -> Game[Any]:
    """With ready-made decks at the open seats: any that go with the others."""
    rules = games.definition(record.game).decks
    if rules is None:
        return _new_game(record, record.decks)
    if len(record.decks) != len(record.seats):
        raise WestmarchError("server-decks-are-ids")
    spare = [deck for deck in rules.ready_made.values() if deck not in record.decks and rules.check(deck).playable]
    refusal = WestmarchError("server-seat-count", {"given": len(record.seats), "seats": len(rules.ready_made)})
    for stand_ins in islice(permutations(spare, record.decks.count(None)), _STAND_INS_TRIED):
        filling = iter(stand_ins)
        try:
            return _new_game(record, tuple([deck or next(filling) for deck in record.decks]))
        except WestmarchError as error:
            refusal = error
    raise refusal
