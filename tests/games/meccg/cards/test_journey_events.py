import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.rules.faces import changing
from westmarch.games.meccg.rules.grouping import send_back
from westmarch.games.meccg.rules.status import tap_site
from westmarch.games.meccg.vocabulary import among, cause, event, moving, the_characters, the_company, the_site

WORDS = {"en": "For a test.", "fr": "Pour un test."}
SHIP, ROAD, BUTTERFLIES, PROMPTINGS = "Great Ship", "Great-road", "Hundreds of Butterflies", "Promptings of Wisdom"
BLIZZARD = invent(
    "A Blizzard in the Pass",
    "hazard",
    "short-event",
    event(
        "hazard",
        targets=among(the_company, moving),
        sends_back=the_characters,
        do=changing(lambda s, use: send_back(s, s.companies[use.target], cause(use))),
        **WORDS,
    ),
)
LOOTERS = invent(
    "Looters Came First",
    "hazard",
    "short-event",
    event("hazard", targets=the_site, do=changing(lambda s, use: tap_site(s, use.target, by_hazard=True)), **WORDS),
)


def at_the_end_of_organization(*parties, **position):
    return table(*parties, phase="organization", **position).until("organization-end")


def where_is(t, name):
    return t.names([t.company(name).site])[0]


def sailing(*others, crew=("Dori", "Beorn", "Gimli"), to="Himring", **position):
    t = at_the_end_of_organization(Party(*crew, at="Grey Havens", to=to), *others, hand=[SHIP], **position)
    return t.play(SHIP, by="Dori")


@pytest.mark.ruling("meccg-card-110")
@pytest.mark.parametrize(
    ("party", "playable"),
    [
        (Party("Beorn", at="Grey Havens", to="Himring"), True),
        (Party("Beorn", at="Grey Havens", to="Edhellond"), True),
        (Party("Beorn:tapped", at="Grey Havens", to="Himring"), False),
        (Party("Beorn", at="Grey Havens"), False),
        (Party("Beorn", at="Lórien", to="Moria"), False),
    ],
)
def test_great_ship_taps_a_character_of_a_company_that_can_go_by_sea_as_organization_ends(party, playable):
    t = table(party, phase="organization", hand=[SHIP])
    assert not t.can_play(SHIP)
    assert t.until("organization-end").can_play(SHIP) == playable


@pytest.mark.ruling("meccg-card-110")
@pytest.mark.parametrize("hazard", ["Marsh-drake", "Foolish Words", "Lost in Free-domains"])
def test_anyone_aboard_taps_to_cancel_a_creature_or_an_event_aimed_at_the_company(hazard):
    t = sailing(hazards=[hazard]).until("movement").play(hazard, hold=True)
    assert (t["Dori"].status, t.can_use(SHIP, by="Dori")) == ("tapped", False)
    t.use(SHIP, by="Gimli")
    assert (t.where(hazard), t["Gimli"].status, t.logged("attacks")) == ("discard", "tapped", [])
    assert t.until("gate").offered("enter")


@pytest.mark.ruling("meccg-card-110")
def test_great_ship_discards_a_hazard_that_lies_on_one_of_the_crew_but_no_resource():
    t = sailing(crew=("Dori", "Beorn + Foolish Words + Cram")).until("movement")
    assert not t.can_use(SHIP, on="Cram")
    assert t.use(SHIP, on="Foolish Words").where("Foolish Words") == "discard"


@pytest.mark.parametrize("hazard", ["Doors of Night", "River"])
def test_great_ship_does_not_cancel_a_hazard_aimed_elsewhere(hazard):
    assert not sailing(hazards=[hazard]).until("movement").play(hazard, hold=True).can_use(SHIP)


def test_great_ship_does_nothing_against_a_dragon_ahunt_or_an_automatic_attack():
    t = sailing(hazards=["Eärcaraxë Ahunt", "Doors of Night"], crew=("Dori", "Beorn", "Gimli", "Háma"), luck=12)
    assert not t.until("movement").play("Doors of Night").play("Eärcaraxë Ahunt").can_use(SHIP)
    assert not t.fight("Dori", "Beorn", "Gimli").enter().can_use(SHIP)


@pytest.mark.ruling("meccg-card-110")
def test_great_ship_lasts_into_the_site_phase_and_cancels_a_creature_from_on_guard():
    t = sailing(hazards=["Cave-drake"]).until("movement").do("guard", "Cave-drake").enter().do("reveal")
    t.fight("Beorn", rolls=[12]).use(SHIP, by="Gimli").until("site")
    assert (t.where("Cave-drake"), len(t.logged("strike"))) == ("discard", 1)


def test_great_ship_cancels_every_attack_of_a_creature():
    party = Party("Dori", "Beorn", at="Isle of the Ulond", to="Lond Galen")
    route = ["Andrast Coast", "Bay of Belfalas", "Anfalas"]
    t = at_the_end_of_organization(party, hand=[SHIP], hazards=["Slayer"], route=route)
    t.play(SHIP, by="Dori").until("movement").play("Slayer").use(SHIP)
    assert (t.state.attack, t.where("Slayer"), t.logged("strike")) == (None, "discard", [])


