"""A spectator's table must not depend on anything that lies face down, whoever has looked at it."""

import random

import pytest

import westmarch
from tests.conformance.setups import SETUPS, STRIDES
from tests.conformance.test_conformance import decisions
from westmarch.kernel.secrets import is_known_to_all, show_all


def face_down_in_lcg(s):
    shadows = [card for piece in s.pieces.values() for card in piece.shadows[piece.shadows_turned :]]
    return [*shadows, *[card for piles in (s.encounter, *s.players) for card in (*piles.hand, *piles.deck)]]


def face_down_in_knizia(s):
    offered = [offer.card for offer in s.bill.offers] if s.bill else []
    held = [card for hobbit in s.hobbits for card in hobbit.hand if not s.open_hands and card not in offered]
    return [*held, *s.deck, *s.tiles, *s.big_shields]


def face_down_in_meccg(s):
    cards = [card for p in s.players for card in (*p.hand, *p.deck, *p.sideboard, *p.sites, *p.discard[:-1])]
    cards += [card for company in s.companies.values() for card in company.on_guard]
    cards += [c.destination for c in s.companies.values() if c.destination >= 0 and c.destination not in s.pieces]
    return [*dict.fromkeys(cards), *[card for card in s.declared if not is_known_to_all(s, card)]]


FACE_DOWN = {"lcg": face_down_in_lcg, "knizia": face_down_in_knizia, "meccg": face_down_in_meccg}
GAMES = [
    ("lcg", "passage-through-mirkwood-1"),
    ("lcg", "escape-from-dol-guldur-2"),
    ("knizia", "2-15"),
    ("knizia", "3-12"),
    ("meccg", "ab"),
]


def dealt_again(state, cards, rng):
    twin = state.copy()
    for pool in set(state.pools):
        places = [card for card in cards if state.pools[card] == pool]
        for card, other in zip(places, rng.sample(places, len(places)), strict=True):
            twin.codes[card] = state.codes[other]
    twin.rng += 1
    return twin


@pytest.mark.parametrize(("game_id", "setup"), GAMES)
def test_the_public_table_is_the_same_however_the_face_down_cards_are_dealt(game_id, setup):
    game, rng = westmarch.new_game(game_id, seed=5, **SETUPS[game_id][setup]), random.Random(5)
    for number, _ in enumerate(decisions(game, 5)):
        if number % STRIDES[game_id] == 0:
            state, hidden = game.run.state, FACE_DOWN[game_id](game.run.state)
            twin = dealt_again(state, hidden, rng)
            for card in hidden:
                show_all(twin, card)  # as if every player had looked at it
            assert game.rules.public_table(twin) == game.rules.public_table(state)


def test_a_lone_players_hand_is_counted_but_not_shown():
    game = westmarch.new_game("lcg", seed=1, decks=["core-lore"])
    public, own = game.rules.public_table(game.run.state).players[0], game.table(0).players[0]
    assert [card.code for card in public.hand] == [None] * 6
    assert all(card.code for card in own.hand)
    assert public.heroes == own.heroes


def test_open_hands_are_public():
    game = westmarch.new_game("knizia", seed=1, players=3, open_hands=True)
    assert game.rules.public_table(game.run.state).hobbits == game.rules.table(game.run.state, 0, None).hobbits
