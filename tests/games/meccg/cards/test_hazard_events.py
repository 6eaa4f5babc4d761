import pytest

from tests.kit.meccg import Party, code_of, invent, table
from westmarch.games.meccg.rules.sites import automatic_attacks
from westmarch.games.meccg.state import Foe
from westmarch.games.meccg.vocabulary import alter, automatic, boost, static, stronger

ALARM = invent(
    "Alarm in the Halls",
    "hazard",
    "permanent-event",
    static(*stronger(3, 1, automatic), en="Automatic-attacks are stronger.", fr="Les attaques automatiques montent."),
)
WARDEN = invent(
    "Warden of the Ruins",
    "hazard",
    "permanent-event",
    static(
        alter(
            "automatic-attacks",
            lambda s, use, site, attacks: (
                *attacks,
                Foe(s.codes[site], "automatic", "Giant", 1, 4, site=site, tag="9"),
            ),
        ),
        boost("hand-size", 1),
        en="Each site has one more attack, and each hand one more card.",
        fr="Chaque site a une attaque de plus, et chaque main une carte.",
    ),
)


def journey(*characters, at="Rivendell", to="Barrow-downs", **position):
    return table(Party(*characters, at=at, to=to), **position).until("movement")


def attacks_at(t, site):
    return [foe.race for foe in automatic_attacks(t.state, t[site].id)]


def entries(t):
    """Who enters a site this turn, if all who can do."""
    entered = []
    while t.state.phase in ("movement", "site"):
        if t.moment == "gate" and t.offered("enter"):
            entered += t.names(t.state.companies[t.state.company].members)
            t.do("enter")
        elif t.prompt == "company":
            t.take(t.options()[0])
        elif t.prompt == "discard":
            t.do("discard")
        else:
            t.decline()
    return entered


@pytest.mark.parametrize("fetched", ["Wargs", "River"])
def test_an_unexpected_outpost_shuffles_in_one_hazard_from_the_discard_pile_or_the_sideboard(fetched):
    t = journey("Beorn", hazards=["An Unexpected Outpost"], their_discard=["Wargs", "Dodge"], their_sideboard=["River"])
    t.play("An Unexpected Outpost")
    assert sorted(t.names(option.card for option in t.options())) == ["River", "Wargs"]
    t.do("pick", fetched)
    assert not t.offered("pick")
    assert t.decline().pile("deck", 1) == [fetched]


def test_an_unexpected_outpost_fetches_two_by_night():
    piles = {"their_discard": ["Wargs", "Ghosts"], "their_sideboard": ["River"], "their_in_play": ["Doors of Night"]}
    t = journey("Beorn", hazards=["An Unexpected Outpost"], **piles)
    t.play("An Unexpected Outpost").do("pick", "Wargs").do("pick", "River")
    assert not t.offered("pick")
    assert sorted(t.decline().pile("deck", 1)) == ["River", "Wargs"]


def test_an_unexpected_outpost_needs_a_hazard_to_fetch():
    assert not journey("Beorn", hazards=["An Unexpected Outpost"], their_discard=["Dodge"]).can_play(
        "An Unexpected Outpost"
    )


@pytest.mark.parametrize(("roll", "place"), [(6, "play"), (5, "hand")])
def test_call_of_home_needs_ten_with_the_unused_general_influence(roll, place):
    t = journey("Beorn", "Aragorn II", hazards=["Call of Home"], dice=[roll])
    assert t.play("Call of Home", on="Beorn").where("Beorn") == place


def test_whoever_is_called_home_leaves_one_item_and_loses_the_rest():
    beorn = "Beorn + Glamdring + Cram + Noble Hound"
    t = journey(beorn, "Háma > Beorn", "Elrond:wounded", hazards=["Call of Home"], dice=[2])
    t.play("Call of Home", on="Beorn").do("give", "Glamdring", on="Elrond")
    assert (t["Glamdring"].host, t["Háma"].adrift) == (t["Elrond"].id, True)
    assert (t.pile("hand"), sorted(t.pile("discard"))) == (["Beorn"], ["Cram", "Noble Hound"])


def test_call_of_home_spares_wizards_the_ring_bearer_and_other_companies():
    company = Party("Gandalf", "Sam Gamgee + The One Ring", "Háma")
    t = table(company, Party("Beorn", at="Bree"), hazards=["Call of Home"]).choose("Háma")
    assert t.names(option.targets[1] for option in t.offered("play", "Call of Home")) == ["Háma"]


