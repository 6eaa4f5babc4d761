"""Hazards that turn a company back, tap its site, or change its road."""

import pytest

from tests.kit.meccg import Party, invent, table

NIGHT = ["Doors of Night"]
MINION = invent("Tramp of the Wastes", "character", alignment="minion", races=("Man",), mind=3, prowess=5, body=8)


def journey(*characters, at="Lórien", to="Moria", **piles):
    return table(Party(*characters, at=at, to=to), **piles)


def site_of(t, name):
    return t.names([t.company(name).site])[0]


def test_snowstorm_needs_the_night_and_turns_back_even_a_ranger():
    assert not journey("Beretar", hazards=["Snowstorm"]).can_play("Snowstorm")
    t = journey("Beretar", hazards=["Snowstorm"], their_in_play=NIGHT).play("Snowstorm").until("gate")
    assert (site_of(t, "Beretar"), t.where("Moria")) == ("Lórien", "sites")


def test_snowstorm_spares_a_path_without_wilderness():
    t = journey("Gimli", at="Grey Havens", to="Himring", their_in_play=["Snowstorm"]).until("gate")
    assert site_of(t, "Gimli") == "Himring"


def test_goldberry_keeps_her_company_on_its_way():
    t = journey("Gimli + Goldberry", their_in_play=["Snowstorm"]).use("Goldberry").until("gate")
    assert (site_of(t, "Gimli"), t.where("Snowstorm")) == ("Moria", "play")


@pytest.mark.parametrize(
    ("hazard", "who", "to", "arrives"),
    [
        ("Long Winter", "Gimli", "Moria", False),
        ("Long Winter", "Beretar", "Moria", True),
        ("Long Winter", "Gimli", "Dunharrow", True),
        ("Foul Fumes", "Gimli", "Dead Marshes", False),
        ("Foul Fumes", "Gimli", "Dol Guldur", False),
        ("Foul Fumes", "Beretar", "Dead Marshes", True),
        ("Foul Fumes", "Gimli", "Moria", True),
    ],
)
def test_a_ranger_finds_a_way_through(hazard, who, to, arrives):
    t = journey(who, to=to, hazards=[hazard] * 2).play(hazard)
    assert not t.can_play(hazard)
    t.until("gate")
    assert (site_of(t, who), t[site_of(t, who)].status) == (to if arrives else "Lórien", "untapped")


@pytest.mark.ruling("meccg-card-137")
def test_long_winter_by_night_taps_the_remote_sites_of_both_players():
    rivals = [Party("Gimli", at="Ruined Signal Tower"), Party("Balin", at="Dunharrow")]
    t = journey("Beretar", rivals=rivals, hazards=["Long Winter"], their_in_play=NIGHT).play("Long Winter")
    statuses = [t[site].status for site in ("Moria", "Ruined Signal Tower", "Dunharrow", "Lórien")]
    assert statuses == ["tapped", "tapped", "untapped", "untapped"]


def test_goldberry_does_not_keep_the_site_from_tapping():
    t = journey("Gimli + Goldberry", their_in_play=["Long Winter", *NIGHT])
    t.take(t.options()[0]).use("Goldberry").until("gate")
    assert (site_of(t, "Gimli"), t["Moria"].status) == ("Moria", "tapped")


def test_long_winter_taps_when_night_falls():
    t = journey("Beretar", hazards=NIGHT, their_in_play=["Long Winter"])
    assert t["Moria"].status == "untapped"
    assert t.play("Doors of Night")["Moria"].status == "tapped"


@pytest.mark.ruling("meccg-card-269")
def test_foul_fumes_tap_a_site_as_it_is_revealed_and_not_again():
    t = journey("Beretar", to="Dead Marshes", their_in_play=[*NIGHT, "Foul Fumes"]).resolve()
    assert t["Dead Marshes"].status == "tapped"
    t["Dead Marshes"].status = "untapped"
    assert t.until("gate")["Dead Marshes"].status == "untapped"


