import pytest

from tests.kit.lcg import FILLER, card, seat, table


def test_gandalf_is_paid_for_by_heroes_of_any_spheres():
    t = table(heroes=[card("Gimli", resources=3), card("Beravor", resources=2)], hand=["Gandalf"])
    t.play("Gandalf")
    assert (t["Gandalf"].place, t["Gimli"].resources, t["Beravor"].resources) == ("play", 0, 0)


def test_gandalf_draws_three_cards_and_does_nothing_else():
    t = table(hand=["Gandalf"], resources=5, threat=30, staging=["Hill Troll"])
    t.play("Gandalf").use("Gandalf", "Draw 3 cards")
    assert (t.you.hand, t.you.threat, t["Hill Troll"].damage) == ([FILLER] * 3, 30, 0)
    assert not t.can_use("Gandalf")


def test_gandalf_deals_four_damage_to_any_enemy_in_play_whatever_its_defense():
    t = table(seat(hand=["Gandalf"], resources=5), seat(heroes=["Gimli"], engaged=["Wargs"]), staging=["Hill Troll"])
    t.play("Gandalf").use("Gandalf", "4 damage to an enemy")
    assert t.offers == {"Wargs", "Hill Troll"}
    t.choose("Hill Troll")
    assert (t["Hill Troll"].damage, t["Wargs"].damage) == (4, 0)


@pytest.mark.ruling("lcg-qa-86")
@pytest.mark.parametrize(("before", "after"), [(30, 25), (3, 0)])
def test_gandalf_lowers_your_threat_by_five_but_not_below_zero(before, after):
    t = table(seat(hand=["Gandalf"], resources=5, threat=before), seat(heroes=["Gimli"], threat=30))
    t.play("Gandalf").use("Gandalf", "−5 threat")
    assert (t.you.threat, t.players[1].threat) == (after, 30)


def test_gandalf_stays_through_the_refresh_phase_and_leaves_when_the_round_ends():
    t = table(allies=["Gandalf"], at="refresh")
    assert t["Gandalf"].place == "play"
    t.to("resources-collected")
    assert t.you.discard == ["Gandalf"]


def test_gandalf_cannot_be_played_while_another_player_has_him():
    t = table(seat(hand=["Gandalf"], resources=5), seat(heroes=["Gimli"], allies=["Gandalf"]))
    assert not t.can_use("Gandalf")


@pytest.mark.ruling("lcg-faq-1.16")
def test_gandalf_responds_each_time_that_he_is_put_into_play():
    t = table(hand=["Gandalf", "Sneak Attack", "Sneak Attack"], resources=2, threat=30, at="quest")
    t.play("Sneak Attack").use("Gandalf", "−5 threat")
    t.to("shadows-dealt").play("Sneak Attack").use("Gandalf", "−5 threat")
    assert t.you.threat == 20


def test_gandalf_sneaking_in_the_refresh_phase_is_back_in_hand_before_the_round_ends():
    t = table(hand=["Gandalf", "Sneak Attack"], resources=1, at="refresh")
    t.play("Sneak Attack").decline().to("resources-collected")
    assert t["Gandalf"].place == "hand"
