import pytest

from tests.kit.meccg import Party, invent, table
from westmarch.games.meccg.catalogue.places import Keying
from westmarch.kernel.records import NOTHING

GIANT = invent(
    "Giant of the Far Fells",
    "hazard",
    "creature",
    races=("Giant",),
    strikes=1,
    prowess=9,
    keying=Keying(region_types=(("wilderness", 1),)),
)
NIGHT = "Doors of Night"
HUNGER = "Nothing to Eat or Drink"
POWER = "Power Built by Waiting"
THRICE = "Thrice Outnumbered"


def journey(*characters, at="Rivendell", to="Barrow-downs", **position):
    return table(Party(*characters, at=at, to=to), **position).until("movement")


@pytest.mark.ruling("meccg-card-082")
@pytest.mark.parametrize(
    ("event", "creature", "by_day", "by_night"),
    [
        ("Minions Stir", "Hobgoblins", (3, 11), (4, 12)),
        ("Minions Stir", '"Tom" (Tûma)', (2, 14), (2, 14)),
        ("Minions Stir", "Wargs", (2, 9), (2, 9)),
        ("Wake of War", "Wargs", (3, 10), (4, 11)),
        ("Wake of War", "Lesser Spiders", (5, 8), (5, 8)),
        ("Wake of War", "Watcher in the Water", (1, 9), (1, 9)),
        ("Wake of War", "Hobgoblins", (2, 10), (2, 10)),
        ("Full of Froth and Rage", "Lesser Spiders", (4, 9), (4, 9)),
        ("Full of Froth and Rage", "Watcher in the Water", (1, 10), (1, 10)),
        ("Full of Froth and Rage", "Wargs", (2, 9), (2, 9)),
        ("Rank upon Rank", "Lawless Men", (3, 10), (3, 10)),
        ("Rank upon Rank", GIANT, (1, 9), (2, 10)),
        ("Rank upon Rank", "Wargs", (2, 9), (2, 9)),
        ("The Moon Is Dead", "Stirring Bones", (3, 10), (3, 10)),
        ("The Moon Is Dead", "Wargs", (2, 9), (2, 9)),
    ],
)
def test_these_strengthen_the_attacks_of_some_races(event, creature, by_day, by_night):
    for sky, attack in (([], by_day), ([NIGHT], by_night)):
        t = journey("Beorn", hazards=[creature], their_in_play=[event, *sky])
        assert t.play(creature).attack[:2] == attack


@pytest.mark.parametrize(
    "event", ["Minions Stir", "Wake of War", "Full of Froth and Rage", "Rank upon Rank", "The Moon Is Dead", THRICE]
)
def test_these_stay_in_play_one_at_a_time(event):
    t = journey("Beorn", hazards=[event, event]).play(event)
    assert t.where(event) == "play"
    assert not t.can_play(event)
    assert not journey("Beorn", hazards=[event], in_play=[event]).can_play(event)


@pytest.mark.parametrize(
    ("event", "creature", "sky", "roll", "place"),
    [
        ("Full of Froth and Rage", "Giant Spiders", [], 12, "discard"),
        ("Full of Froth and Rage", "Watcher in the Water", [], 12, "discard"),
        ("Full of Froth and Rage", "Watcher in the Water", [], 3, "play"),
        ("Full of Froth and Rage", "Wargs", [], 12, "play"),
        ("Rank upon Rank", "Lawless Men", [], 12, "discard"),
        ("Rank upon Rank", "Lawless Men", [], 5, "play"),
        ("Rank upon Rank", GIANT, [NIGHT], 12, "discard"),
        ("Rank upon Rank", GIANT, [], 12, "play"),
        ("The Moon Is Dead", "Stirring Bones", [], 12, "discard"),
        ("The Moon Is Dead", "Wargs", [], 12, "play"),
        ("Minions Stir", "Hobgoblins", [], 12, "play"),
        ("Wake of War", "Wargs", [], 12, "play"),
    ],
)
def test_some_go_when_an_attack_that_they_strengthen_is_defeated(event, creature, sky, roll, place):
    t = journey("Beorn", hazards=[creature], their_in_play=[event, *sky], luck=roll)
    assert t.play(creature).fight().where(event) == place


