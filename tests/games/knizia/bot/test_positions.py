"""Positions in which the right choice is plain."""

from tests.kit.knizia import hobbit, table
from westmarch.games.knizia import bot

POOR_HAND = ("grey-friendship",) * 3


def bots_play(t, until=lambda t: t.moment == "before-tile"):
    """Past the pause before this tile, and by default up to the next."""
    t.turn_tile()
    while t.result is None and not until(t):
        t.take(bot.choose(t.game.table(t.game.decision.seat), t.game.decision))
    return t


def test_it_takes_the_life_tokens_that_it_lacks():
    sam = hobbit("elven-cloak", *POOR_HAND, tokens=("sun",))
    t = table("shelobs-lair", sam=sam, active="sam", event=2, markers={"hiding": 1}, sauron=5, tiles=["fighting"])
    assert sorted(bots_play(t).sam.tokens) == ["heart", "ring", "sun"]


def test_it_draws_with_an_empty_hand():
    t = bots_play(table(frodo=hobbit(corruption=1), tiles=["hiding"]))
    assert len(t.frodo.hand) == 3  # with the Book


def test_the_bearer_heals_with_sauron_at_his_heels():
    t = bots_play(table(frodo=hobbit(*POOR_HAND, corruption=8), sauron=10, tiles=["travelling"]))
    assert t.frodo.corruption == 7


def test_it_races_when_the_next_event_loses_the_game():
    frodo = hobbit("gandalf", "elven-rope", *POOR_HAND, corruption=3)
    t = bots_play(table("mordor", frodo=frodo, event=5, markers={"travelling": 6}, tiles=["hiding"], ring_used=True))
    assert t.markers["travelling"] == 10


def test_the_bearer_puts_on_the_ring_to_escape_the_last_event():
    t = table("mordor", event=5, markers={"travelling": 10}, tiles=["sundial"], dice=["blank", "blank"])
    assert bots_play(t).result.winners


def test_it_calls_for_guidance_to_escape_the_last_event():
    t = table(
        "mordor",
        sam=hobbit(shields=5),
        event=5,
        markers={"travelling": 11},
        tiles=["sundial"],
        dice=["blank", "blank"],
        ring_used=True,
    )
    assert bots_play(t).result.winners


def test_it_saves_the_bearer_with_elessar():
    t = bots_play(table(frodo=hobbit(corruption=9), sam=hobbit("elessar"), sauron=10, tiles=["ring-bearer"]))
    assert (t.result, t.frodo.corruption, t.sam.hand) == (None, 9, [])


def test_it_keeps_mithril_for_worse_than_a_scratch():
    t = table(
        frodo=hobbit("mithril"), markers={"fighting": 6}, tiles=["fighting"], dice=["corruption-1"], ring_used=True
    )
    bots_play(t, until=lambda t: t.prompt == "move")
    assert (t.frodo.corruption, t.frodo.hand) == (1, ["mithril"])


def test_it_finds_a_wild_for_a_friend_at_the_faces_of_the_dead():
    frodo = hobbit("miruvor", "white-wild", *POOR_HAND, shields=3)
    t = bots_play(table("shelobs-lair", frodo=frodo, active="sam", event=1, tiles=["sundial"], ring_used=True))
    assert not t.sam.eliminated
    assert not t.frodo.eliminated


def test_equal_hands_share_a_groups_cost():
    hand = ("white-friendship", "white-friendship", "white-hiding", "white-hiding", "grey-fighting")
    t = table(sam=hobbit(*hand), pippin=hobbit(*hand), merry=hobbit(*hand), event=3, tiles=["sundial-cards"])
    bots_play(t)
    assert (t.event, len(t.sam.hand), len(t.pippin.hand), len(t.merry.hand)) == (3, 4, 4, 4)


def test_it_makes_up_what_a_partner_leaves_owing():
    sam = hobbit(*["white-fighting"] * 4, "grey-hiding", "grey-hiding")
    pippin = hobbit("grey-fighting", *["white-hiding"] * 6)
    t = table(sam=sam, pippin=pippin, event=4, tiles=["sundial"], ring_used=True)
    bots_play(t, until=lambda t: t.asked == "pippin")
    assert t.sam.hand.count("white-fighting") == 4
    t.pay("grey-fighting")
    while t.prompt == "offer":
        t.take(bot.choose(t.game.table(t.game.decision.seat), t.game.decision))
    assert (t.sauron, t.sam.hand) == (15, ["grey-hiding", "grey-hiding"])


def test_the_hobbit_furthest_from_sauron_volunteers():
    weary = hobbit(corruption=7)
    t = bots_play(table(frodo=weary, sam=weary, pippin=hobbit(), sauron=10, tiles=["sauron"]))
    assert (t.sauron, t.pippin.corruption) == (10, 2)
