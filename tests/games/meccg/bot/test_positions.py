"""The bot's judgement, a position at a time."""

import pytest

from tests.kit.meccg import Party, table
from westmarch.games.meccg import bot
from westmarch.kernel.records import PASS


def advice(t):
    return bot.choose(t.view(t.seat), t.game.decision)


def said(t):
    """Its verb, and the title of its card."""
    option = advice(t)
    return (option.verb, *t.names([option.card])) if 0 <= option.card < 1000 else (option.verb,)


def target(t):
    return t.names([advice(t).targets[1]])[0]


def organizing(*parties, **piles):
    return table(*parties, phase="organization", **piles).until("organization", 0)


def hazards_against(party, *cards, **piles):
    return table(party, hazards=cards, **piles).until("movement", 1)


def test_it_sets_out_for_the_site_where_its_item_can_be_played():
    t = organizing(Party("Aragorn II", "Boromir II", "Gimli"), hand=["Orcrist"], sites=["Bree", "Moria", "Lórien"])
    assert said(t) == ("move", "Moria")


def test_it_goes_by_way_of_a_haven_to_a_site_that_is_out_of_reach():
    party = Party("Gandalf", "Aragorn II", "Boromir II")
    t = organizing(party, hand=["Rangers of Ithilien"], sites=["Grey Havens", "Henneth Annûn", "Lórien"])
    assert said(t) == ("move", "Lórien")


def test_it_takes_the_wounded_to_a_haven():
    t = organizing(Party("Aragorn II:wounded", "Gimli:wounded", at="Moria:tapped"), sites=["Isengard", "Lórien"])
    assert said(t) == ("move", "Lórien")


def test_it_plays_its_wizard_before_any_other_character():
    assert said(organizing(Party("Gimli"), hand=["Legolas", "Gandalf"])) == ("recruit", "Gandalf")


def test_it_recruits_nobody_whom_it_could_not_keep():
    assert said(organizing(Party("Aragorn II", "Glorfindel II"), hand=["Thranduil"])) == ("pass",)


def test_it_stores_the_book_at_a_dwarf_hold_and_not_at_a_haven():
    bearer = "Gimli + Book of Mazarbul"
    assert said(organizing(Party(bearer, at="Blue Mountain Dwarf-hold"))) == ("store", "Book of Mazarbul")
    assert said(organizing(Party(bearer))) == ("pass",)


@pytest.mark.parametrize(("hand", "verb"), [(["Orcrist"], "enter"), ([], "pass")])
def test_it_faces_an_automatic_attack_only_for_something(hand, verb):
    t = table(Party("Aragorn II", "Gimli", at="Moria"), phase="site", hand=hand).until("gate")
    assert advice(t).verb == verb


@pytest.mark.parametrize(("hand", "verb"), [(["Glamdring"], "stay-untapped"), ([], "pass")])
def test_its_only_character_risks_staying_untapped_when_he_has_an_item_to_play(hand, verb):
    t = table(Party("Aragorn II", at="Barrow-downs"), phase="site", hand=hand).enter().until("strike")
    assert advice(t).verb == verb


def test_its_best_envoy_tries_for_a_faction():
    t = table(Party("Gimli", "Gandalf", at="Edoras"), phase="site", hand=["Riders of Rohan"]).enter()
    assert t.names(advice(t).targets[:1]) == ["Gandalf"]


@pytest.mark.parametrize(("defender", "verb"), [("Arwen + Scroll of Isildur", "play"), ("Glorfindel II", "pass")])
def test_it_keeps_a_canceller_for_an_attack_that_matters(defender, verb):
    t = hazards_against(Party(defender, to="Moria"), "Orc-watch", hand=["Dark Quarrels"])
    assert advice(t.play("Orc-watch").until("attack", 0)).verb == verb


def test_it_strengthens_a_creature_before_playing_it():
    t = hazards_against(Party("Legolas", "Háma", to="Moria"), "Orc-watch", "Minions Stir")
    assert said(t) == ("play", "Minions Stir")


def test_it_does_not_hand_a_weak_creature_to_a_strong_company():
    t = hazards_against(Party("Glorfindel II", "Beorn", "Aragorn II", to="Moria"), "Orc-lieutenant")
    assert advice(t).verb != "play"


def test_it_corrupts_whoever_is_most_laden():
    t = hazards_against(Party("Legolas", "Beretar + Scroll of Isildur", to="Moria"), "Lure of Nature")
    assert target(t) == "Beretar"


def test_it_discards_a_second_wizard_and_keeps_what_gives_points():
    t = table(Party("Gandalf"), phase="end-of-turn", hand=["Orcrist", "Gandalf", "Wargs"], sites=["Moria"])
    assert said(t.until("may-discard", 0)) == ("discard", "Gandalf")


@pytest.mark.parametrize(("rivals", "calls"), [(["Háma"], True), (["Elrond", "Thranduil", "Beorn"], False)])
def test_it_calls_the_council_only_when_ahead(rivals, calls):
    t = table(
        Party("Aragorn II + Glamdring"),
        rivals=[Party(*rivals, at="Lórien")],
        phase="end-of-turn",
        exhaustions=2,
        in_play=["Riders of Rohan"],
        their_in_play=[] if calls else ["Easterlings", "Wood-elves"],
    )
    assert (advice(t.until("call")) != PASS) == calls
