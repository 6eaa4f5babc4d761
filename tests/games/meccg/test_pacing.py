import pytest

import westmarch
from tests.kit.meccg import Party, table
from westmarch.games import definition
from westmarch.games.meccg.pacing import automatic_choice, is_telling, routine_choice, stop_points
from westmarch.games.protocol import Stops
from westmarch.kernel.records import PASS, Option


def routine(t):
    return routine_choice(t.state, t.game.decision)


def test_the_table_stops_for_a_card_that_could_cancel_what_was_just_declared():
    t = table(Party("Beorn", to="Moria"), hand=["Twilight"], hazards=["Doors of Night"])
    t.play("Doors of Night", hold=True)
    assert (t.seat, t.responding, routine(t)) == (0, True, None)


def test_a_card_that_could_answer_something_else_does_not_stop_it():
    t = table(Party("Beorn", to="Moria"), hand=["Twilight"], hazards=["Wargs"], their_in_play=["Doors of Night"])
    t.play("Wargs", choice="wilderness", hold=True)
    assert (t.seat, t.can_play("Twilight"), routine(t)) == (0, True, PASS)


def test_an_attack_stops_for_a_card_that_cancels_it_but_not_for_one_that_is_always_there():
    for hand, expected in (["Concealment"], None), (["Gates of Morning"], PASS):
        t = table(Party("Arwen", to="Moria"), hand=hand, hazards=["Wargs"])
        t.play("Wargs", choice="wilderness")
        assert (t.moment, t.can_play(hand[0]), routine(t)) == ("attack", True, expected)


def test_the_hazard_player_stops_to_play_or_to_guard_with_a_hazard_but_not_to_bluff():
    for hazards, site, expected in [
        (["Wargs"], "Lórien", None),
        (["Corsairs of Umbar"], "Moria", None),
        (["Corsairs of Umbar"], "Lórien", PASS),
        (["Dodge"], "Moria", PASS),
    ]:
        t = table(Party("Beorn", to=site), hazards=hazards, deck=["Dodge"] * 4, their_deck=["Dodge"] * 4)
        assert routine(t.until("movement", seat=1)) == expected, (hazards, site)


def test_a_haven_is_passed_by_unless_something_could_be_done_there():
    assert routine(table(Party("Beorn"), phase="site", hand=["Orcrist"])) == PASS
    assert routine(table(Party("Beorn"), rivals=[Party("Gimli")], phase="site")) is None
    assert routine(table(Party("Beorn", at="Bree"), phase="site")) is None


def test_a_corruption_check_stops_only_if_it_could_fail():
    for burden, expected in ("Cram", PASS), ("Scroll of Isildur", None):
        t = table(Party(f"Beorn + {burden}", "Gimli"), phase="organization").do("store", burden)
        assert (t.moment, routine(t)) == ("corruption-check", expected)


def test_cards_are_drawn_unasked_unless_that_would_exhaust_the_deck():
    for size, expected in (9, Option("draw")), (2, None):
        t = table(Party("Beorn", to="Moria"), route="ask", deck=["Dodge"] * size, exact_decks=True)
        t.take(t.options()[0])
        assert (t.prompt, routine(t)) == ("draw", expected)


def test_a_hand_about_to_be_cut_down_gets_a_stop_to_play_from_it():
    for spares, expected in (8, None), (2, PASS):
        t = table(Party("Beorn", to="Moria"), hand=["Gates of Morning", *["Dodge"] * spares])
        assert routine(t.until("movement-end")) == expected


def automatic(t, **stops):
    return automatic_choice(t.game, Stops(**stops))


def test_a_stop_that_is_asked_for_is_made_even_with_nothing_to_play():
    t = table(Party("Arwen", to="Moria"), hand=["Orcrist"], hazards=["Wargs"])
    t.play("Wargs", choice="wilderness", hold=True)
    t.take(PASS)
    while t.responding:
        assert (automatic(t), automatic(t, moments=("chain",))) == (PASS, PASS if t.seat == 1 else None)
        t.take(PASS)
    assert (t.moment, automatic(t), automatic(t, moments=("site",))) == ("attack", PASS, PASS)
    assert (automatic(t, moments=("attack",)), automatic(t, hold=True)) == (None, None)
    assert {"attack", "chain", "site"} <= dict(stop_points()).keys()


def test_an_attack_tells_whether_or_not_the_hand_could_cancel_it():
    for hand in ["Concealment"], ["Orcrist"]:
        t = table(Party("Arwen", to="Moria"), hand=hand, deck=["Concealment"] * 9, hazards=["Wargs"])
        t.play("Wargs", choice="wilderness", hold=True)
        while t.responding:
            t.take(PASS)
        assert (t.moment, t.seat, is_telling(t.game)) == ("attack", 0, True)


def test_a_window_that_always_stops_does_not_tell():
    t = table(Party("Beorn"), phase="organization", sites=["Moria"], hand=["Gates of Morning"])
    assert (automatic(t), is_telling(t.game)) == (None, False)


@pytest.mark.parametrize("decks", ["bd", "ac", "eb"])
def test_telling_is_public_and_covers_every_stop_that_depends_on_hidden_cards(decks):
    game = westmarch.new_game("meccg", decks=[f"challenge-{letter}" for letter in decks], length="starter", seed=1)
    passes = beats = 0
    for number in range(450):
        asked, telling, choice = game.decision, is_telling(game), automatic_choice(game, Stops())
        other = game.resample(1 - asked.seat, number)
        assert is_telling(other) == telling, asked.prompt
        assert telling or (automatic_choice(other, Stops()) is None) == (choice is None), asked.prompt
        passes += choice is not None
        beats += choice is not None and telling
        game.choose(choice or definition("meccg").heuristic(game.table(asked.seat), asked))
    assert 0 < beats < passes / 5