@pytest.mark.parametrize(("roll", "place"), [(7, "play"), (6, "discard")])
def test_muster_disperses_needs_eleven_with_the_unused_general_influence(roll, place):
    factions = {"in_play": ["Beornings"], "their_in_play": ["Wood-elves"]}
    t = journey("Beorn", "Aragorn II", hazards=["Muster Disperses"], dice=[roll], **factions)
    assert not t.can_play("Muster Disperses", on="Wood-elves")
    assert t.play("Muster Disperses", on="Beornings").where("Beornings") == place


@pytest.mark.ruling("meccg-card-074")
@pytest.mark.parametrize(
    "hazard",
    [
        "Muster Disperses",
        "An Unexpected Outpost",
        "Call of Home",
        "Incite Denizens",
        "Lost in Free-domains",
        "River",
        "Searching Eye",
        "Seized by Terror",
        "Tidings of Bold Spies",
        "Two or Three Tribes Present",
        "Veils Flung Away",
    ],
)
def test_these_stay_on_guard_through_an_automatic_attack_and_an_item(hazard):
    party = Party("Beorn", "Háma", "Gimli", at="Lórien", to="Dead Marshes", on_guard=[hazard])
    t = table(party, hand=["Glamdring"], in_play=["Beornings"], their_discard=["Wargs"], luck=12).enter()
    assert t.moment == "guard-entry"
    assert not t.offered("reveal")
    t.until("attack").fight("Beorn", "Háma").until("site").play("Glamdring", hold=True)
    assert t.moment == "guard-reply"
    assert not t.offered("reveal")


@pytest.mark.parametrize(
    ("hazard", "site", "playable"),
    [
        ("Incite Denizens", "Barrow-downs", True),
        ("Incite Denizens", "Moria", False),
        ("Incite Denizens", "Raider-hold", False),
        ("Incite Denizens", "Framsburg", False),
        ("Incite Defenders", "Raider-hold", True),
        ("Incite Defenders", "Bree", False),
        ("Incite Defenders", "Barrow-downs", False),
    ],
)
def test_inciting_needs_an_automatic_attack_at_the_right_kind_of_site(hazard, site, playable):
    assert journey("Beorn", at=site, to=None, hazards=[hazard]).can_play(hazard) == playable


@pytest.mark.parametrize(
    ("hazard", "site", "attack"),
    [("Incite Denizens", "Barrow-downs", (1, 8, None)), ("Incite Defenders", "Raider-hold", (4, 9, None))],
)
def test_an_incited_attack_is_faced_twice_for_one_turn(hazard, site, attack):
    t = journey("Beorn", at=site, to=None, hazards=[hazard, hazard], luck=12).play(hazard)
    assert not t.can_play(hazard)
    assert t.enter().attack == attack
    assert t.fight().attack == attack
    assert t.fight().moment == "site"
    assert len(attacks_at(t.until("untap"), site)) == 1


@pytest.mark.parametrize(("hazard", "site"), [("Incite Denizens", "Tharbad"), ("Incite Defenders", "Raider-hold")])
def test_inciting_works_from_on_guard(hazard, site):
    t = table(Party("Beorn", at=site, on_guard=[hazard]), phase="site").enter().do("reveal", hazard)
    assert attacks_at(t, site) == ["Man", "Man"]


def test_an_incited_attack_shares_a_later_modification_of_its_original():
    t = journey("Beorn", hazards=["Incite Denizens", "Choking Shadows"], luck=12)
    t.play("Incite Denizens").play("Choking Shadows", choice="0")
    assert t.enter().attack == (1, 10, None)
    assert t.fight().attack == (1, 10, None)


def test_an_incited_attack_comes_straight_after_its_original():
    t = journey("Beorn", hazards=["Incite Denizens"], their_in_play=[WARDEN]).play("Incite Denizens", choice="0")
    assert attacks_at(t, "Barrow-downs") == ["Undead", "Undead", "Giant"]


@pytest.mark.ruling("meccg-card-009")
def test_the_copy_of_an_added_attack_takes_nothing_else_from_its_card_and_goes_with_it():
    t = journey("Balin", hand=["Marvels Told"], hazards=["Incite Denizens"], their_in_play=[WARDEN], luck=12)
    t.play("Incite Denizens", choice="9")
    assert (attacks_at(t, "Barrow-downs"), t.view().players[0].hand_size) == (["Undead", "Giant", "Giant"], 9)
    t.play("Marvels Told", on=WARDEN).roll(12)
    assert attacks_at(t, "Barrow-downs") == ["Undead"]


