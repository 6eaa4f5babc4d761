import pytest

from tests.kit.meccg import Party, table
from westmarch.kernel.records import NOTHING, PASS

# They leave their player no general influence.
PROUD = Party("Elrond", "Thranduil", "Dori", at="Lórien")


def meeting(envoys, *theirs, at="Bree", others=(PROUD,), **rest):
    rivals = [*others, *([Party(*theirs, at=at)] if theirs else [])]
    return table(Party(*envoys, at=at), rivals=rivals, phase="site", **rest)


def targets(t):
    return set(t.names([option.targets[1] for option in t.offered("influence")]))


def margin(t):
    line = t.logged("influence-check")[-1]
    return line["result"] - line["against"]


@pytest.mark.ruling("meccg-rule-086")
def test_a_wizard_and_what_he_controls_are_beyond_influence():
    theirs = ("Gandalf + Glamdring + Noble Hound", "Háma > Gandalf + Cram", "Gimli + Orcrist + Noble Steed")
    t = meeting(["Beorn"], *theirs, hand=["Glamdring", "Cram"]).enter()
    assert targets(t) == {"Cram", "Gimli", "Noble Steed"}


@pytest.mark.ruling("meccg-rule-087")
def test_the_company_must_have_entered_the_site():
    t = meeting(["Beorn"], "Gimli")
    assert (t.moment, targets(t)) == ("gate", set())
    assert targets(t.enter()) == {"Gimli"}


@pytest.mark.parametrize(("turn", "found"), [(1, set()), (2, set()), (3, {"Gimli"})])
def test_there_is_no_attempt_on_a_players_first_turn(turn, found):
    assert targets(meeting(["Beorn"], "Gimli", turn=turn).enter()) == found


def test_the_envoy_is_untapped_and_is_no_wizard_just_played():
    t = table(Party("Beorn", "Háma:tapped"), rivals=[Party("Gimli")], phase="organization", hand=["Gandalf"])
    t.do("recruit", "Gandalf", on="Beorn").enter()
    assert t.names([option.card for option in t.offered("influence")]) == ["Beorn"]


@pytest.mark.ruling("meccg-rule-090")
def test_there_is_one_attempt_a_turn_among_all_companies():
    t = meeting(["Beorn", "Háma"], "Gimli")
    t.enter().do("influence", "Beorn").roll(7, 7)
    assert (t["Beorn"].status, t.moment, targets(t)) == ("tapped", "site", set())
    t = table(Party("Beorn", at="Bree"), Party("Háma"), rivals=[Party("Gimli", at="Bree"), Party("Óin")], phase="site")
    t.enter().do("influence", "Beorn").roll(7, 7)
    assert targets(t.enter()) == set()


@pytest.mark.parametrize(("roll", "fate"), [(7, "play"), (8, "discard")])
def test_a_character_leaves_when_the_roll_and_free_influence_beat_his_mind_and_his_players_roll(roll, fate):
    t = meeting(["Théoden", "Forlong > Théoden"], "Gimli + Cram", "Háma > Gimli").enter()
    t.do("influence", "Théoden", on="Gimli").roll(3, roll)
    assert (t.where("Gimli"), t.where("Cram"), t.where("Háma")) == (fate, fate, "play")


@pytest.mark.parametrize(
    ("target", "expected"), [("Théoden", -17), ("Forlong", -14), ("Noble Hound", -14), ("Glamdring", -19)]
)
def test_unused_general_influence_and_the_keepers_free_influence_resist(target, expected):
    theirs = ("Théoden + Noble Hound + Glamdring", "Forlong > Théoden")
    t = meeting(["Beorn"], *theirs, others=(), hand=["Glamdring"]).enter()
    assert margin(t.do("influence", on=target).roll(7, 8)) == expected


@pytest.mark.ruling("meccg-rule-089", "meccg-rule-305")
def test_an_item_is_won_only_by_showing_its_double_and_the_site_stays_untapped():
    t = meeting(["Beorn"], "Háma + Glamdring + Orcrist", hand=["Glamdring"]).enter()
    assert targets(t) == {"Háma", "Glamdring"}
    t.do("influence", on="Glamdring", via="Glamdring")
    assert [t.state.seen[card] for card in t.state.declared] == [3]
    t.roll(7, 8).do("recruit")
    assert (t["Glamdring"].host, t.pile("discard", 1), t["Bree"].status) == (t["Beorn"].id, ["Glamdring"], "untapped")


def test_an_item_under_a_permanent_event_cannot_be_won():
    t = table(
        Party("Balin + Palantír of Orthanc"),
        rivals=[Party("Beorn")],
        phase="end-of-turn",
        hand=["Align Palantír"],
        their_hand=["Palantír of Orthanc"],
    )
    t.until("end-of-turn").play("Align Palantír")
    assert targets(t.enter()) == {"Balin"}


@pytest.mark.ruling("meccg-rule-089")
def test_a_faction_is_won_at_its_site_and_showing_its_double_takes_away_its_number():
    position = {"their_in_play": ["Rangers of the North", "Beornings"], "hand": ["Rangers of the North"]}
    t = meeting(["Beretar"], **position).enter()
    assert targets(t) == {"Rangers of the North"}
    assert margin(t.do("influence", via=NOTHING).roll(7, 7)) == -5
    t = meeting(["Beretar"], **position).enter().do("influence", via="Rangers of the North").roll(7, 7).do("recruit")
    assert (margin(t), t["Rangers of the North"].owner, t["Bree"].status) == (4, 0, "untapped")


@pytest.mark.ruling("meccg-rule-088")
def test_a_hobbit_is_won_and_played_far_from_bag_end():
    t = meeting(["Beorn"], "Sam Gamgee", hand=["Sam Gamgee"]).enter()
    t.do("influence", via="Sam Gamgee").roll(7, 7).do("recruit")
    assert (t["Sam Gamgee"].owner, t.company("Sam Gamgee")) == (0, t.company("Beorn"))


def test_a_double_that_nobody_could_control_stays_in_hand():
    t = meeting(["Beorn", "Glorfindel II"], "Gimli", hand=["Gimli"]).enter()
    t.do("influence", "Beorn", via="Gimli").roll(7, 7)
    assert (t.moment, t.pile("hand"), t.pile("discard", 1)) == ("site", ["Gimli"], ["Gimli"])


def test_the_double_need_not_be_played_and_is_discarded_on_a_failure():
    t = meeting(["Beorn"], "Gimli", hand=["Gimli"]).enter().do("influence", via="Gimli").roll(7, 7)
    assert t.take(PASS).pile("hand") == ["Gimli"]
    t = meeting(["Beorn"], "Gimli", hand=["Gimli"]).enter().do("influence", via="Gimli").roll(9, 7)
    assert (t.pile("discard"), t["Gimli"].owner) == (["Gimli"], 1)
