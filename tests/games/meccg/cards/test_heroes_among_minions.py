"""Hero cards beside the other side's items, and in combat between companies."""

import pytest

from tests.kit.meccg import Party, table
from tests.kit.meccg.clashes import clash

MINION_ORTHANC = "LE-136"


def on_offer(t):
    return set(t.names([option.card for option in t.options()]))


@pytest.mark.parametrize(
    ("character", "event", "foreign"),
    [("Háma", "Smoke Rings", "High Helm"), ("Gorbag", "Weigh All Things to a Nicety", "Glamdring")],
)
def test_an_event_shuffles_in_no_item_of_the_other_side(character, event, foreign):
    party = Party(character, at="Moria")
    assert not table(party, phase="organization", hand=[event], discard=[foreign]).can_play(event)
    assert table(party, phase="organization", hand=[event], discard=[event]).can_play(event)


def test_vilya_recovers_no_minion_item():
    own = {"Cram", "Muster", "Orcrist", "Dodge"}
    t = table(Party("Elrond"), phase="organization", hand=["Vilya"], discard=["High Helm", *sorted(own)])
    assert on_offer(t.play("Vilya").do("accept")) == own


@pytest.mark.ruling("meccg-rule-273")
def test_the_stone_of_orthanc_recovers_no_item_of_the_other_side():
    t = table(Party("Saruman + Palantír of Orthanc"), phase="organization", discard=["High Helm", "Cram", "Wargs"])
    assert on_offer(t.use("Saruman").use("Palantír of Orthanc")) == {"Cram", "Wargs"}


def test_saruman_does_not_tap_for_a_minion_palantir():
    assert not table(Party(f"Saruman + {MINION_ORTHANC}"), phase="organization", discard=["Cram"]).can_use("Saruman")


def test_an_attacking_company_of_orcs_can_be_flattered():
    t = clash(["Gorbag"], ["Elrond"], their_hand=["Flatter a Foe"]).play("Flatter a Foe").roll(12)
    assert (t.state.attack, t["Elrond"].status, t["Gorbag"].status) == (None, "untapped", "untapped")


@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_a_duel_ends_when_the_ring_takes_a_lone_fighter(side):
    ours, theirs = ["Háma + The One Ring"], ["Gorbag"]
    t = clash(ours, theirs).until("striking") if side == "attacker" else clash(theirs, ours).until("strike")
    t.use("The One Ring").roll(2).until("end-of-turn")
    assert (t.where("Háma"), t["Gorbag"].status, len(t.state.companies)) == ("removed", "untapped", 1)