@pytest.mark.parametrize("order", [("Incite Denizens", "The Moon Is Dead"), ("The Moon Is Dead", "Incite Denizens")])
def test_an_incited_undead_attack_is_doubled_by_the_dead_moon_until_that_goes(order):
    t = journey("Beorn", hazards=order, luck=12).play(order[0]).play(order[1])
    assert attacks_at(t, "Barrow-downs") == ["Undead"] * 4
    assert t.enter().attack == (2, 9, None)
    assert t.fight().attack == (1, 8, None)
    assert t.fight().moment == "site"


def test_a_company_lost_in_free_domains_cannot_enter_its_site_that_turn():
    t = journey("Beorn", to="Bag End", hazards=["Lost in Free-domains"])
    assert entries(t.play("Lost in Free-domains")) == []
    assert t.until("untap").state.lasting == ()


@pytest.mark.parametrize(("at", "to"), [("Rivendell", "Bree"), ("Bag End", None)])
def test_lost_in_free_domains_needs_one_in_the_path(at, to):
    assert not journey("Beorn", at=at, to=to, hazards=["Lost in Free-domains"]).can_play("Lost in Free-domains")


@pytest.mark.ruling("meccg-card-216")
def test_a_river_keeps_out_a_company_that_taps_no_ranger():
    t = journey("Gimli", "Beorn:tapped", to="Bree", hazards=["River"]).play("River", on="Bree")
    assert not t.can_use("River")
    assert entries(t) == []


@pytest.mark.ruling("meccg-card-216")
@pytest.mark.parametrize("moment", ["movement", "gate"])
def test_a_ranger_fords_the_river_at_once_or_as_the_site_phase_begins(moment):
    t = journey("Beorn", "Beretar", to="Bree", hazards=["River"]).play("River").until(moment).use("River", by="Beorn")
    assert t["Beorn"].status == "tapped"
    assert not t.can_use("River")
    assert entries(t) == ["Beorn", "Beretar"]


@pytest.mark.ruling("meccg-card-216")
def test_two_rivers_need_two_rangers():
    t = journey("Beorn", "Beretar", to="Bree", hazards=["River", "River"]).play("River").play("River")
    assert not t.use("River", by="Beorn").until("gate").offered("enter")
    assert entries(t.use("River", by="Beretar")) == ["Beorn", "Beretar"]


def test_a_river_stays_forded_when_the_ranger_is_lost():
    t = journey("Beorn", "Aragorn II", to="Bree", hazards=["River", "Call of Home"], dice=[2])
    t.play("River").use("River", by="Beorn").play("Call of Home", on="Beorn")
    assert entries(t) == ["Aragorn II"]


@pytest.mark.parametrize("first", ["Beorn", "Gimli"])
def test_each_company_that_comes_to_the_river_must_ford_it(first):
    parties = Party("Beorn", to="Bree"), Party("Gimli", at="Old Forest", to="Bree")
    t = table(*parties, hazards=["River"]).choose(first)
    while t.state.company != t.company("Beorn").id:
        t.decline()
    assert entries(t.play("River").use("River", by="Beorn")) == []


def test_a_river_does_not_hold_up_those_who_were_already_there():
    t = table(Party("Gimli", at="Bree"), Party("Beorn", to="Bree"), hazards=["River"]).choose("Gimli").play("River")
    while not t.can_use("River"):
        t.decline()
    assert entries(t.use("River", by="Beorn")) == ["Gimli", "Beorn"]


def test_a_river_is_not_played_where_nobody_goes():
    assert not journey("Beorn", to=None, hazards=["River"]).can_play("River")


def test_searching_eye_cancels_a_scouts_card_but_no_other():
    t = journey("Anborn", hand=["Concealment", "Dark Quarrels"], hazards=["Hobgoblins", "Searching Eye"])
    assert not t.can_play("Searching Eye")
    t.play("Hobgoblins").play("Concealment", hold=True).play("Searching Eye", on="Concealment")
    assert (t.state.attack.cancelled, t["Anborn"].status, t.where("Concealment")) == (False, "tapped", "discard")


def test_searching_eye_does_not_answer_a_card_that_needs_no_scout():
    t = journey("Anborn", hand=["Dark Quarrels"], hazards=["Hobgoblins", "Searching Eye"])
    assert not t.play("Hobgoblins").play("Dark Quarrels", hold=True).can_play("Searching Eye")


