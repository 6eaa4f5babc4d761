"""A game just large enough to use all of the kernel.

Two seats share a deck of the digits 1 to 9. In each of three rounds, each seat draws a card and may play one for its
value. The higher total wins.
"""

from msgspec import Struct

from westmarch.kernel import randomness, saves, secrets
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import start
from westmarch.kernel.records import PASS, Decision, Entry, Message, Option, Record, Result
from westmarch.kernel.scripts import chapter, question, script, step
from westmarch.kernel.state import State

ROUNDS = 3
DIGITS = "123456789"


class ToyState(State, kw_only=True):
    deck: tuple[int, ...]
    hands: list[tuple[int, ...]]
    totals: list[int]

    def copy(self):
        twin = super().copy()
        twin.hands = self.hands.copy()
        twin.totals = self.totals.copy()
        return twin


class Drawn(Record, frozen=True):
    cards: tuple[int, ...]


class ToyTable(Struct):
    hand: list[str]
    deck_size: int
    totals: list[int]


class ToyRules:
    id = "toy"
    state_type = ToyState
    record_types = (Drawn,)

    def table(self, state, seat, decision):
        return ToyTable([state.codes[card] for card in state.hands[seat]], len(state.deck), list(state.totals))

    def prepare_to_save(self, state):
        pass

    def mend_resampled(self, state, seat):
        pass

    def restore(self, state):
        if len(state.hands) != state.seats:
            raise ValueError("it has a hand too many or too few")


@step("toy.note")
def note(s, what):
    s.log.append(Entry(what))


@step("toy.shuffle")
def shuffle_deck(s):
    secrets.shuffle(s, s.deck)


@step("toy.draw")
def draw(s, seat):
    card, s.deck = s.deck[0], s.deck[1:]
    s.hands[seat] += (card,)
    secrets.show(s, card, seat)
    s.log.append(Entry("drew", {"card": s.codes[card]}, only_for=seat))
    return Drawn((card,))


@step("toy.play")
def play(s, seat, card):
    s.hands[seat] = tuple(held for held in s.hands[seat] if held != card)
    secrets.show_all(s, card)
    s.totals[seat] += int(s.codes[card])
    s.log.append(Entry("played", {"seat": seat, "card": s.codes[card]}))


@step("toy.totals")
def totals(s):
    return tuple(s.totals)


@question("toy.which-card")
def which_card(s, seat):
    return Decision(seat, Message("which-card"), (*(Option("play", card) for card in s.hands[seat]), PASS))


@question("toy.which-verb")
def which_verb(s, *verbs):
    return Decision(0, Message("which-verb"), tuple(Option(verb) for verb in verbs))


@script("toy.turn")
def turn(g, seat):
    draw(g, seat)
    choice = which_card(g, seat)
    if choice != PASS:
        play(g, seat, choice.card)


@chapter("toy.round")
def play_round(g, number):
    note(g, f"round-{number}")
    if number == 1:
        shuffle_deck(g)
    for seat in (0, 1):
        turn(g, seat)
    if number < ROUNDS:
        play_round(g, number + 1)
    scores = totals(g)
    winners = () if scores[0] == scores[1] else (scores.index(max(scores)),)
    g.finish(Result(winners, scores, Message("counted")))


def new_state(seed=1, codes=DIGITS, pools=None):
    return ToyState(
        seats=2,
        rng=randomness.seeded(seed),
        codes=list(codes),
        seen=[0] * len(codes),
        pools=pools or (0,) * len(codes),
        deck=tuple(range(len(codes))),
        hands=[(), ()],
        totals=[0, 0],
    )


def new_game(seed=1):
    return start(ToyRules(), new_state(seed), lambda g: play_round(g, 1))


def begin(opening_chapter):
    """A game of a test's own scripts."""
    return start(ToyRules(), new_state(), opening_chapter)


def load(data):
    def find_rules(game_id):
        if game_id != ToyRules.id:
            raise WestmarchError("error-unknown-game", {"game": game_id, "known": ToyRules.id})
        return ToyRules()

    return saves.loads(data, find_rules)


def finish(g):
    g.finish(Result((), None, Message("over")))


def logged(game):
    return [entry.id for entry in game.run.state.log]


def advance(game, decisions):
    for _ in range(decisions):
        game.choose(game.decision.options[0])
    return game


def play_out(game):
    while game.decision is not None:
        advance(game, 1)
    return game
