"""Player cards of later products, which the rulings on the first two cycles name."""

import pytest

from tests.games.lcg.cards.players.extras import (
    ARMOURED,
    DWARF,
    ELF,
    HILL,
    HOBBIT,
    KNOLL,
    PAGE,
    PATRON,
    RUNT,
    WARY,
    attacked,
    bearing,
    fighting,
    holding,
    stats,
)
from tests.games.lcg.cards.scenes import BRUTE, staging
from tests.kit.lcg import FILLER, card, invent, seat, table

BEORN = "Beorn (131005)"
SIEGE = invent("Plain Siege", "Quest", quest_points=99, keywords=("Siege",))
OMINOUS = invent("Plain Ominous Foe", "Enemy", hit_points=3, engagement=50, keywords=("Doomed 2", "Surge"))


@pytest.mark.ruling("lcg-errata-31")
def test_nori_answers_a_dwarf_ally_played_from_hand():
    t = holding("Veteran Axehand", "Veteran Axehand", "Sneak Attack", heroes=["Nori"], threat=9)
    assert t.play("Veteran Axehand").use("Nori").you.threat == 8
    assert not t.play("Sneak Attack").can_use("Nori")


def test_beorn_bears_nothing_and_defends_without_exhausting():
    t = holding("Citadel Plate", heroes=[BEORN], engaged=[BRUTE]).play("Citadel Plate")
    assert (t["Citadel Plate"].host, t.defend("Beorn")["Beorn"].exhausted) == (PATRON, False)


@pytest.mark.ruling("lcg-qa-39")
def test_dori_takes_the_damage_even_of_beorn():
    t = table(heroes=[BEORN], allies=["Dori"], engaged=[BRUTE], at="combat").defend("Beorn").proceed().use("Dori")
    assert (t["Beorn"].damage, t["Dori"].damage, t["Dori"].exhausted) == (0, 1, True)


@pytest.mark.ruling("lcg-qa-62")
def test_beorn_is_not_immune_in_the_discard_pile():
    assert holding("Fortune or Fate", discard=[BEORN]).play("Fortune or Fate")["Beorn"].place == "play"


@pytest.mark.ruling("lcg-qa-87")
def test_proud_hunters_fill_even_beorns_pool():
    t = fighting(RUNT, "Proud Hunters", heroes=[BEORN, "Éowyn", "Beravor"]).attack(RUNT, using=["Beorn"])
    assert t.play("Proud Hunters")["Beorn"].resources == 2
    assert not fighting(RUNT, "Proud Hunters", heroes=["Aragorn"]).attack(RUNT, using=[PATRON]).can_use("Proud Hunters")


@pytest.mark.ruling("lcg-qa-48")
@pytest.mark.parametrize(("one", "other"), [("Fili", "Kili"), ("Kili", "Fili")])
def test_a_brother_comes_from_the_deck_and_never_from_hand(one, other):
    assert holding(one, deck=[other]).play(one).use(one)[other].place == "play"
    assert holding(one, other).play(one).use(one).you.hand == [other]


@pytest.mark.ruling("lcg-errata-32")
def test_thrors_map_works_in_the_travel_phase_alone():
    t = table(heroes=[bearing(ELF, "Thrór's Map")], active=HILL, staging=["Great Forest Web"])
    assert not t.can_use("Thrór's Map")
    t.to("travelled").use("Thrór's Map")
    assert (t.zone("active"), t.staging, t["Thrór's Map"].exhausted) == (["Great Forest Web"], [HILL], True)


def test_foe_hammer_exhausts_the_killers_weapon():
    t = (
        fighting(RUNT, "Foe-hammer", heroes=[bearing(DWARF, "Dwarven Axe")])
        .attack(RUNT, using=[DWARF])
        .play("Foe-hammer")
    )
    assert (len(t.you.hand), t["Dwarven Axe"].exhausted) == (3, True)


