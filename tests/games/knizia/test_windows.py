import pytest

from tests.games.knizia.scenes import (
    facing,
)
from tests.kit.knizia import hobbit, table

BETWEEN_STEPS = {"tile-turned", "turn", "turn-end"}
ANY_TIME = BETWEEN_STEPS | {"event", "before-paying", "peril", "rolled", "missing-tokens"}


def moments_offering(power, sam, **position):
    """Play two turns in which every kind of window opens. The first is Frodo's, and the second ends the board."""
    t = table(
        "shelobs-lair",
        markers={"fighting": 6},
        event=2,
        tiles=["sundial-cards", "fighting", "fighting"],
        dice=["corruption-1"],
        frodo=hobbit("bow", corruption=1),
        sam=sam,
        pippin=hobbit(corruption=13),
        **position,
    )
    moments = set()
    while t.place == "shelobs-lair":
        if power in t.offers and t.prompt != "offer":
            moments.add(t.moment or "turn")
        if t.prompt != "move":
            t.decline()
        else:
            t.choose("draw" if t.asked == "frodo" else "gimli")
    return moments


@pytest.mark.ruling("knizia-49", "knizia-58")
@pytest.mark.parametrize(
    ("card", "moments"),
    [
        ("athelas", {"missing-tokens"}),
        ("belt", {"before-roll"}),
        ("mithril", {"rolled"}),
        ("phial", {"before-tile"}),
        ("staff", {"tile-turned"}),
        ("elessar", ANY_TIME),
        ("lembas", ANY_TIME),
        ("miruvor", ANY_TIME),
    ],
)
def test_each_yellow_card_is_offered_at_its_moments_and_no_others(card, moments):
    assert moments_offering(card, hobbit(card, "gimli")) == moments


@pytest.mark.ruling("knizia-40", "knizia-42", "knizia-44", "knizia-58")
@pytest.mark.parametrize(
    ("card", "moments"),
    [
        ("foresight", {"before-tile"}),
        ("guidance", BETWEEN_STEPS),
        ("magic", {"event"}),
        ("healing", ANY_TIME),
        ("persistence", ANY_TIME),
    ],
)
def test_each_gandalf_card_is_offered_at_its_moments_and_no_others(card, moments):
    assert moments_offering("gandalf", hobbit("gimli", shields=5), gandalf=[card]) == moments


@pytest.mark.ruling("knizia-65")
@pytest.mark.parametrize("bearer", ["frodo", "sam"])
def test_the_ring_is_offered_between_the_steps_of_a_turn_and_never_within_one(bearer):
    assert moments_offering("the-ring", hobbit("gimli"), bearer=bearer, active="frodo") == BETWEEN_STEPS


def test_a_player_who_has_passed_is_asked_again_once_another_steps_in():
    t = facing("moria", 1, frodo=hobbit(corruption=1), sam=hobbit("elessar")).use("elessar", by="sam")
    assert (t.moment, t.asked) == ("tile-turned", "frodo")
