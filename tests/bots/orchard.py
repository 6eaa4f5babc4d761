"""A toy game with one of each thing that a bot, a batch or a table must handle.

On its turn a seat may gather fruit (a choice of many, with twins), draw a card (a reveal, then a follow-up), win,
lose, trip a faulty script, or rest. A window follows, at which it may shout, and at which passing is routine.
"""

from types import SimpleNamespace

import pytest
from msgspec import Struct

from westmarch import games
from westmarch.games.protocol import Particulars
from westmarch.kernel import secrets
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import start
from westmarch.kernel.randomness import seeded
from westmarch.kernel.records import DONE, PASS, Decision, Entry, Message, Option, Result
from westmarch.kernel.scripts import chapter, question, step
from westmarch.kernel.state import State
from westmarch.locale import Text

GATHER, DRAW, WIN, LOSE, TRIP, REST, SHOUT, KEEP = map(
    Option, ["gather", "draw", "win", "lose", "trip", "rest", "shout", "keep"]
)
APPLE, OTHER_APPLE, PEAR = (Option("pick", card) for card in range(3))
DECK = tuple(range(3, 23))


class OrchardState(State, kw_only=True):
    verbs: tuple[str, ...]
    turn: int = 0
    drawn: int = 0


class OrchardTable(Struct):
    seat: int
    turn: int


@step("orchard-begin-turn")
def begin_turn(s):
    s.turn += 1
    return (s.turn - 1) % s.seats


@step("orchard-note")
def note(s, what, seat):
    s.log.append(Entry(what, {"seat": seat}))


@step("orchard-draw")
def draw(s, seat):
    secrets.show(s, DECK[s.drawn % len(DECK)], seat)
    s.drawn += 1


@question("orchard-action")
def ask_action(s, seat):
    return Decision(seat, Message("action"), tuple(map(Option, s.verbs)))


@question("orchard-fruit")
def ask_fruit(s, seat, picked):
    left = [fruit for fruit in (APPLE, OTHER_APPLE, PEAR) if fruit not in picked]
    twins = (OTHER_APPLE,) if APPLE in left and OTHER_APPLE in left else ()
    return Decision(seat, Message("fruit"), (*(f for f in left if f not in twins), DONE), twins, True, picked)


@question("orchard-keep")
def ask_keep(s, seat):
    return Decision(seat, Message("keep"), (KEEP, PASS), follow_up=True)


@question("orchard-window")
def ask_window(s, seat):
    return Decision(seat, Message("window"), (SHOUT, PASS))


@chapter("orchard-turn")
def take_turn(g):
    seat = begin_turn(g)
    action = ask_action(g, seat)
    note(g, action.verb, seat)
    if action == GATHER:
        picked = ()
        while (pick := ask_fruit(g, seat, picked)) != DONE:
            picked += (pick,)
            note(g, f"picked-{pick.card}", seat)
    elif action == DRAW:
        draw(g, seat)
        ask_keep(g, seat)
    elif action == TRIP:
        raise KeyError("a secret root")
    elif action in (WIN, LOSE):
        g.finish(Result((seat,) if action == WIN else (), None, Message("over")))
    if ask_window(g, seat) == SHOUT:
        note(g, "shout", seat)
    take_turn(g)


class Orchard:
    id = "orchard"
    state_type = OrchardState
    record_types = ()
    turn_cap = 50
    competitive = False
    decks = None

    def new_game(self, seed, options):
        if unknown := options.keys() - {"players", "verbs"}:
            raise WestmarchError("error-unknown-option", {"game": self.id, "option": min(unknown), "known": "players"})
        codes = ["apple", "apple", "pear", *map(str, DECK)]
        state = OrchardState(
            seats=int(options.get("players", 1)),
            rng=seeded(seed),
            codes=codes,
            seen=[0] * len(codes),
            pools=(0,) * len(codes),
            verbs=tuple(options.get("verbs", "rest gather draw win lose trip").split()),
        )
        return start(self, state, take_turn)

    def table(self, state, seat, decision):
        return OrchardTable(seat, state.turn)

    def prepare_to_save(self, state):
        pass

    def mend_resampled(self, state, seat):
        pass

    def restore(self, state):
        pass

    def turn(self, game):
        return game.run.state.turn

    def title(self, game):
        return Text("Orchard", "Verger")

    def particulars(self, game):
        return Particulars(self.title(game), ())

    def public_table(self, state):
        return OrchardTable(0, state.turn)

    @property
    def pacing(self):
        return self

    def stop_points(self):
        return ()

    def automatic_choice(self, game, stops):
        return None if stops.hold else self.routine_choice(game)

    def is_telling(self, game):
        return game.decision.prompt.id == "window"

    def routine_choice(self, game):
        return PASS if game.decision.prompt.id == "window" else None

    def heuristic(self, table, decision):
        return decision.options[0]


@pytest.fixture
def orchard(monkeypatch):
    """The toy's definition, which the registry knows for the length of a test."""
    toy, real, real_guide = Orchard(), games.definition, games.guide
    toy.guide = SimpleNamespace(is_weighty=lambda decision: False)
    monkeypatch.setattr(games, "guide", lambda game_id: toy.guide if game_id == toy.id else real_guide(game_id))
    monkeypatch.setattr(games, "definition", lambda game_id: toy if game_id == toy.id else real(game_id))
    return toy