@pytest.mark.parametrize(("scouts", "exposed"), [(["Anborn"], True), (["Anborn", "Bergil"], False)])
def test_searching_eye_ends_the_effect_of_one_stealth(scouts, exposed):
    party = Party(*scouts, to="Bree")
    t = table(party, phase="organization", hand=["Stealth"] * 2, hazards=["Searching Eye", "Wargs"])
    t.until("organization-end")
    for scout in scouts:
        t.play("Stealth", by=scout)
    assert not t.until("movement").can_play("Wargs")
    assert t.play("Searching Eye", choice=code_of("Stealth")).can_play("Wargs") == exposed


def test_searching_eye_on_guard_cancels_concealment_from_an_automatic_attack():
    t = table(Party("Anborn", at="Barrow-downs", on_guard=["Searching Eye"]), phase="site", hand=["Concealment"])
    t.enter().until("attack").play("Concealment").do("reveal", "Searching Eye")
    assert (t.state.attack.cancelled, t.where("Searching Eye"), t.where("Concealment")) == (False, "discard", "discard")


def test_searching_eye_on_guard_cancels_a_search_of_the_site():
    party = Party("Anborn", "Beorn", at="Rhosgobel", on_guard=["Searching Eye"])
    t = table(party, phase="site", hand=["Thorough Search", "Cram"])
    t.enter().play("Thorough Search").do("reveal", "Searching Eye")
    assert (t.moment, t.pile("hand"), t.pile("discard")) == ("site", ["Cram"], ["Thorough Search"])


@pytest.mark.parametrize(("roll", "site"), [(5, "Mount Gram"), (4, "Rivendell")])
def test_whoever_is_seized_by_terror_needs_twelve_with_his_mind(roll, site):
    t = journey("Beorn + Cram", "Háma > Beorn", to="Mount Gram", hazards=["Seized by Terror"], dice=[roll])
    t.play("Seized by Terror", on="Beorn").until("gate")
    assert t.names([t.company("Cram").site, t.company("Háma").site]) == [site, "Mount Gram"]
    assert t["Háma"].adrift == (site == "Rivendell")


def test_a_terrified_follower_leaves_his_leader_and_has_no_second_movement_phase():
    t = journey("Beorn", "Háma > Beorn", to="Mount Gram", hazards=["Seized by Terror"], dice=[9])
    t.play("Seized by Terror", on="Háma").until("gate")
    assert (t["Háma"].adrift, t.logged("stays")) == (True, [])


def test_a_lone_character_seized_by_terror_takes_his_company_back():
    t = journey("Háma", to="Mount Gram", hazards=["Seized by Terror"], dice=[2]).play("Seized by Terror")
    assert (t.names([t.company("Háma").site]), t.pile("sites")) == (["Rivendell"], ["Mount Gram"])


@pytest.mark.parametrize(("to", "victims"), [("Dead Marshes", ["Háma"]), ("Rhosgobel", ["Háma"]), ("Moria", [])])
def test_terror_seizes_only_in_shadow_or_darkness_and_never_a_wizard(to, victims):
    t = journey("Gandalf", "Háma", at="Lórien", to=to, hazards=["Seized by Terror"])
    assert t.names(option.targets[1] for option in t.offered("play", "Seized by Terror")) == victims


def test_tidings_bring_each_automatic_attack_at_once_and_the_site_keeps_its_own():
    t = journey("Beorn", at="Lórien", to="Dol Guldur", hazards=["Tidings of Bold Spies"], luck=12)
    assert t.play("Tidings of Bold Spies").attack == (3, 7, None)
    assert t.fight().attack == (2, 8, None)
    assert (t.fight().moment, t.pile("kills"), t.where("Tidings of Bold Spies")) == ("movement", [], "discard")
    assert t.enter().attack == (3, 7, None)


@pytest.mark.parametrize(
    ("modifier", "attack"),
    [("Wake of War", (3, 7, None)), ("Choking Shadows", (2, 8, None)), (ALARM, (3, 9, None))],
)
def test_tidings_copy_each_modification_once(modifier, attack):
    t = journey("Beorn", to="Weathertop", hazards=[modifier, "Tidings of Bold Spies"])
    assert t.play(modifier).play("Tidings of Bold Spies").attack == attack


def test_the_attacks_of_tidings_are_not_automatic():
    t = journey("Beorn", hazards=["Tidings of Bold Spies"]).play("Tidings of Bold Spies")
    assert t.state.attack.foe.kind == "event"


