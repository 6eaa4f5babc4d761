import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, invent, seat, table

GRIMBEORN, SACK, CARROCK = "Grimbeorn the Old", "Sacked!", "The Carrock"
TROLLS = ["Louis", "Morris", "Stuart", "Rupert"]
PONY = invent("Skittish Pony", "Ally", hit_points=1, traits=("Creature",))


def sacked(name, **more):
    return card(name, attachments=[SACK], **more)


def test_the_seventh_progress_leads_to_the_carrock_and_brings_out_the_trolls():
    quest = card("Grimbeorn's Quest", progress=6)
    t = staging([CALM], heroes=["Éowyn"], questing=["Éowyn"], quest=quest, staging=[CARROCK], aside=[*TROLLS, SACK])
    t.close_window()
    assert (t.quest.name, t.zone("active"), t[CARROCK].progress) == ("Against the Trolls", [CARROCK], 0)
    assert (t.staging, t.zone("aside")) == (TROLLS, [SACK])


def test_the_carrock_displaces_an_active_location_unexplored():
    t = table(
        quest=card("Grimbeorn's Quest", progress=7),
        active="Bee Pastures",
        staging=[CARROCK],
        resources=2,
        hand=["For Gondor!"],
    )
    t.play("For Gondor!")  # any effect makes the table notice the seventh token
    assert (t.zone("active"), t.encounter.discard, t.logged("explored")) == ([CARROCK], ["Bee Pastures"], [])


def test_any_troll_in_play_holds_the_last_stage():
    quest = card("Against the Trolls", progress=1)
    t = table(quest=quest, engaged=[card("Louis", damage=9)], staging=["Hill Troll"], at=PLAYER_ATTACKS)
    t.attack("Louis", using=["Aragorn"])
    assert (t["Louis"].place, t.result) == ("discard", None)


def test_any_player_pays_grimbeorn_and_the_eighth_resource_gives_him_to_the_first_player():
    t = table(seat(["Gimli"], resources=3), seat(resources=3), staging=[card(GRIMBEORN, resources=6)])
    assert not t.can_use(GRIMBEORN, seat=0)
    t.use(GRIMBEORN, seat=1)
    assert (t[GRIMBEORN].resources, t[GRIMBEORN].place, t["Aragorn"].resources) == (7, "staging", 2)
    t.use(GRIMBEORN, seat=1)
    assert (t[GRIMBEORN].controller, t[GRIMBEORN].type, t.can_use(GRIMBEORN)) == (0, "Ally", False)
    t.to("refreshed")
    assert (t.state.first_player, t[GRIMBEORN].controller) == (1, 0)


@pytest.mark.parametrize(("enemy", "exhausted"), [("Rupert", False), (BRUTE, True)])
def test_grimbeorn_stays_ready_only_against_trolls(enemy, exhausted):
    t = table(resources=1, staging=[card(GRIMBEORN, resources=7)], engaged=[enemy], at="encounter").use(GRIMBEORN)
    assert t.defend(GRIMBEORN)[GRIMBEORN].exhausted == exhausted


@pytest.mark.parametrize(
    ("attacker", "others", "place", "threat"),
    [
        ("Louis", [], {}, 4),
        ("Rupert", [seat(["Gimli"], engaged=["Louis"])], {}, 4),
        ("Rupert", [], {"staging": ["Louis"]}, 1),
        (BRUTE, [seat(["Gimli"], engaged=["Louis"])], {}, 1),
    ],
)
def test_while_louis_is_engaged_each_trolls_attack_raises_its_targets_threat(attacker, others, place, threat):
    t = shadowed([CALM], *others, by=attacker, defender="Aragorn", position=place).close_window()
    assert [player.threat for player in t.players] == [threat, *[1] * len(others)]


@pytest.mark.parametrize(
    ("place", "bonus"),
    [
        ({"engaged": [BRUTE, "Morris"], "staging": ["Rupert", "Stuart", CARROCK]}, (1, 0)),
        ({"engaged": [BRUTE, "Stuart"], "staging": ["Rupert", "Morris"]}, (0, 1)),
        ({"engaged": [BRUTE, "Stuart", "Morris", "Rupert"], "active": CARROCK}, (2, 2)),
    ],
)
def test_morris_stuart_and_the_carrock_strengthen_all_trolls(place, bonus):
    t = table(**place)
    assert {(t[name].attack - 4, t[name].defense - 2) for name in ("Rupert", "Morris", "Stuart")} == {bonus}
    assert (t[BRUTE].attack, t[BRUTE].defense) == (2, 0)


def test_rupert_shuffles_the_discarded_sacks_back():
    t = shadowed([CALM], by="Rupert", defender="Aragorn", position={"encounter_discard": [SACK, "Wargs", SACK]})
    t.close_window()
    assert (t.encounter.discard, t.encounter.deck.count(SACK)) == (["Wargs"], 2)


@pytest.mark.parametrize("troll", TROLLS)
def test_a_trolls_death_frees_one_hero(troll):
    heroes = [card("Gimli", damage=3), sacked("Éowyn"), sacked("Eleanor")]
    t = table(heroes=heroes, engaged=[card(troll, damage=9)], at=PLAYER_ATTACKS).attack(troll, using=["Gimli"])
    t.use(troll, t.all(SACK)[1])
    assert (t["Éowyn"].attachments, t["Eleanor"].attachments, t.prompt) == ([SACK], [], "action")


