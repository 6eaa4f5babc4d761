import pytest

from tests.games.knizia.scenes import (
    draws,
    ending,
    facing,
    hand_sizes,
    rollers,
    shields,
)
from tests.kit.knizia import hobbit

TOKEN_EVENTS = pytest.mark.parametrize(("event", "token", "other"), [(3, "heart", "sun"), (4, "sun", "heart")])
TWO = ("grey-hiding", "grey-fighting")


@pytest.mark.ruling("knizia-28")
def test_each_may_once_pay_three_of_their_own_shields_to_draw_or_step_back():
    t = facing(
        "mordor",
        1,
        active="sam",
        frodo=hobbit(shields=3),
        sam=hobbit(shields=6, corruption=2),
        pippin=hobbit(shields=2),
    )
    assert t.to("rest").asked == "sam"
    t.choose("heal", "draw")
    assert (shields(t), t.sam.corruption, draws(t), t.moment) == ([0, 3, 2], 1, [("frodo", 2)], "before-tile")


@pytest.mark.ruling("knizia-28")
def test_sams_rescue_may_be_declined():
    t = facing("mordor", 1, frodo=hobbit(shields=3)).to("rest").decline()
    assert (shields(t), draws(t), t.sauron) == ([3, 0], [], 15)


@pytest.mark.ruling("knizia-29")
def test_eowyn_is_discarded_and_all_draw():
    t = facing("mordor", 2, active="sam", frodo=hobbit("eowyn", "aragorn")).to("offer")
    assert t.offers == {"eowyn", "pass"}
    t.pay("eowyn")
    assert (t.discard, draws(t), rollers(t)) == (["eowyn"], [("sam", 1), ("frodo", 1)], [])


@pytest.mark.ruling("knizia-29")
def test_no_wild_replaces_eowyn():
    t = facing("mordor", 2, active="sam", frodo=hobbit("aragorn", "gollum", shields=5), dice=["blank"] * 2).proceed()
    assert (rollers(t), draws(t)) == (["sam", "frodo"], [])


@pytest.mark.ruling("knizia-29")
def test_eowyn_may_be_kept():
    t = facing("mordor", 2, sam=hobbit("eowyn"), dice=["blank"] * 2).refuse().proceed()
    assert (rollers(t), t.sam.hand) == (["frodo", "sam"], ["eowyn"])


@pytest.mark.ruling("knizia-30", "knizia-31", "knizia-36")
@TOKEN_EVENTS
def test_without_the_token_even_sam_rolls_and_discards_two_before_the_next_decides(event, token, other):
    t = facing(
        "mordor",
        event,
        active="sam",
        frodo=hobbit(tokens=[token, token]),
        sam=hobbit(*TWO, "bow", tokens=[other]),
        dice=["corruption-1"],
    )
    assert (t.to("offer").asked, t.sam.corruption) == ("sam", 1)
    t.pay(*TWO).pay(token)
    assert (t.sam.hand, t.sam.tokens, t.frodo.tokens, rollers(t)) == (["bow"], (other,), (token,), ["sam"])


@pytest.mark.ruling("knizia-30", "knizia-31")
@TOKEN_EVENTS
def test_the_token_may_be_kept_at_the_same_price(event, token, other):
    t = facing("mordor", event, frodo=hobbit(*TWO, tokens=[token]), sam=hobbit(tokens=[token]), dice=["blank"])
    t.refuse().pay(*TWO).pay(token)
    assert (t.frodo.hand, t.frodo.tokens, rollers(t)) == ([], (token,), ["frodo"])


@pytest.mark.ruling("knizia-30", "knizia-31", "knizia-71")
@TOKEN_EVENTS
def test_fewer_than_two_cards_to_discard_eliminates(event, token, other):
    t = facing("mordor", event, frodo=hobbit(tokens=[token]), sam=hobbit("bow"), dice=["blank"]).pay(token).proceed()
    assert t.sam.eliminated


@pytest.mark.ruling("knizia-30", "knizia-31", "knizia-50")
@TOKEN_EVENTS
def test_athelas_spares_one_player_both_the_roll_and_the_discard(event, token, other):
    t = facing("mordor", event, frodo=hobbit(*TWO), sam=hobbit("athelas", *TWO, "bow"), dice=["blank"])
    t.to("missing-tokens").use("athelas").pay(*TWO)
    assert (rollers(t), hand_sizes(t)) == (["sam"], [2, 1])


@pytest.mark.ruling("knizia-50")
def test_athelas_is_not_for_a_player_who_holds_the_token():
    t = facing("mordor", 3, frodo=hobbit("athelas", *TWO, tokens=["heart"]), dice=["blank"]).refuse()
    assert (t.prompt, rollers(t)) == ("offer", ["frodo"])


@pytest.mark.ruling("knizia-32", "knizia-49")
def test_any_seven_cards_break_the_encirclement_and_each_counts_once():
    frodos, sams = ["aragorn", "staff", *TWO], ["gimli", "bow", "boat"]
    t = facing("mordor", 5, frodo=hobbit(*frodos), sam=hobbit(*sams)).pay(*frodos).pay(*sams)
    assert (t.sauron, hand_sizes(t)) == (15, [0, 0])


@pytest.mark.ruling("knizia-32", "knizia-40", "knizia-42")
def test_six_cards_do_not_and_no_gandalf_card_is_the_seventh():
    t = facing("mordor", 5, frodo=hobbit("aragorn", "staff", *TWO, shields=5), sam=hobbit("gimli", "bow")).proceed()
    assert (t.sauron, hand_sizes(t), t.frodo.shields) == (12, [4, 2], 5)


@pytest.mark.ruling("knizia-33", "knizia-72", "knizia-74")
def test_the_last_event_loses_the_game_on_the_main_tracks_score():
    t = facing("mordor", 6, markers={"travelling": 8}, sam=hobbit(shields=4)).proceed()
    assert (ending(t), t.result.winners) == (("defeat-ring", 55), ())


@pytest.mark.ruling("knizia-33", "knizia-44")
def test_magic_cannot_stop_the_last_event():
    t = facing("mordor", 6, frodo=hobbit(shields=5), gandalf=["magic"])
    while t.result is None:
        assert "gandalf" not in t.offers
        t.decline()
    assert ending(t) == ("defeat-ring", 50)


@pytest.mark.ruling("knizia-33", "knizia-42", "knizia-65")
def test_the_ring_and_guidance_together_outrun_the_last_event():
    t = facing("mordor", 6, markers={"travelling": 7}, sam=hobbit(shields=5), dice=["blank"] * 3)
    t.use("the-ring", "travelling").use("gandalf", "guidance", "travelling").proceed()
    assert (ending(t)[0], t.logged("event")) == ("victory", [])