def test_a_wound_from_tidings_has_the_sequel_that_the_site_gives():
    t = journey("Háma", hazards=["Tidings of Bold Spies"]).play("Tidings of Bold Spies").fight(rolls=[2, 2])
    assert t.moment == "corruption-check"


@pytest.mark.ruling("meccg-card-258")
@pytest.mark.parametrize(("at", "to"), [("Lórien", "Framsburg"), ("Rivendell", "Bree"), ("Moria", None)])
def test_tidings_need_a_journey_to_an_attack_that_is_not_a_creature_yet_to_be_played(at, to):
    t = journey("Beorn", at=at, to=to, hazards=["Tidings of Bold Spies", "Wargs"])
    assert not t.can_play("Tidings of Bold Spies")


def test_forewarned_leaves_one_attack_of_tidings():
    position = {"hazards": ["Tidings of Bold Spies"], "in_play": ["Forewarned Is Forearmed"], "luck": 12}
    t = journey("Beorn", at="Lórien", to="Dol Guldur", **position).play("Tidings of Bold Spies")
    assert t.do("attack", choice="1").attack == (2, 8, None)
    assert t.fight().moment == "movement"


TRIBES = "Two or Three Tribes Present"


@pytest.mark.parametrize(
    ("to", "playable"), [("Moria", True), ("Bandit Lair", True), ("Rhosgobel", True), ("Edoras", False), (None, False)]
)
def test_tribes_need_two_wildernesses_a_shadow_land_or_a_dark_domain(to, playable):
    assert journey("Beorn", at="Lórien", to=to, hazards=[TRIBES]).can_play(TRIBES) == playable


def test_tribes_are_never_nazgul_undead_or_dragons():
    races = {option.targets[2] for option in journey("Beorn", hazards=[TRIBES]).offered("play", TRIBES)}
    assert races >= {"race:Orc", "race:Man", "race:Slayer", "race:Drake"}
    assert not races & {"race:Nazgûl", "race:Undead", "race:Dragon"}


def test_creatures_of_the_tribe_are_played_beyond_the_hazard_limit():
    t = journey("Beorn", hazards=[TRIBES, "Hobgoblins", "Hobgoblins", "Wargs", "Wargs", "Minions Stir"], luck=12)
    t.play(TRIBES, choice="race:Orc").play("Hobgoblins").fight().play("Wargs").fight()
    assert not t.can_play("Wargs")
    assert not t.can_play("Minions Stir")
    assert t.play("Hobgoblins").fight().pile("kills") == ["Hobgoblins", "Wargs", "Hobgoblins"]


def test_the_tribe_counts_against_another_company():
    t = table(Party("Beorn", to="Bree"), Party("Gimli", to="Old Forest"), hazards=[TRIBES, "Wargs"]).choose("Beorn")
    t.play(TRIBES, choice="race:Wolf")
    while t.state.company != t.company("Gimli").id:
        t.decline()
    assert t.until("movement").play("Wargs").company("Gimli").hazards == 1


@pytest.mark.ruling("meccg-card-270")
def test_veils_tap_whoever_fails_a_body_check_at_minus_one_and_do_no_worse():
    company = "Gimli + Noble Hound", "Legolas", "Háma:wounded", "Bofur:tapped"
    t = journey(*company, hazards=["Veils Flung Away"], dice=[9, 10, 12, 12]).play("Veils Flung Away").until("movement")
    names = "Gimli", "Noble Hound", "Legolas", "Háma", "Bofur"
    assert [t[name].status for name in names] == ["untapped", "untapped", "tapped", "wounded", "tapped"]
    assert t.moment == "movement"


def test_veils_are_played_beyond_the_hazard_limit():
    t = journey("Beorn", hazards=["River", "River", "Veils Flung Away"]).play("River").play("River")
    assert t.dice(11).play("Veils Flung Away").until("movement")["Beorn"].status == "tapped"


@pytest.mark.parametrize(
    ("at", "to", "in_play", "playable"),
    [
        ("Edoras", "Dunharrow", [], True),
        ("Minas Tirith", "Drúadan Forest", [], True),
        ("Rivendell", "Bree", ["Doors of Night"], False),
        ("Carn Dûm", "Mount Gram", [], False),
        ("Rivendell", None, [], False),
    ],
)
def test_veils_need_daylight_and_a_journey_through_open_lands(at, to, in_play, playable):
    t = journey("Beorn", at=at, to=to, hazards=["Veils Flung Away"], their_in_play=in_play)
    assert t.can_play("Veils Flung Away") == playable
