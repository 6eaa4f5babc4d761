import pytest

import westmarch
from tests.games.knizia.scenes import (
    corruptions,
    draws,
    hand_sizes,
    rollers,
    shields,
)
from tests.kit.knizia import Table, hobbit, table
from westmarch.games.knizia.components import CARDS, HOBBITS

FOUR = ["white-wild", "grey-hiding", "grey-fighting", "grey-travelling"]
SIXES = ["white-fighting"] * 6 + ["white-travelling"] * 6


def features(t, name, place):
    return [code for code in getattr(t, name).hand if CARDS[code].place == place]


@pytest.mark.ruling("knizia-01")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_gandalf_deals_six_hobbit_cards_to_each(players):
    t = Table(westmarch.new_game("knizia", players=players, seed=1))
    assert (t.place, hand_sizes(t), len(t.deck)) == ("bag-end", [6] * players, 60 - 6 * players)
    assert all(CARDS[code].place is None for code in t.frodo.hand)


@pytest.mark.ruling("knizia-01")
def test_the_hobbit_cards_are_shuffled():
    hands = {tuple(Table(westmarch.new_game("knizia", seed=seed)).frodo.hand) for seed in range(5)}
    assert len(hands) == 5


@pytest.mark.ruling("knizia-02")
def test_the_bearer_rolls_and_then_alone_shares_out_four_revealed_cards():
    t = table("bag-end", deck=[*SIXES, *FOUR], dice=["corruption-2"]).choose("roll")
    assert (t.frodo.corruption, t.revealed) == (2, FOUR)
    for card, taker in zip(FOUR, ["sam", "frodo", "sam", "sam"], strict=True):
        assert t.asked == "frodo"
        t.choose((card, taker))
    assert (t.frodo.hand[6:], hand_sizes(t)) == (["grey-hiding"], [7, 9])


@pytest.mark.ruling("knizia-02")
def test_the_bearer_may_keep_all_four():
    t = table("bag-end", deck=[*SIXES, *FOUR], dice=["blank"]).choose("roll", *[(card, "frodo") for card in FOUR])
    assert hand_sizes(t) == [10, 6]


@pytest.mark.ruling("knizia-02")
def test_preparations_are_optional():
    t = table("bag-end").decline()
    assert (rollers(t), hand_sizes(t)) == ([], [6, 6])


@pytest.mark.ruling("knizia-03")
def test_frodo_hides_from_the_nazgul_with_a_white_friendship_and_a_grey_hiding():
    t = table("bag-end", frodo=hobbit("white-friendship", "grey-hiding")).decline()
    t.pay("white-friendship", "grey-hiding", by="frodo")
    assert (t.sauron, t.discard, t.place) == (15, ["white-friendship", "grey-hiding"], "rivendell")


@pytest.mark.ruling("knizia-03")
def test_any_one_player_may_hide_and_with_a_wild():
    t = table("bag-end", sam=hobbit("white-wild", "grey-hiding")).decline().pay("white-wild", "grey-hiding", by="sam")
    assert (t.sauron, t.place) == (15, "rivendell")


@pytest.mark.ruling("knizia-03")
def test_sauron_advances_if_nobody_will_hide():
    t = table("bag-end").decline().refuse()
    assert (t.sauron, t.discard) == (14, [])


@pytest.mark.ruling("knizia-03")
def test_two_players_cannot_share_the_hiding():
    greys = ["grey-fighting"] * 5 + ["grey-hiding"] + ["grey-travelling"] * 5 + ["grey-hiding"]
    t = table("bag-end", deck=greys).decline()
    assert (t.sauron, t.place) == (14, "rivendell")


@pytest.mark.ruling("knizia-04", "knizia-07")
@pytest.mark.parametrize("place", ["rivendell", "lothlorien"])
@pytest.mark.parametrize(("players", "shares"), [(2, [4, 4]), (3, [4, 4, 4]), (4, [3, 3, 3, 3]), (5, [2, 3, 3, 2, 2])])
def test_a_havens_twelve_cards_are_dealt_from_the_bearer_and_added_to_hands(place, players, shares):
    t = table(place, players=players, bearer="sam", sam=hobbit("grey-hiding", shields=2))
    assert [len(features(t, name, place)) for name in list(HOBBITS)[:players]] == shares
    assert len([code for code in t.gone if CARDS[code].place == place]) == 12 - sum(shares)
    assert "grey-hiding" in t.sam.hand


