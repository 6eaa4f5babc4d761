"""Whatever cards meet, a position at an action window is one that the rules allow."""

import random
from collections import Counter
from typing import get_args

import pytest

import westmarch
from benchmarks.soak import random_decks
from tests.kit.lcg import CALM, seat, table
from westmarch.games.lcg.opening import CAMPAIGN
from westmarch.games.lcg.rules import force
from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.payment import purse_of
from westmarch.games.lcg.rules.seats import heroes_of
from westmarch.games.lcg.rules.stages import stage_is_defeated
from westmarch.games.lcg.rules.values import has_keyword, hit_points_left, stat
from westmarch.games.lcg.state import IN_PLAY, THREAT_LIMIT
from westmarch.games.lcg.terms import StatName


def assert_sound(s):
    pieces = [piece for piece in s.pieces.values() if piece.zone in IN_PLAY]
    for piece in pieces:
        assert min(piece.damage, piece.progress, piece.resources) >= 0
        assert piece.type not in ("Hero", "Ally", "Enemy") or hit_points_left(s, piece) > 0
        assert piece.type != "Location" or piece.progress < stat(s, piece, "quest_points")
        assert not piece.committed or s.phase == "quest"
        assert not piece.shadows or s.phase == "combat"
        if piece.type == "Hero":
            assert sum(has_keyword(s, s.pieces[card], "Restricted") for card in piece.attachments) <= 2
    uniques = Counter(FACES[piece.code].facts.name for piece in pieces if FACES[piece.code].facts.unique)
    assert set(uniques.values()) <= {1}
    assert sum(piece.zone == "active" for piece in pieces) <= 1
    assert not stage_is_defeated(s)
    for number, player in enumerate(s.players):
        if player.eliminated:
            assert not player.hand + player.deck
            assert not [piece for piece in pieces if number in (piece.controller, piece.area)]
        else:
            assert heroes_of(s, number)
            assert 0 <= player.threat < THREAT_LIMIT
        assert all(FACES[s.codes[card]].type != "Hero" for card in player.hand + player.deck)
    rebuilt = s.copy()
    force.rebuild(rebuilt)
    assert rebuilt.in_force == s.in_force


def assert_shortcuts_miss_nothing(s):
    for number in range(s.seats):
        assert purse_of(s, number)["Neutral"] == sum(hero.resources for hero in heroes_of(s, number))
    for name in s.in_force.keys() & get_args(StatName):
        for card in s.pieces:
            worths = [force.worth(s, use, card) for use in s.in_force[name]]
            assert force.total(s, name, card) == sum(worths)
            assert min(worths) >= 0 or force.may_be_lowered(s, name)


def assert_at_rest(s):
    assert (s.attacks, s.causes, s.removals, s.changing_stage) == ((), (), 0, False)
    assert not [piece for piece in s.pieces.values() if piece.zone in ("resolving", "attacking")]
    assert all(effect.until in ("round", "game") for effect in s.lasting) or s.round == 1


@pytest.mark.parametrize("seed", range(12))
def test_mixed_decks_played_half_at_random_reach_only_sound_positions(seed):
    rng = random.Random(seed)
    game = westmarch.new_game("lcg", scenario=CAMPAIGN[seed % 3], decks=random_decks(rng, 1 + seed % 4), seed=seed)
    while (decision := game.decision) is not None:
        if decision.prompt.id in ("lcg-ask-action", "lcg-ask-plan"):
            assert_sound(game.run.state)
            assert_shortcuts_miss_nothing(game.run.state)
        if game.run.checkpoint.state.phase != "setup":
            assert_at_rest(game.run.checkpoint.state)
        wisely = rng.random() < 0.8
        game.choose(
            game.rules.heuristic(game.table(decision.seat), decision) if wisely else rng.choice(decision.options)
        )
    assert game.result is not None


def test_a_card_sent_back_to_an_eliminated_owner_is_discarded():
    t = table(
        seat(heroes=["Éowyn"], hand=["Stand and Fight"], resources=2, engaged=["Wargs"]),
        seat(heroes=["Gimli"], discard=["Veteran Axehand"], threat=49),
        encounter=[CALM, CALM, "Pursued by Shadow"],
        staging=["Old Forest Road"],
    )
    t.play("Stand and Fight").commit("Veteran Axehand").to("defender")
    assert t.players[1].eliminated
    t.defend("Éowyn").to("shadow-resolved")
    assert t["Veteran Axehand"].place == "discard"
