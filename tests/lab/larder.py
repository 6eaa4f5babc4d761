"""A toy deck game whose odds are known: draw a card on each of four turns, and win with two loaves.

Stones are never played. A first draw of a toadstool loses at once, and any draw of a wasp is a fault.
"""

import pytest

from tests.bots.orchard import Orchard
from westmarch import games
from westmarch.games.protocol import Collectable, Collection, Deck, DeckCard, DeckReport, Listed, Particulars, Product
from westmarch.kernel import secrets
from westmarch.kernel.game import start
from westmarch.kernel.randomness import seeded
from westmarch.kernel.records import PASS, Decision, Message, Option, Result
from westmarch.kernel.scripts import chapter, question, step
from westmarch.kernel.state import State
from westmarch.lab.counts import copies_in
from westmarch.locale import Text

TURNS = 4
HUNGRY, POISONED = "lab-lcg-lost-threat", "lab-lcg-lost-heroes"
PRODUCTS = {
    "bakery": ["loaf", "loaf-unplayable", "loaf-unpayable", "loaf-banned"],
    "quarry": ["stone", *[f"stone-{number}" for number in range(7)]],
    "wood": ["toadstool"],
    "nest": ["wasp"],
}


def deck(name="Larder", **counts):
    return Deck(Text(name, name), tuple(DeckCard(code, code, count, "deck") for code, count in counts.items()))


class LarderState(State, kw_only=True):
    turn: int = 0
    hand: tuple[int, ...] = ()


@step("larder-draw")
def draw(s):
    s.hand += (s.turn,)
    s.turn += 1
    return s.codes[s.turn - 1]


@question("larder-eat")
def ask(s):
    return Decision(0, Message("eat"), (Option("eat"), PASS))


@step("larder-eat")
def eat(s):
    s.hand = tuple(card for card in s.hand if not s.codes[card].startswith("loaf"))
    return s.turn - len(s.hand)


@chapter("larder")
def play(g):
    for turn in range(TURNS):
        card = draw(g)
        ask(g)
        if card == "wasp":
            raise KeyError("stung")
        if card == "toadstool" and turn == 0:
            g.finish(Result((), None, Message(POISONED)))
        eaten = eat(g)
    g.finish(Result((0,) if eaten >= 2 else (), (eaten,), Message(HUNGRY)))


class Larder(Orchard):
    """Its own definition, deck rules and telemetry."""

    state_type = LarderState
    early_turns, stuck_turns = 1, 3

    @property
    def decks(self):
        return self

    def new_game(self, seed, options):
        codes = sorted(copies_in(options["decks"][0]).elements())
        state = LarderState(seats=1, rng=seeded(seed), codes=codes, seen=[0] * len(codes), pools=(0,) * len(codes))
        secrets.shuffle(state, tuple(range(len(codes))))
        return start(self, state, play)

    def particulars(self, game):
        return Particulars(Text("Winter", "Hiver"), ())

    def listing(self, topic):
        return [Listed(code, code, None, True) for codes in PRODUCTS.values() for code in codes]

    def check(self, deck):
        banned = tuple(Text(card.id, card.id) for card in deck.cards if "banned" in card.id)
        return DeckReport(not banned, True, banned)

    def collection(self):
        cards = [
            Collectable(code, Text(code, code), (product,), "", "", 0, (), ("deck",), 6, "unplayable" not in code)
            for product, codes in PRODUCTS.items()
            for code in codes
        ]
        products = [Product(product, Text("", ""), Text("", "")) for product in PRODUCTS]
        return Collection(tuple(cards), tuple(products), (), (), (), Text("", ""), 1, ())

    def hand(self, game, seat):
        return game.run.state.hand

    def played(self, game, seat):
        s = game.run.state
        return {s.codes[card] for card in range(s.turn) if card not in s.hand}

    def defeat(self, game, seat):
        return game.result.reason.id

    def forfeits(self, deck):
        return [card for card in deck.cards if card.section == "sideboard"]

    def can_pay_for(self, deck, code):
        return "unpayable" not in code


@pytest.fixture
def larder(monkeypatch):
    """It stands in for the Card Game, whose messages it borrows."""
    toy = Larder()
    monkeypatch.setattr(games, "definition", lambda game_id: toy)
    monkeypatch.setattr(games, "telemetry", lambda game_id: toy)