def test_great_ship_does_nothing_if_the_company_takes_two_regions_of_land_in_a_row():
    route = ["Lindon", "Arthedain", "Cardolan", "Eriadoran Coast"]
    t = sailing(to="Isles of the Dead that Live", route=route, hazards=["Marsh-drake"])
    assert not t.until("movement").play("Marsh-drake", hold=True).can_use(SHIP)


def test_great_ship_does_nothing_for_another_company():
    t = sailing(Party("Háma", to="Bree"), hazards=["Wargs"]).until("company").choose("Beorn")
    t.until("movement-end").decline().play("Wargs", hold=True)
    assert not t.can_use(SHIP)
    assert not t.resolve().can_use(SHIP)


@pytest.mark.parametrize(("origin", "playable"), [("Rivendell", True), ("Weathertop", False)])
def test_great_road_is_played_as_organization_ends_on_a_company_at_a_haven(origin, playable):
    t = table(Party("Beorn", at=origin, to="Bree"), phase="organization", hand=[ROAD])
    assert not t.can_play(ROAD)
    assert t.until("organization-end").can_play(ROAD) == playable


@pytest.mark.ruling("meccg-card-113")
@pytest.mark.parametrize(("leader", "most"), [("Háma", 6), ("Alatar", 5)])
def test_the_opponent_may_draw_up_to_twice_as_many_cards(leader, most):
    t = at_the_end_of_organization(Party(leader, at="Lórien", to="Moria"), hand=[ROAD], route="ask").play(ROAD)
    t.until("route").do("route", choice="starter").until("draw", seat=1)
    assert t.game.decision.prompt.args["amount"] == most - 1
    assert t.decline().logged("draws")[-1] == {"seat": 1, "amount": 1}


@pytest.mark.parametrize(
    ("returns", "site", "forest"), [(True, "Rivendell", "used_sites"), (False, "Old Forest", "play")]
)
def test_the_company_may_be_back_at_its_haven_as_the_turn_ends(returns, site, forest):
    t = at_the_end_of_organization(Party("Beorn", to="Old Forest"), hand=[ROAD, "Goldberry"]).play(ROAD)
    t.enter().play("Goldberry").until("accept")
    assert t.state.phase == "end-of-turn"
    t.do("accept") if returns else t.decline()
    assert (where_is(t, "Beorn"), t.where("Old Forest"), t.state.active) == (site, forest, 1)


def test_it_goes_back_to_the_card_that_another_company_uses():
    t = at_the_end_of_organization(Party("Beorn", to="Bree"), Party("Gimli"), hand=[ROAD]).play(ROAD, on="Beorn")
    t.until("accept").do("accept")
    assert t.company("Beorn").site == t.company("Gimli").site


@pytest.mark.ruling("meccg-rule-111")
def test_going_back_is_movement_without_a_movement_phase():
    party = Party("Beorn + Treebeard", to="Moria")
    t = at_the_end_of_organization(party, hand=[ROAD]).play(ROAD).until("accept")
    draws = len(t.logged("draws"))
    assert t.where("Treebeard") == "play"
    t.do("accept")
    assert (t.where("Treebeard"), len(t.logged("draws")), t.state.phase) == ("discard", draws, "untap")


def test_butterflies_untap_a_moving_character_and_raise_the_hazard_limit_of_his_company_alone():
    t = table(Party("Beorn:tapped", to="Bree"), Party("Gimli:tapped", to="Cameth Brin"), hand=[BUTTERFLIES])
    t.choose("Beorn")
    assert not t.can_play(BUTTERFLIES, by="Gimli")
    t.play(BUTTERFLIES, by="Beorn")
    assert (t["Beorn"].status, t.hazard_limit) == ("untapped", 3)
    assert t.until("movement-end").decline().hazard_limit == 2


def test_butterflies_do_not_heal():
    assert table(Party("Beorn:wounded", to="Bree"), hand=[BUTTERFLIES]).play(BUTTERFLIES)["Beorn"].status == "wounded"


@pytest.mark.parametrize(("phase", "to"), [("movement", None), ("organization", "Bree"), ("end-of-turn", None)])
def test_butterflies_need_a_journey_under_way(phase, to):
    assert not table(Party("Beorn:tapped", to=to), phase=phase, hand=[BUTTERFLIES]).can_play(BUTTERFLIES)


def test_butterflies_untap_the_character_who_faces_a_strike():
    t = table(Party("Beorn:tapped", "Gimli:tapped", to="Bree"), hand=[BUTTERFLIES], hazards=["Orc-lieutenant"])
    t.play("Orc-lieutenant").until("assign").pick("Beorn").until("strike")
    assert not t.can_play(BUTTERFLIES, by="Gimli")
    assert t.play(BUTTERFLIES).roll(5).logged("strike")[0]["result"] == 12