@pytest.mark.ruling("lcg-qa-42")
@pytest.mark.parametrize(("enemy", "damage"), [(BRUTE, 2), ("Chieftain Ufthak", 3)])
def test_a_weapon_exhausted_for_goblin_cleaver_keeps_its_bonus(enemy, damage):
    t = attacked(enemy, "Goblin-cleaver", heroes=[bearing(DWARF, "Dwarven Axe")]).play("Goblin-cleaver")
    assert (t[enemy].damage, t["Dwarven Axe"].exhausted, t[DWARF].attack) == (damage, True, 4)


@pytest.mark.ruling("lcg-qa-45")
def test_an_enemy_killed_by_expecting_mischief_does_nothing():
    t = table(
        seat(heroes=[ELF], resources=2, hand=["Expecting Mischief"] * 2),
        seat(heroes=[DWARF]),
        encounter=["Wolf Rider", BRUTE, HILL],
        at="quest",
    )
    t.play("Expecting Mischief").to("staged")
    assert (t.staging, t[BRUTE].damage, t.can_use("Expecting Mischief")) == ([BRUTE], 0, False)


@pytest.mark.ruling("lcg-qa-64")
def test_oin_gains_an_icon_that_is_not_printed_and_bombur_counts_twice():
    t = table(heroes=["Óin", "Bombur (132005)"], allies=["Veteran Axehand"] * 2)
    assert (t["Óin"].has_sphere("Tactics"), t["Óin"].attack) == (True, 2)
    assert not table(heroes=["Óin", DWARF], allies=["Veteran Axehand"] * 2)["Óin"].has_sphere("Tactics")
    t = table(heroes=["Óin"], resources=2, allies=["Veteran Axehand"] * 4, hand=["Trained for War"])
    assert (t["Óin"].has_sphere("Tactics"), t.can_use("Trained for War")) == (True, False)


@pytest.mark.ruling("lcg-qa-66")
def test_a_player_whose_last_hero_is_on_loan_stays_in_the_game():
    t = table(
        seat(heroes=[card(HOBBIT, resources=2), card(ELF, damage=4)], hand=["Desperate Alliance"] * 2, engaged=[BRUTE]),
        seat(heroes=[DWARF]),
        at="combat",
    )
    t.play("Desperate Alliance", HOBBIT).defend(ELF).to("combat-over")
    assert (t[HOBBIT].controller, t[HOBBIT].resources, t.you.characters, t.you.eliminated) == (1, 2, [], False)
    assert t.to("refreshed")[HOBBIT].controller == 0


@pytest.mark.ruling("lcg-errata-35")
def test_the_ravens_look_at_a_card_without_revealing_it():
    t = holding("Ravens of the Mountain", encounter=["Dol Guldur Orcs"], pad_encounter=False).play(
        "Ravens of the Mountain"
    )
    assert (t.quest.progress, t[PATRON].exhausted, t.encounter.deck, t.logged("revealed")) == (
        2,
        True,
        ["Dol Guldur Orcs"],
        [],
    )


@pytest.mark.parametrize(("guess", "place"), [("Ally", "hand"), ("Event", "discard")])
def test_the_treasure_hunter_keeps_a_card_guessed_right(guess, place):
    t = staging([], heroes=[bearing(ELF, "Expert Treasure-hunter")], deck=[PAGE], questing=[ELF]).proceed()
    assert t.use("Expert Treasure-hunter", guess)[PAGE].place == place


@pytest.mark.ruling("lcg-errata-39")
def test_a_watchful_peace_is_for_a_location_worth_no_points():
    t = holding("A Watchful Peace", active=KNOLL, at="quest").commit(PATRON).proceed().play("A Watchful Peace")
    assert t.encounter.deck[0] == KNOLL
    t = (
        holding("A Watchful Peace", active=card("Gladden Fields", progress=2), at="quest")
        .commit(PATRON)
        .to("quest-resolved")
    )
    assert t["Gladden Fields"].place == "victory"


@pytest.mark.ruling("lcg-errata-40")
def test_the_master_of_lore_cheapens_one_card_and_never_to_nothing():
    t = holding("Gléowine", "Erebor Hammersmith", allies=["Master of Lore"]).use("Master of Lore", "Ally")
    assert (t.play("Gléowine")[PATRON].resources, t.play("Erebor Hammersmith")[PATRON].resources) == (8, 6)
    t = (
        holding("Henamarth Riversong", allies=["Master of Lore"])
        .use("Master of Lore", "Ally")
        .play("Henamarth Riversong")
    )
    assert t[PATRON].resources == 8