@pytest.mark.parametrize(
    ("event", "site", "attack"),
    [
        ("Minions Stir", "Moria", (5, 8)),
        ("Wake of War", "Weathertop", (3, 7)),
        ("Full of Froth and Rage", "Ruined Signal Tower", (2, 10)),
        ("Rank upon Rank", "Tharbad", (4, 7)),
        ("The Moon Is Dead", "Barrow-downs", (2, 9)),
    ],
)
def test_these_are_revealed_on_guard_only_for_an_automatic_attack_that_they_strengthen(event, site, attack):
    t = table(Party("Beorn", at=site, on_guard=[event]), phase="site").enter().do("reveal", event)
    assert t.attack[:2] == attack
    assert not table(Party("Beorn", at="Glittering Caves", on_guard=[event]), phase="site").enter().offered("reveal")


def test_rank_upon_rank_goes_when_an_automatic_attack_of_men_is_defeated():
    t = table(Party("Beorn", at="Tharbad"), phase="site", their_in_play=["Rank upon Rank"])
    assert t.enter().fight(rolls=[12]).where("Rank upon Rank") == "discard"


def test_under_the_dead_moon_an_undead_automatic_attack_is_faced_twice():
    t = table(Party("Beorn", at="Barrow-downs"), phase="site", their_in_play=["The Moon Is Dead"])
    assert t.enter().fight(rolls=[3]).attack == (2, 9, None)
    assert t.fight(rolls=[4]).moment == "site"


@pytest.mark.ruling("meccg-card-194")
def test_the_second_attack_goes_with_the_dead_moon():
    t = table(Party("Beorn", at="Barrow-downs"), phase="site", their_in_play=["The Moon Is Dead"])
    assert (t.enter().fight(rolls=[12]).moment, t.where("The Moon Is Dead")) == ("site", "discard")


def test_the_dead_moon_repeats_no_other_attack():
    t = journey("Beorn", to="Weathertop", hazards=["Stirring Bones"], their_in_play=["The Moon Is Dead"])
    assert t.play("Stirring Bones").fight(rolls=[5]).moment == "movement"
    assert t.enter().fight(rolls=[12]).moment == "site"


@pytest.mark.parametrize(("creature", "roll", "attacks"), [("Stirring Bones", 5, 2), ("Wargs", 3, 1)])
def test_an_undead_creature_played_as_an_automatic_attack_is_faced_twice(creature, roll, attacks):
    t = table(Party("Beorn", at="Framsburg"), phase="site", hazards=[creature], their_in_play=["The Moon Is Dead"])
    t.enter().choose(creature).dice(roll, roll + 1).until("site")
    assert len(t.logged("attacks")) == attacks


@pytest.mark.parametrize(
    ("envoy", "roll", "place"), [("Beretar", 10, "play"), ("Beretar", 9, "discard"), ("Legolas", 8, "play")]
)
def test_foolish_words_cost_their_bearer_four_with_a_faction(envoy, roll, place):
    t = table(Party("Beretar + Foolish Words", "Legolas", at="Bree"), phase="site", hand=["Rangers of the North"])
    assert t.enter().play("Rangers of the North", by=envoy).roll(roll).where("Rangers of the North") == place


def test_foolish_words_do_not_spoil_flattery():
    t = journey("Gimli + Foolish Words", hand=["Flatter a Foe"], hazards=["Hobgoblins"])
    assert t.play("Hobgoblins").play("Flatter a Foe").roll(9).logged("attack-cancelled")


def test_foolish_words_are_revealed_against_an_attempt_on_a_faction():
    t = table(Party("Beretar", at="Bree", on_guard=["Foolish Words"]), phase="site", hand=["Rangers of the North"])
    t.enter().play("Rangers of the North").do("reveal", "Foolish Words", on="Beretar").roll(9)
    assert t.where("Rangers of the North") == "discard"


def test_foolish_words_are_revealed_against_an_attempt_on_a_character_even_at_a_tapped_site():
    party = Party("Gandalf", at="Bree:tapped", on_guard=["Foolish Words"])
    t = table(party, rivals=[Party("Háma", "Elrond", "Glorfindel II", at="Bree")], phase="site")
    t.enter().do("influence", "Gandalf", on="Háma").do("reveal", "Foolish Words").roll(7, 3)
    assert (t.logged("influence-check")[0]["result"], t.where("Háma")) == (2, "play")


@pytest.mark.ruling("meccg-card-179")
@pytest.mark.parametrize("hazard", ["Foolish Words", "Rebel-talk"])
def test_a_character_gets_one_copy_and_his_companion_another(hazard):
    t = journey("Beorn", "Háma", hazards=[hazard, hazard]).play(hazard, on="Beorn")
    assert (t.can_play(hazard, on="Beorn"), t.can_play(hazard, on="Háma")) == (False, True)