@pytest.mark.parametrize(
    ("members", "playable"),
    [
        (["Bergil", "Beorn + Noble Hound"], True),
        (["Sam Gamgee", "Fatty Bolger", "Beorn"], True),
        (["Sam Gamgee", "Gimli", "Beorn"], False),
        (["Bergil:tapped"], False),
        (["Beorn"], False),
    ],
)
def test_stealth_needs_an_untapped_scout_in_a_company_smaller_than_three(members, playable):
    t = table(Party(*members, to="Bree"), phase="organization", hand=["Stealth"])
    assert not t.can_play("Stealth")
    assert t.until("organization-end").can_play("Stealth") == playable


def test_stealth_bars_creatures_but_not_events_from_his_company_alone_and_for_one_turn():
    parties = Party("Bergil", at="Bree"), Party("Gimli", to="Cameth Brin")
    t = at_the_end_of_organization(*parties, hand=["Stealth"], hazards=["Slayer", "Foolish Words"]).play("Stealth")
    t.until("company").choose("Bergil")
    assert (t["Bergil"].status, t.can_play("Slayer"), t.can_play("Foolish Words")) == ("tapped", False, True)
    assert t.until("movement-end").decline().can_play("Slayer")
    t.until("gate").until("organization", seat=1).until("company").choose("Bergil")
    assert t.can_play("Slayer")


@pytest.mark.ruling("meccg-card-245")
def test_stealth_keeps_a_creature_on_guard_from_being_revealed():
    t = at_the_end_of_organization(Party("Bergil", to="Ettenmoors"), hand=["Stealth"], hazards=["Cave-drake"])
    t.play("Stealth").until("movement").do("guard", "Cave-drake").enter()
    assert (t.moment, t.offered("reveal")) == ("guard-entry", [])


def test_promptings_go_on_a_ranger_in_the_organization_phase_one_to_a_company():
    parties = Party("Beorn", "Anborn", "Gimli"), Party("Faramir", at="Bree")
    t = table(*parties, phase="organization", hand=[PROMPTINGS] * 2)
    assert not t.can_play(PROMPTINGS, on="Gimli")
    t.play(PROMPTINGS, on="Beorn")
    assert (t.stat("corruption", "Beorn"), t.can_play(PROMPTINGS, on="Anborn")) == (2, False)
    assert t.can_play(PROMPTINGS, on="Faramir")
    assert not t.until("long-event").can_play(PROMPTINGS)


@pytest.mark.parametrize(("roll", "ranger"), [(3, "play"), (2, "discard")])
def test_the_ranger_taps_and_makes_a_check_to_keep_his_company_on_its_way_whatever_becomes_of_him(roll, ranger):
    t = table(Party(f"Beorn + {PROMPTINGS}", "Gimli", "Háma", to="Bree"), hazards=[BLIZZARD, BLIZZARD, LOOTERS])
    t.play(BLIZZARD, hold=True).use(PROMPTINGS)
    assert t["Beorn"].status == "tapped"
    t.roll(roll).play(BLIZZARD).play(LOOTERS).until("gate")
    assert (t.where("Beorn"), where_is(t, "Gimli"), t["Bree"].status) == (ranger, "Bree", "untapped")


def test_promptings_do_nothing_until_he_taps_which_he_cannot_do_twice():
    t = table(Party(f"Beorn:tapped + {PROMPTINGS}", to="Bree"), hazards=[BLIZZARD]).play(BLIZZARD, hold=True)
    assert not t.can_use(PROMPTINGS)
    assert where_is(t.resolve(), "Beorn") == "Rivendell"


def test_promptings_do_nothing_for_another_company():
    t = table(Party(f"Beorn + {PROMPTINGS}"), Party("Gimli", to="Bree"), hazards=[BLIZZARD]).choose("Gimli")
    t.use(PROMPTINGS).roll(7).play(BLIZZARD)
    assert where_is(t, "Gimli") == "Rivendell"


@pytest.mark.parametrize(("victim", "site"), [("Beorn", "Mount Gram"), ("Gimli", "Rivendell")])
def test_promptings_hold_the_ranger_against_terror_but_not_a_companion_who_flees_alone(victim, site):
    t = table(Party(f"Beorn + {PROMPTINGS}", "Gimli", to="Mount Gram"), hazards=["Seized by Terror"], luck=3)
    t.play("Seized by Terror", on=victim, hold=True).use(PROMPTINGS).until("gate")
    assert where_is(t, victim) == site


def test_promptings_do_not_keep_a_resource_from_tapping_the_site():
    t = table(Party(f"Beorn + {PROMPTINGS}", "Gimli", at="Rhosgobel"), hand=["Cram"]).use(PROMPTINGS).roll(7)
    assert t.enter().play("Cram")["Rhosgobel"].status == "tapped"


def test_going_back_is_not_held_up_by_a_river():
    t = at_the_end_of_organization(Party("Beorn", to="Bree"), hand=[ROAD], hazards=["River"]).play(ROAD)
    t.until("movement").play("River").until("accept").do("accept")
    assert (where_is(t, "Beorn"), t.state.active) == ("Rivendell", 1)