@pytest.mark.parametrize(("shadow", "place"), [(CALM, "play"), ("Muck Adder", "discard")])
def test_muck_adder_discards_whom_it_wounds_and_its_shadow_lowers_defense(shadow, place):
    t = shadowed([shadow], by="Muck Adder", defender="Aragorn", heroes=["Aragorn", "Gimli"])
    assert t["Gimli"].defense == 2
    assert t.close_window()["Aragorn"].place == place


def test_the_carrock_is_out_of_reach_of_travel_and_of_player_cards():
    t = table(allies=["Northern Tracker"], staging=[CARROCK, "River Langflood"], at="quest")
    t.commit("Northern Tracker").use("Northern Tracker")
    assert (t[CARROCK].progress, t["River Langflood"].progress) == (0, 1)
    assert t.to("travel").offers == {"River Langflood"}


def test_the_langflood_counts_trolls_only_from_the_staging_area():
    t = table(active="River Langflood", staging=["River Langflood", "Hill Troll", "Wargs"], engaged=["Louis"])
    assert [river.threat for river in t.all("River Langflood")] == [2, 4]


@pytest.mark.parametrize("pile", ["encounter", "encounter_discard"])
def test_bee_pastures_find_grimbeorn(pile):
    t = table(staging=["Bee Pastures"], at="travel", **{pile: [GRIMBEORN]}).travel("Bee Pastures").use("Bee Pastures")
    assert t.staging == [GRIMBEORN]


@pytest.mark.parametrize("active", [True, False])
def test_the_active_grove_lets_any_resource_pay_as_leadership(active):
    place = (
        {"active": "Oak-wood Grove", "staging": [GRIMBEORN]} if active else {"staging": ["Oak-wood Grove", GRIMBEORN]}
    )
    t = table(heroes=["Gimli"], resources=2, hand=["Guard of the Citadel", "Gléowine"], **place)
    assert t.offers == ({"Guard of the Citadel", GRIMBEORN} if active else set())


@pytest.mark.parametrize(("answer", "threat", "place"), [("Discard a Creature", 1, "discard"), ("pass", 6, "play")])
def test_a_frightened_beast_raises_everyones_threat_unless_anyone_gives_up_a_creature(answer, threat, place):
    sides = seat(allies=["Faramir"]), seat(["Gimli"], allies=[PONY])
    t = staging(["A Frightened Beast"], *sides, staging=["Louis", "River Langflood"])
    assert t.seat == 1
    t.choose(answer)
    assert ([player.threat for player in t.players], t[PONY].place) == ([threat, threat], place)


def test_sacked_goes_uncancelled_on_a_free_hero_of_the_first_player():
    first = seat([sacked("Gimli"), "Éowyn", "Eleanor"], resources=1, hand=["A Test of Will"])
    t = staging([SACK], seat(), first, first_player=1)
    assert (t.seat, t.offers) == (1, {"Éowyn", "Eleanor"})
    t.choose("Éowyn")
    assert (t["Éowyn"].attachments, t[SACK].has_trait("Condition")) == ([SACK], True)


def test_sacked_is_discarded_if_all_the_first_players_heroes_are_in_sacks():
    t = staging([SACK], seat([sacked("Gimli")]), seat())
    assert (t["Gimli"].attachments, t["Aragorn"].attachments, t.encounter.discard) == ([SACK], [], [SACK, CALM])


def test_a_sacked_hero_neither_collects_nor_triggers_nor_fights():
    steward = card("Beravor", attachments=[SACK, "Steward of Gondor"])
    t = table(heroes=[steward, "Gimli", "Aragorn"], engaged=[BRUTE], at="resource")
    assert (t["Beravor"].resources, t.can_use("Beravor"), t.can_use("Steward of Gondor")) == (0, False, False)
    assert t.to("defender").offers == {"Gimli", "Aragorn"}
    t.choose("Gimli").declare_attack(BRUTE, using=["Aragorn"])
    assert not t["Beravor"].exhausted


@pytest.mark.ruling("lcg-qa-21")
def test_a_hero_sacked_while_questing_stays_on_this_quest_but_joins_no_other():
    t = staging([SACK], heroes=["Éowyn"], allies=["Faramir"], questing=["Éowyn"]).close_window()
    assert (t["Éowyn"].attachments, t.quest.progress) == ([SACK], 4)
    assert t.to("commit").offers == {"Faramir"}


@pytest.mark.parametrize(("enemy", "sacks"), [("Rupert", [SACK]), (BRUTE, [])])
def test_sackeds_shadow_bags_a_hero_only_for_a_troll(enemy, sacks):
    assert shadowed([SACK], by=enemy, defender="Aragorn")["Aragorn"].attachments == sacks


def test_sackeds_shadow_strikes_the_first_player_whoever_is_attacked():
    t = shadowed([SACK], seat(["Gimli"]), by="Rupert", defender="Aragorn", position={"first_player": 1})
    assert (t["Gimli"].attachments, t["Aragorn"].attachments) == ([SACK], [])


def test_roasted_slowly_destroys_every_sacked_hero_and_returns_to_the_deck():
    t = staging(["Roasted Slowly"], heroes=[sacked("Gimli"), sacked("Éowyn"), "Aragorn"])
    assert (t.you.characters, t["Roasted Slowly"].place) == (["Aragorn"], "deck")


def test_roasted_slowly_is_discarded_if_it_found_nobody():
    assert staging(["Roasted Slowly"]).encounter.discard == ["Roasted Slowly"]


@pytest.mark.parametrize(("enemy", "damage"), [("Rupert", 1), (BRUTE, 3)])
def test_roasted_slowlys_shadow_mends_only_a_troll(enemy, damage):
    assert shadowed(["Roasted Slowly"], by=card(enemy, damage=3), defender="Aragorn")[enemy].damage == damage