@pytest.mark.parametrize(("roll", "place"), [(8, "discard"), (7, "play")])
@pytest.mark.parametrize(("hazard", "status"), [("Foolish Words", "tapped"), ("Rebel-talk", "untapped")])
def test_one_roll_above_seven_is_rid_of_it(hazard, status, roll, place):
    t = table(Party(f"Beorn + {hazard}", "Háma"), phase="organization", dice=[roll])
    assert len(t.offered("use", hazard)) == 1
    assert (t.use(hazard, by="Beorn").where(hazard), t["Beorn"].status) == (place, status)
    assert not t.can_use(hazard)


@pytest.mark.parametrize(("hazard", "able"), [("Foolish Words", False), ("Rebel-talk", True)])
def test_a_tapped_character_may_shake_off_rebel_talk_but_not_foolish_words(hazard, able):
    assert table(Party(f"Beorn:tapped + {hazard}"), phase="organization").can_use(hazard) == able
    assert not journey(f"Beorn + {hazard}").can_use(hazard)


def test_rebel_talk_is_for_a_mind_of_seven_or_less_and_no_wizard():
    t = journey("Gandalf", "Beorn", "Glorfindel II", hazards=["Rebel-talk"])
    assert t.names(option.targets[1] for option in t.offered("play", "Rebel-talk")) == ["Beorn"]


@pytest.mark.ruling("meccg-card-202")
def test_a_rebel_leaves_his_leader_at_once_and_takes_no_general_influence_yet():
    t = journey("Beorn", "Háma > Beorn", hazards=["Rebel-talk"]).play("Rebel-talk", on="Háma")
    assert (t["Háma"].leader, t["Háma"].adrift, t.stat("free_influence", "Beorn")) == (NOTHING, True, 2)


def test_a_rebel_follows_nobody_until_he_is_rid_of_the_talk_but_may_lead():
    t = table(Party("Gandalf", "Beorn + Rebel-talk", "Háma"), phase="organization", dice=[8])
    assert (bool(t.offered("follow", "Beorn")), bool(t.offered("follow", "Háma", on="Beorn"))) == (False, True)
    assert t.use("Rebel-talk").offered("follow", "Beorn", on="Gandalf")


def test_rebel_talk_is_revealed_when_a_resource_would_tap_the_site():
    t = table(Party("Beorn", "Háma > Beorn", at="Rhosgobel", on_guard=["Rebel-talk"]), phase="site", hand=["Cram"])
    t.enter().play("Cram", by="Beorn").do("reveal", "Rebel-talk", on="Háma")
    assert (t["Háma"].leader, t.where("Cram")) == (NOTHING, "play")


@pytest.mark.parametrize(
    ("at", "to", "playable"),
    [
        ("Lórien", "Moria", True),
        ("Dol Guldur", None, True),
        ("Moria", "Lórien", False),
        ("Rivendell", "Bree", False),
        ("Rivendell", "Barrow-downs", False),
    ],
)
def test_heroes_go_hungry_at_or_on_the_way_to_the_enemys_holds(at, to, playable):
    assert journey("Beorn", at=at, to=to, hazards=[HUNGER]).can_play(HUNGER) == playable


def test_hunger_weakens_the_characters_of_one_company_once():
    parties = Party("Beorn + Noble Hound", at="Moria"), Party("Gimli")
    t = table(*parties, hazards=[HUNGER, HUNGER]).choose("Beorn").play(HUNGER)
    figures = [(t.stat("prowess", name), t.stat("body", name)) for name in ("Beorn", "Noble Hound", "Gimli")]
    assert figures == [(6, 8), (3, 6), (5, 8)]
    assert not t.can_play(HUNGER)


def test_two_hungry_companies_that_join_keep_one_copy():
    parties = Party("Beorn", at="Moria", events=[HUNGER]), Party("Gimli", at="Lórien", to="Moria", events=[HUNGER])
    t = table(*parties).until("gate")
    assert (t.stat("body", "Beorn"), t.stat("body", "Gimli"), t.pile("discard", 1)) == (8, 7, [HUNGER])