@pytest.mark.ruling("lcg-qa-63")
def test_ranger_spikes_catch_an_enemy_before_its_ambush():
    t = holding("Ranger Spikes", encounter=["Goblin Taskmaster"], threat=40).play("Ranger Spikes")
    assert t.staging == ["Ranger Spikes"]
    t.to("engagement-checks-made")
    assert (t["Ranger Spikes"].host, t["Goblin Taskmaster"].place, t.staging_threat) == (
        "Goblin Taskmaster",
        "staging",
        0,
    )


@pytest.mark.ruling("lcg-qa-57")
def test_a_good_harvest_pays_for_a_sphere_but_is_no_hero_of_it():
    t = table(heroes=[ELF], resources=2, hand=["A Good Harvest", "Veteran Axehand", "Khazâd! Khazâd!", PAGE]).play(
        "A Good Harvest", "Tactics"
    )
    assert not t.can_use(PAGE)
    assert not t.play("Veteran Axehand").can_use("Khazâd! Khazâd!")


@pytest.mark.ruling("lcg-errata-43")
def test_trained_for_war_quests_by_attack_unless_it_is_a_siege():
    t = (
        table(heroes=["Legolas"], resources=2, hand=["Trained for War"], at="quest")
        .play("Trained for War")
        .commit("Legolas")
    )
    assert t.willpower == 3
    t = table(heroes=["Legolas", "Gimli"], resources=2, hand=["Trained for War"], at="quest", quest=SIEGE)
    assert (t.can_use("Trained for War"), t.commit("Legolas", "Gimli").willpower) == (False, 3)


@pytest.mark.ruling("lcg-errata-45")
def test_caldara_raises_allies_once_a_game():
    t = holding(
        "Fortune or Fate",
        heroes=["Caldara", HOBBIT, "Éowyn"],
        discard=["Northern Tracker", "Lórien Guide", "Wandering Took", PAGE],
    )
    t.use("Caldara", "Northern Tracker", "Lórien Guide")
    assert t.you.discard == ["Wandering Took", PAGE, "Caldara"]
    assert not t.play("Fortune or Fate").can_use("Caldara")


@pytest.mark.ruling("lcg-errata-49")
@pytest.mark.parametrize(("choice", "place", "paid"), [("Pay 1 resource", "play", 1), ("Discard him", "discard", 0)])
def test_the_trader_is_paid_for_or_lost_once_a_round(choice, place, paid):
    t = table(seat(heroes=[DWARF], allies=["Blue Mountain Trader"]), seat(heroes=[ELF], resources=1)).use(
        "Blue Mountain Trader"
    )
    assert t.seat == 1
    t.choose(choice)
    assert (t["Blue Mountain Trader"].place, t[DWARF].resources, t.can_use("Blue Mountain Trader")) == (
        place,
        paid,
        False,
    )


@pytest.mark.ruling("lcg-errata-50")
@pytest.mark.parametrize(("guess", "right"), [("Location", True), ("Enemy", False)])
def test_wingfoot_exhausts_to_ready_its_hero(guess, right):
    t = (
        table(heroes=[bearing("Beravor", "Wingfoot")], encounter=[HILL], at="quest")
        .commit("Beravor")
        .use("Wingfoot", guess)
        .to("staged")
    )
    assert (t["Beravor"].exhausted, t["Wingfoot"].exhausted) == (not right, right)


@pytest.mark.ruling("lcg-qa-67")
def test_sam_gains_for_each_enemy_even_when_ready():
    t = table(
        heroes=["Sam Gamgee", card("Mablung", resources=0)],
        staging=[BRUTE, ARMOURED],
        hand=["Son of Arnor"],
        resources=3,
        threat=9,
    )
    t.play("Son of Arnor").use("Son of Arnor", BRUTE).use("Sam Gamgee").use("Mablung")
    t.engage(ARMOURED).use("Sam Gamgee").use("Mablung")
    assert (stats(t["Sam Gamgee"]), t["Mablung"].resources) == ((5, 3, 3), 2)


