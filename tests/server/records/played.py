"""Tables put straight into a store, as if they had been played."""

import gzip
import json
import secrets
from datetime import UTC, datetime
from functools import cache

import westmarch
from westmarch import games
from westmarch.bots import Vantage, new_bot
from westmarch.server.messages import Seat, Settings
from westmarch.server.store import Position, TableRecord

SEED = 7_391_804_265_118_093
OPTIONS = {
    "lcg": {"scenario": "passage-through-mirkwood", "decks": ["core-leadership", "core-lore"]},
    "knizia": {"players": 2},
    "meccg": {"decks": ["challenge-b", "challenge-d"]},
}
ONLINE = {"invitation": "the-invitation", "keys": {"first-key": (0,), "second-key": (1,)}, "host_key": "first-key"}


@cache
def course(game_id):
    """Six saves of one game between bots, from its start to its end."""
    game = westmarch.new_game(game_id, seed=SEED, **OPTIONS[game_id])
    bot, moments = new_bot("heuristic", games.definition(game_id), "1"), []
    while game.decision is not None:
        moments.append(game.clone())
        game.choose(bot.choose(game.decision, Vantage(game, game.decision.seat)))
    return [westmarch.dumps(moment) for moment in [*moments[:: len(moments) // 5][:5], game]]


def add_table(store, game_id="lcg", *, finished=True, **fields):
    saves = course(game_id) if finished else course(game_id)[:3]
    last, definition = westmarch.loads(saves[-1]), games.definition(game_id)
    usual = {
        "id": secrets.token_hex(8),
        "game": game_id,
        "seed": SEED,
        "seats": (Seat("Éowyn"), Seat("Sam")),
        "settings": Settings(),
        "title": definition.title(last),
        "turn": definition.turn(last),
        "finished": finished,
        "updated": datetime.now(UTC),
        "result": last.result,
        "particulars": definition.particulars(last),
    }
    for number, save in enumerate(saves):
        record = TableRecord(**usual | fields, revision=number, position=number)
        write = store.update_table if number else store.add_table
        write(record, Position(save, revealed=number == 1, chooser=number % 2 if number else None))
    return record


def lines_of(file):
    return [json.loads(line) for line in gzip.decompress(file).splitlines()]


def file_of(lines):
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode(), 1)