@pytest.mark.parametrize(("site", "place"), [("Lórien", "discard"), ("Bree", "play")])
def test_hunger_ends_at_a_haven_in_the_companys_organization_phase(site, place):
    t = table(Party("Beorn", at=site, events=[HUNGER]), rivals=[Party("Gimli")], phase="end-of-turn")
    assert t.until("organization").where(HUNGER) == "play"
    assert t.until("untap").until("organization").where(HUNGER) == place


def test_hunger_is_revealed_when_a_resource_would_tap_the_site():
    t = table(Party("Beorn", "Gimli", "Háma", at="Dead Marshes", on_guard=[HUNGER]), phase="site", hand=["Cram"])
    assert not t.enter().offered("reveal")
    t.until("attack").fight("Gimli", "Háma", rolls=[12, 12]).play("Cram").do("reveal", HUNGER)
    assert t.stat("prowess", "Beorn") == 6


def test_power_built_by_waiting_raises_one_companys_hazard_limit_even_once_it_is_reached():
    t = table(Party("Beorn", to="Bree"), Party("Gimli", at="Lórien"), hazards=[POWER, "River", "River"])
    t.choose("Beorn").play(POWER).play("River")
    assert not t.can_play("River")
    assert (t.use(POWER).hazard_limit, t[POWER].status) == (3, "tapped")
    t.play("River")
    while t.state.company != t.company("Gimli").id:
        t.decline()
    assert t.hazard_limit == 2


def test_power_built_by_waiting_stays_tapped_in_the_untap_phase():
    assert table(Party("Beorn"), phase="untap", in_play=[f"{POWER}:tapped"])[POWER].status == "tapped"


def test_untapping_power_built_by_waiting_takes_two_of_the_hazard_limit():
    t = journey("Beorn", hazards=["River"], their_in_play=[f"{POWER}:tapped"])
    assert (t.use(POWER)[POWER].status, t.can_play("River")) == ("untapped", False)
    assert not journey("Beorn", hazards=["River"], their_in_play=[f"{POWER}:tapped"]).play("River").can_use(POWER)


def test_power_built_by_waiting_may_be_untapped_in_response():
    t = journey("Beorn", hand=["Gates of Morning"], their_in_play=[f"{POWER}:tapped"])
    assert t.play("Gates of Morning", hold=True).use(POWER)[POWER].status == "untapped"


def test_power_built_by_waiting_is_idle_outside_the_opponents_movement():
    assert not table(Party("Beorn"), phase="organization", their_in_play=[POWER]).can_use(POWER)
    assert not journey("Beorn", in_play=[POWER]).can_use(POWER)


@pytest.mark.parametrize("owner", ["in_play", "their_in_play"])
def test_thrice_outnumbered_lets_each_player_shuffle_back_a_man_as_each_turn_ends(owner):
    piles = {"discard": ["Brigands", "Assassin", "Wargs", "Háma"], "their_discard": ["Ambusher"], owner: [THRICE]}
    t = table(Party("Beorn"), phase="end-of-turn", **piles).until("pick")
    assert t.names(option.card for option in t.offered("pick")) == ["Brigands", "Assassin"]
    assert not t.do("pick", "Brigands").offered("pick")
    t.decline()
    assert (t.seat, t.names(option.card for option in t.offered("pick"))) == (1, ["Ambusher"])
    assert (t.decline().pile("deck"), t.pile("discard", 1)) == (["Brigands"], ["Ambusher"])


@pytest.mark.parametrize(("paid", "discarded"), [(["Brigands"], "Brigands"), ([], THRICE)])
def test_thrice_outnumbered_costs_a_man_after_the_opponents_long_event_phase(paid, discarded):
    t = table(Party("Beorn"), phase="long-event", hazards=["Brigands", "Wargs"], their_in_play=[THRICE]).until("pick")
    assert not t.offered("pick", "Wargs")
    assert t.pick(*paid).pile("discard", 1) == [discarded]


def test_thrice_outnumbered_costs_nothing_in_its_owners_turn():
    assert table(Party("Beorn"), phase="long-event", in_play=[THRICE]).until("movement").where(THRICE) == "play"


@pytest.mark.parametrize("short", ["deck", "their_deck"])
def test_thrice_outnumbered_goes_when_either_deck_runs_out(short):
    decks = {"deck": ["Cram"] * 9, "their_deck": ["Wargs"] * 9, short: ["Dodge"]}
    t = table(Party("Beorn", to="Bree"), their_in_play=[THRICE], exact_decks=True, **decks)
    assert t.where(THRICE) in {"deck": ["discard"], "their_deck": ["deck", "hand"]}[short]