def test_pippin_keeps_enemies_off_and_draws_for_one_taken_unawares():
    t = table(heroes=["Pippin (141004)", HOBBIT], staging=[WARY], at="encounter", threat=31)
    assert (t[WARY].engagement, t.engage(WARY).use("Pippin").you.hand) == (32, [FILLER])


@pytest.mark.ruling("lcg-qa-76")
def test_saruman_takes_a_guard_and_its_objective_out_of_play_until_he_leaves():
    t = (
        holding("Saruman", staging=[card(BRUTE, damage=1, guards="Gandalf's Map")], threat=10)
        .play("Saruman")
        .use("Saruman")
    )
    assert (t.you.threat, t.staging_threat, t.can_use("Gandalf's Map"), t["Gandalf's Map"].place) == (
        13,
        0,
        False,
        "suspended",
    )
    t.to("resources-collected")
    assert (t["Saruman"].place, t.staging, t[BRUTE].damage, t[BRUTE].attachments) == (
        "discard",
        [BRUTE],
        1,
        ["Gandalf's Map"],
    )


@pytest.mark.ruling("lcg-qa-81")
def test_sword_thain_makes_a_hero_with_a_printed_icon():
    t = table(
        heroes=[card("Caldara", resources=4)],
        allies=["Éomund", "Gandalf", PAGE],
        hand=["Sword-thain"],
        discard=["Lórien Guide"],
    )
    assert not t.can_use("Caldara")
    t.play("Sword-thain")
    assert (t["Éomund"].type, t.can_use("Caldara")) == ("Hero", True)
    assert t.to("resources-collected")["Éomund"].resources == 1


def test_a_thain_pays_from_his_own_pool():
    t = table(heroes=["Legolas"], allies=[bearing("Faramir", "Sword-thain")], hand=["Snowbourn Scout"])
    t.to("resources-collected").to("planning").play("Snowbourn Scout")
    assert (t["Snowbourn Scout"].place, t["Faramir"].resources) == ("play", 0)


def test_a_thain_without_his_sword_is_an_ally_again():
    t = table(heroes=[DWARF], allies=[bearing("Faramir", "Sword-thain")], staging=["Amon Lhaw"], at="travel")
    assert (t["Faramir"].type, t.travel("Amon Lhaw")["Faramir"].type) == ("Hero", "Ally")


@pytest.mark.ruling("lcg-qa-82")
def test_an_ally_sneaked_in_stays_once_he_is_a_hero():
    t = holding("Sneak Attack", "Faramir", "Sword-thain").play("Sneak Attack").play("Sword-thain").to("commit")
    assert t["Faramir"].place == "play"


@pytest.mark.ruling("lcg-qa-88")
def test_elevenses_come_just_after_staging_and_no_later():
    t = table(heroes=[HOBBIT, ELF], resources=2, hand=["Elevenses"], at="quest", threat=9).commit(HOBBIT, ELF)
    assert not t.can_use("Elevenses")
    t.to("staged").play("Elevenses", HOBBIT)
    assert (t[HOBBIT].exhausted, t.willpower, t.you.threat) == (False, 2, 8)
    t = table(heroes=[HOBBIT], resources=2, hand=["Elevenses"], at="quest").commit(HOBBIT).to("quest-resolved")
    assert (t[HOBBIT].committed, t.can_use("Elevenses")) == (True, False)


@pytest.mark.ruling("lcg-faq-1.54")
def test_a_card_cancelled_whole_was_never_revealed_and_is_not_replaced():
    side = {
        "heroes": [card(ELF, resources=1), "Thalin"],
        "hand": ["The Door is Closed!"],
        "questing": ["Thalin"],
        "threat": 9,
    }
    t = staging([OMINOUS, HILL], victory=[OMINOUS], **side).play("The Door is Closed!")
    assert (t.moment, t.you.threat, t.staging, t.logged("damaged"), t.encounter.discard) == (
        "staged",
        9,
        [],
        [],
        [OMINOUS],
    )
    assert staging([OMINOUS], **side).you.threat == 11