@pytest.mark.ruling("knizia-07")
def test_an_eliminated_players_share_leaves_the_game():
    t = table("lothlorien", players=4, frodo=hobbit(shields=2), sam=hobbit(eliminated=True))
    assert hand_sizes(t) == [3, 0, 3, 3]
    assert len([code for code in t.gone if CARDS[code].place == "lothlorien"]) == 3


@pytest.mark.ruling("knizia-07")
def test_five_players_are_dealt_by_seat_even_if_one_is_empty():
    t = table("lothlorien", players=5, frodo=hobbit(shields=2), sam=hobbit(eliminated=True))
    assert hand_sizes(t) == [3, 0, 2, 2, 2]


@pytest.mark.ruling("knizia-05")
def test_the_council_goes_left_from_the_bearer_and_a_card_may_be_passed_on():
    t = table("rivendell", players=3, bearer="sam", sam=hobbit("grey-friendship"))
    for giver, taker in [("sam", "pippin"), ("pippin", "frodo"), ("frodo", "sam")]:
        assert (t.asked, t.offers) == (giver, set(getattr(t, giver).hand))
        t.choose(("grey-friendship", taker))
    assert (hand_sizes(t), t.sam.hand[-1]) == ([4, 5, 4], "grey-friendship")


def after_the_council(**hobbits):
    """Each passes on the same card, so that all keep what they had."""
    t = table("rivendell", **hobbits)
    card = t.frodo.hand[-1]
    return t.choose(*[card] * len(hobbits))


@pytest.mark.ruling("knizia-06")
def test_the_fellowship_is_paid_with_frodos_white_fighting_a_wild_and_a_friendship():
    t = after_the_council(frodo=hobbit("white-fighting"), sam=hobbit("grey-friendship"), pippin=hobbit("white-wild"))
    t.pay("white-fighting").pay("grey-friendship").pay("white-wild")
    assert (rollers(t), t.discard, t.place) == ([], ["white-fighting", "grey-friendship", "white-wild"], "moria")


@pytest.mark.ruling("knizia-06")
def test_who_refuses_the_fellowship_rolls_before_the_next_decides():
    t = after_the_council(frodo=hobbit("white-fighting"), sam=hobbit("grey-friendship"))
    t.rig("corruption-3", "corruption-1").refuse().proceed()
    assert (t.asked, corruptions(t)) == ("sam", [3, 0])
    assert corruptions(t.refuse().proceed()) == [3, 1]


@pytest.mark.ruling("knizia-08")
def test_each_may_recover_once_for_two_of_their_own_shields_from_the_bearer_on():
    t = table(
        "lothlorien",
        bearer="sam",
        frodo=hobbit("white-wild", shields=2, corruption=3),
        sam=hobbit("white-wild", shields=4, corruption=3),
        pippin=hobbit(shields=1, corruption=3),
    )
    assert (t.active, t.asked, t.offers) == ("sam", "sam", {"draw", "heal", "pass"})
    assert t.choose("heal").asked == "frodo"
    t.choose("draw")
    assert (shields(t), corruptions(t), draws(t)) == ([0, 2, 1], [3, 2, 3], [("frodo", 2)])


@pytest.mark.ruling("knizia-08", "knizia-09")
def test_galadriels_test_takes_a_wild_or_a_roll_in_turn():
    t = table("lothlorien", frodo=hobbit("white-wild", shields=2), sam=hobbit("white-wild", "white-hiding"))
    t.rig("corruption-2").decline().refuse().to("offer")
    assert (t.frodo.shields, t.frodo.corruption, t.asked) == (2, 2, "sam")
    assert "white-hiding" not in t.offers
    t.pay("white-wild")
    assert (rollers(t), t.discard, t.place) == (["frodo"], ["white-wild"], "helms-deep")
