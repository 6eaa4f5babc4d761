import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules.sites import automatic_attacks, site_type
from westmarch.games.meccg.vocabulary import alter, static

SECRET = "That Ain't No Secret"
RUMOUR = "That's Been Heard Before Tonight"
QUESTIONER = "To Satisfy the Questioner"
BURNING = "Burning Rick, Cot, and Tree"
HOLD = "Hold Rebuilt and Repaired"
FORGING = "Secrets of Their Forging"


UNOPPOSED = invent(
    "Sleeping Sentries",
    "hazard",
    "permanent-event",
    static(alter("automatic-attacks", lambda s, use, site, attacks: (), rank=3), en="None.", fr="Rien."),
)


def inside(site, *characters, **piles):
    return table(Party(*characters, at=site), phase="site", luck=12, their_in_play=[UNOPPOSED], **piles).enter()


@pytest.mark.parametrize(
    ("card", "site", "site_status", "wrong_site"),
    [
        (SECRET, "Bree", "untapped", "Dale"),
        (RUMOUR, "Bree", "untapped", "Weathertop"),
        (QUESTIONER, "Edoras", "tapped", "Bree"),
    ],
)
def test_a_report_is_gathered_and_is_worth_nothing_yet(card, site, site_status, wrong_site):
    t = inside(site, "Dôgrib", hand=[card]).play(card)
    assert (t[card].host, t["Dôgrib"].status, t[site].status) == (t["Dôgrib"].id, "tapped", site_status)
    assert t.view().players[0].score.points["misc"] == 0
    assert not inside(wrong_site, "Dôgrib", hand=[card]).can_play(card)


def test_an_overt_company_hears_no_rumour_and_a_tapped_site_answers_no_question():
    assert not inside("Bree", "Lagduf", hand=[RUMOUR]).can_play(RUMOUR)
    assert not inside("Edoras:tapped", "Dôgrib", hand=[QUESTIONER]).can_play(QUESTIONER)


@pytest.mark.parametrize(
    ("card", "status", "points"), [(SECRET, "untapped", 1), (RUMOUR, "tapped", 2), (QUESTIONER, "tapped", 3)]
)
def test_a_report_is_stored_at_a_darkhaven(card, status, points):
    t = table(Party(f"Dôgrib:tapped + {card}", at="Dol Guldur"), phase="untap").until("organization")
    assert t["Dôgrib"].status == status
    assert t.do("store", card).view().players[0].score.points["misc"] == points
    assert not table(Party(f"Dôgrib + {card}", at="Bree"), phase="organization").offered("store", card)


RAIDERS = ("Dôgrib", "Ostisen", "Odoacer", "Luitprand", "Jerrek", "Perchen")


def test_burning_scores_costs_the_local_factions_and_is_done_once_at_a_site():
    t = inside("Raider-hold:tapped", *RAIDERS, hand=[BURNING] * 2, in_play=["Balchoth", "Haradrim"]).play(BURNING)
    assert t.attack == (4, 7, None)
    assert t.fight(*RAIDERS[:4]).attack == (1, 9, None)
    t.fight("Jerrek").choose("Perchen")
    assert (t["Perchen"].status, t.where("Balchoth"), t.where("Haradrim")) == ("tapped", "discard", "play")
    assert (t.view().players[0].score.points["misc"], t.can_play(BURNING)) == (2, False)


def test_burning_is_lost_with_nobody_untapped():
    t = inside("Raider-hold:tapped", "Jerrek", hand=[BURNING]).play(BURNING).fight("Jerrek").fight("Jerrek")
    assert t.where(BURNING) == "discard"
    assert not inside("Raider-hold", "Jerrek", hand=[BURNING]).can_play(BURNING)


@pytest.mark.ruling("meccg-card-124")
def test_a_rebuilt_hold_is_a_shadow_hold_that_only_detains():
    assert not table(Party("Jerrek", at="Ettenmoors"), phase="organization", hand=[HOLD]).can_play(HOLD)
    assert not inside("Zarak Dûm", "Jerrek", hand=[HOLD]).can_play(HOLD)
    t = table(Party("Jerrek", at="Ettenmoors"), phase="site", luck=12, hand=[HOLD])
    t.enter().fight("Jerrek").fight("Jerrek").play(HOLD)
    site = t["Ettenmoors"].id
    assert site_type(t.state, site) == "shadow-hold"
    assert [foe.detainment for foe in automatic_attacks(t.state, site)] == [True, True]


@pytest.mark.ruling("meccg-rule-313")
def test_a_hero_event_leaves_the_minion_site_alone():
    t = table(
        Party("Beretar", at="Minas Tirith"), rivals=[Party("Jerrek", at="Minas Tirith")], in_play=["The White Tree"]
    )
    kinds = [site_type(t.state, t.company(name).site, "healing") for name in ("Beretar", "Jerrek")]
    assert kinds == ["haven", "free-hold"]


@pytest.mark.ruling("meccg-rule-313")
def test_a_hero_event_takes_no_attack_from_a_minion_site():
    t = table(Party("Jerrek", at="Ettenmoors"), phase="site", luck=12, their_in_play=["Forewarned Is Forearmed"])
    assert t.enter().fight("Jerrek").attack == (2, 8, None)


def test_secrets_of_their_forging_picks_a_ring_without_a_roll():
    rings = ["Dwarven Ring of Thrár's Tribe", "Minor Ring", "Lesser Ring"]
    t = inside("Bree", "Layos", "Jerrek + The Least of Gold Rings", hand=[FORGING, *rings]).play(FORGING)
    assert [bool(t.offered("choose", ring)) for ring in rings] == [True, True, False]
    t.choose(rings[0])
    assert (t[rings[0]].host, t.where("The Least of Gold Rings")) == (t["Jerrek"].id, "discard")
    assert (t["Layos"].status, t["Bree"].status) == ("tapped", "tapped")


@pytest.mark.parametrize(
    ("site", "bearer"),
    [
        ("Bree:tapped", "Layos + Gleaming Gold Ring"),
        ("Dale", "Layos + Gleaming Gold Ring"),
        ("Bree", "Jerrek + Gleaming Gold Ring"),
        ("Bree", "Layos + Precious Gold Ring"),
    ],
)
def test_what_secrets_of_their_forging_needs(site, bearer):
    assert not inside(site, bearer, hand=[FORGING]).can_play(FORGING)
