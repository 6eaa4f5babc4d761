import pytest

from tests.games.knizia.scenes import facing, rolling
from tests.kit.knizia import hobbit, table


def reasons(t):
    seat = t.game.decision.seat
    return {card.code: card.why_not for card in t.game.table(seat).hobbits[seat].hand}


def test_the_odds_of_a_sundial_count_the_tiles_left():
    t = table(tiles=["travelling", "sundial"])
    assert t.game.table(0).sundial_chance == pytest.approx(8 / 20)
    assert t.turn_tile().game.table(0).sundial_chance == pytest.approx(8 / 19)


def test_whoever_has_foreseen_the_tiles_knows_the_answer():
    t = table(tiles=["sundial", "sundial", "sundial"], frodo=hobbit(shields=5), sam=hobbit("phial"))
    t.use("gandalf", "frodo")
    assert [t.game.table(seat).sundial_chance for seat in (0, 1)] == [1, pytest.approx(8 / 20)]


@pytest.mark.parametrize(
    ("corruption", "cards", "fatal"),
    [(0, 2, [0, 0]), (0, 1, [1, 0]), (12, 2, [1, 0]), (13, 2, [2, 0]), (14, 0, [5, 5])],
)
def test_fatal_faces_follow_corruption_the_hand_and_sams_gift(corruption, cards, fatal):
    both = hobbit(*["white-wild"] * cards, corruption=corruption)
    t = table(frodo=both, sam=both)
    assert [each.fatal_faces for each in t.game.table(0).hobbits] == fatal


def test_each_card_that_cannot_be_played_says_why():
    t = table(tiles=["travelling"], frodo=hobbit("gimli", "legolas", "bow", "mithril", "elessar"))
    assert reasons(t)["gimli"] == "not-your-move"
    t.turn_tile().play("gimli").to("move")
    assert reasons(t) == {"legolas": "same-colour", "bow": None, "mithril": "wrong-moment", "elessar": "no-target"}


def test_a_card_that_is_no_use_towards_a_cost_says_so():
    t = facing("moria", 5, frodo=hobbit("gimli", "legolas"), sam=hobbit("aragorn", "bow")).to("offer")
    assert reasons(t) == {"gimli": None, "legolas": "no-help"}


def is_ominous(t):
    return t.game.table(t.game.decision.seat).ominous


def test_a_window_is_ominous_only_before_what_could_cost_a_hobbit():
    rescuer = hobbit("elessar", "lembas")
    assert is_ominous(rolling("sauron", frodo=hobbit(corruption=14), sam=rescuer).to("rolled"))
    assert not is_ominous(rolling("sauron", frodo=hobbit(corruption=3), sam=rescuer).to("rolled"))
    assert is_ominous(facing("shelobs-lair", 2, sam=rescuer).to("event"))
    assert not is_ominous(facing("shelobs-lair", 1, sam=rescuer).to("event"))


@pytest.mark.parametrize(
    ("shields", "expected"),
    [
        (4, {"gandalf": "few-shields", "persistence": "few-shields", "magic": "few-shields", "the-ring": None}),
        (5, {"gandalf": None, "persistence": "call-first", "magic": "wrong-moment", "the-ring": None}),
    ],
)
def test_gandalf_and_his_cards_say_why_they_are_not_offered(shields, expected):
    t = table(tiles=["travelling"], markers={"travelling": 6}, frodo=hobbit("gimli", shields=shields))
    t.turn_tile().to("move")
    assert {power: t.game.table(0).why_not.get(power) for power in expected} == expected
