"""Cards that are unique, and cards that cannot be duplicated."""

import pytest

from tests.kit.meccg import Party, table


def copies(t, name):
    return t.names(t.state.pieces).count(name)


@pytest.mark.parametrize(
    ("position", "allowed"),
    [
        ({}, True),
        ({"their_discard": ["Glamdring"]}, True),
        ({"their_hand": ["Glamdring"]}, True),
        ({"rivals": [Party("Gimli + Glamdring")]}, False),
        ({"their_removed": ["Glamdring"]}, False),
        ({"their_stored": ["Glamdring"]}, False),
    ],
)
@pytest.mark.ruling("meccg-rule-179")
def test_a_unique_card_is_not_played_while_a_copy_is_in_play_stored_or_eliminated(position, allowed):
    t = table(Party("Beorn", "Legolas", at="Barrow-downs"), phase="site", hand=["Glamdring"], **position)
    t.enter().fight("Beorn", rolls=[12]).until("site")
    assert t.can_play("Glamdring") == allowed


def test_a_unique_card_on_its_way_to_stand_guard_keeps_no_copy_from_being_played():
    t = table(Party("Beorn", to="Moria"), hazards=["Itangast Ahunt", "Itangast Ahunt"])
    t.state.seen[t.state.players[1].hand[0]] = 0b11
    assert t.do("guard", "Itangast Ahunt", hold=True).can_play("Itangast Ahunt")


@pytest.mark.ruling("meccg-rule-282")
def test_a_short_event_that_cannot_be_duplicated_waits_until_its_copy_has_no_effect():
    t = table(Party("Beorn", to="Barrow-downs"), hand=["Gates of Morning"], hazards=["Choking Shadows"] * 2)
    assert not t.play("Choking Shadows", hold=True).can_play("Choking Shadows")
    assert not t.resolve().can_play("Choking Shadows")
    assert t.play("Gates of Morning").can_play("Choking Shadows")


@pytest.mark.ruling("meccg-rule-283")
def test_copies_may_be_in_play_on_different_targets():
    t = table(Party("Beorn + Lure of Nature", "Legolas"), hazards=["Lure of Nature"])
    assert not t.can_play("Lure of Nature", on="Beorn")
    assert copies(t.play("Lure of Nature", on="Legolas"), "Lure of Nature") == 2


@pytest.mark.ruling("meccg-rule-283")
def test_a_copy_may_be_played_in_response_to_the_discard_of_the_first():
    t = table(Party("Beorn"), in_play=["Gates of Morning"], hand=["Gates of Morning"] * 2, hazards=["Twilight"])
    first = t["Gates of Morning"].id
    assert not t.can_play("Gates of Morning")
    t.play("Twilight", hold=True).play("Gates of Morning", hold=True)
    assert not t.can_play("Gates of Morning")
    assert (copies(t.resolve(), "Gates of Morning"), t.where(first)) == (1, "discard")


@pytest.mark.ruling("meccg-rule-283")
def test_no_copy_is_offered_once_the_discard_is_itself_about_to_be_cancelled():
    t = table(Party("Beorn"), in_play=["Gates of Morning"], hand=["Gates of Morning", "Twilight"], hazards=["Twilight"])
    t.until("movement", seat=1).play("Twilight", hold=True).play("Twilight", on="Twilight", hold=True)
    assert not t.can_play("Gates of Morning")


@pytest.mark.ruling("meccg-rule-283")
def test_a_copy_comes_to_nothing_if_the_discard_is_cancelled_before_it_resolves():
    t = table(Party("Beorn"), in_play=["Gates of Morning"], hand=["Gates of Morning", "Twilight"], hazards=["Twilight"])
    first = t["Gates of Morning"].id
    t.until("movement", seat=1).play("Twilight", hold=True).play("Gates of Morning", hold=True)
    t.play("Twilight", on="Twilight")
    assert (copies(t, "Gates of Morning"), t.where(first)) == (1, "play")


@pytest.mark.ruling("meccg-rule-283")
def test_a_copy_that_has_resolved_is_discarded_if_the_first_stays_after_all():
    t = table(Party("Annalena + Cram"), hand=["Marvels Told"], their_in_play=["Wake of War"], hazards=["Wake of War"])
    first = t["Wake of War"].id
    t.play("Marvels Told", hold=True).play("Wake of War", hold=True).use("Cram")
    assert (copies(t, "Wake of War"), t.where(first), t.pile("discard", 1)) == (1, "play", ["Wake of War"])