@pytest.mark.ruling("meccg-rule-263", "meccg-rule-264")
def test_foul_fumes_are_nothing_to_a_ringwraith_player():
    road = {"at": "Minas Morgul", "to": "Dead Marshes"}
    assert not journey(MINION, **road, hazards=["Foul Fumes"]).can_play("Foul Fumes")
    t = journey(MINION, **road, in_play=[*NIGHT, "Foul Fumes"]).until("gate")
    assert (site_of(t, MINION), t["Dead Marshes"].status) == ("Dead Marshes", "untapped")


@pytest.mark.parametrize(("place", "wildernesses"), [(0, 2), (1, 3)])
def test_withered_lands_make_two_wildernesses_of_a_region(place, wildernesses):
    hazards = ["Withered Lands", "Dire Wolves", "Rain-drake"]
    assert not journey("Gimli", to="Dunharrow", hazards=hazards).can_play("Withered Lands")
    t = journey("Gimli", to="Dunharrow", hazards=hazards, their_in_play=NIGHT)
    assert not t.can_play("Dire Wolves")
    t.play("Withered Lands", choice=t.company("Gimli").path[place][0])
    assert (t.can_play("Dire Wolves"), t.can_play("Rain-drake")) == (True, wildernesses == 3)


def test_withered_lands_leave_a_free_domain_and_a_sea_alone():
    t = journey("Gimli", at="Grey Havens", to="Himring", hazards=["Withered Lands"], their_in_play=NIGHT)
    assert not t.can_play("Withered Lands")


@pytest.mark.parametrize(
    ("site", "night", "taps"), [("Dol Guldur", [], True), ("Dead Marshes", [], False), ("Dead Marshes", NIGHT, True)]
)
def test_stench_of_mordor_taps_someone_before_the_site_is_entered(site, night, taps):
    t = table(Party("Gimli", "Balin", "Dori:tapped", at=site), phase="site", their_in_play=["Stench of Mordor", *night])
    if taps:
        assert not t.offered("choose", "Dori")
        t.choose("Balin")
    assert (t.moment, t["Balin"].status == "tapped", t["Gimli"].status) == ("gate", taps, "untapped")


def test_stench_of_mordor_goes_when_a_deck_runs_out():
    piles = {"exact_decks": True, "deck": ["Wargs"], "discard": ["Wargs"] * 9, "their_deck": ["Wargs"] * 9}
    t = table(Party("Gimli"), phase="end-of-turn", their_in_play=["Stench of Mordor"], **piles).until("untap")
    assert t.where("Stench of Mordor") == "discard"


OVER_THE_PASS = ["Wold & Foothills", "Redhorn Gate", "Hollin"]


@pytest.mark.ruling("meccg-card-062")
@pytest.mark.parametrize(
    ("at", "to", "route", "playable"),
    [
        ("Lórien", "Ost-in-Edhil", OVER_THE_PASS, True),
        ("Moria", "Lórien", ["Redhorn Gate", "Wold & Foothills"], True),
        ("Moria", "Lórien", None, False),
        ("Lórien", "Moria", ["Wold & Foothills", "Redhorn Gate"], False),
    ],
)
def test_caradhras_waits_for_those_who_cross_by_regions(at, to, route, playable):
    t = journey("Gimli", at=at, to=to, route=route, hazards=["Cruel Caradhras"])
    assert t.can_play("Cruel Caradhras") == playable


def test_caradhras_strikes_everyone_and_is_no_attack():
    t = journey(
        "Gimli", "Sam Gamgee", to="Ost-in-Edhil", route=OVER_THE_PASS, hazards=["Cruel Caradhras"], hand=["Concealment"]
    )
    t.play("Cruel Caradhras")
    assert (t.prompt, t.attack[1]) == ("strike-order", 8)
    t.fight("Gimli", "Sam Gamgee", rolls=[12, 2, t.stat("body", "Sam Gamgee")])
    assert (t["Gimli"].status, t.where("Sam Gamgee"), t.company("Gimli").faced) == ("tapped", "removed", ())
    assert not t.state.lasting
