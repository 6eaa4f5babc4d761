"""Players' cards at their edges: with immunity, elimination, other players and one another."""

import pytest

from tests.games.lcg.cards.players.extras import (
    ARMOURED,
    CAVE,
    DWARF,
    ELF,
    HILL,
    HOBBIT,
    PAGE,
    PATRON,
    RIDER,
    RUNT,
    attacked,
    bearing,
    fighting,
    holding,
)
from tests.games.lcg.cards.scenes import BRUTE, staging
from tests.kit.lcg import CALM, FILLER, card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    CANCEL,
    THIS,
    any_card,
    cannot,
    constant,
    forced,
    immune,
    is_about_to_resolve,
)

BEORN = "Beorn (131005)"
ALOOF = invent(
    "Plain Aloof Foe", "Enemy", constant(immune(THIS), en="Immune.", fr="Immunisé."), hit_points=9, engagement=30
)
UNHURT = invent(
    "Plain Unhurt Foe", "Enemy", constant(cannot(THIS, "be-damaged"), en="Unhurt.", fr="Indemne."), hit_points=9
)
HUSH = invent(
    "Plain Hush", "Location", forced(when=is_about_to_resolve(any_card), do=CANCEL, en="No events.", fr="Rien.")
)


def test_landroval_brings_even_beorn_back_wounded():
    t = table(heroes=[card(BEORN, damage=9), ELF], allies=["Landroval"], engaged=[BRUTE], at="combat")
    t.defend("Beorn").proceed().use("Landroval")
    assert (t["Beorn"].place, t["Beorn"].damage) == ("play", 1)


def test_landroval_comes_too_late_for_a_last_hero():
    t = table(
        seat(heroes=[card(ELF, damage=4)], engaged=[BRUTE]), seat(heroes=[RIDER], allies=["Landroval"]), at="combat"
    )
    t.defend(ELF).to("combat-over")
    assert (t.you.eliminated, t["Landroval"].place) == (True, "play")


def test_a_cancelled_infighting_moves_nothing():
    t = holding("Infighting", staging=[card(BRUTE, damage=1), ARMOURED], active=HUSH).play("Infighting")
    assert (t[BRUTE].damage, t[ARMOURED].damage) == (1, 0)


@pytest.mark.parametrize("others", [[], [ALOOF], [UNHURT]])
def test_infighting_needs_a_second_enemy_that_can_take_the_damage(others):
    assert not holding("Infighting", staging=[card(BRUTE, damage=1), *others]).can_use("Infighting")


@pytest.mark.ruling("lcg-faq-1.40")
def test_the_zigil_miner_reads_a_cost_of_x_as_zero():
    t = table(heroes=[DWARF], allies=["Zigil Miner"], deck=["Stand and Fight", FILLER]).use("Zigil Miner", 0)
    assert t[DWARF].resources == 2


def test_bofur_cannot_join_a_quest_that_is_over():
    t = holding("Bofur", at="quest")
    assert t.can_use("Bofur")
    assert not t.commit(PATRON).to("quest-resolved").can_use("Bofur")


def test_grave_cairn_is_not_offered_for_a_character_with_no_attack():
    t = holding("Grave Cairn", allies=[bearing("Gléowine", "Born Aloft")]).use("Born Aloft")
    assert (t.you.hand, t.prompt) == (["Grave Cairn", "Gléowine"], "plan")


@pytest.mark.ruling("lcg-qa-56")
def test_a_shot_into_the_staging_area_is_no_ranged_attack_for_the_rivendell_bow():
    t = holding("Hands Upon the Bow", heroes=[bearing("Legolas", "Rivendell Bow")], staging=[BRUTE])
    assert t.play("Hands Upon the Bow").to("player-attack-resolved")[BRUTE].damage == 4


@pytest.mark.ruling("lcg-faq-1.47", "lcg-qa-89")
def test_hands_upon_the_bow_cannot_pick_an_immune_enemy():
    assert not holding("Hands Upon the Bow", heroes=["Legolas"], staging=[ALOOF]).can_use("Hands Upon the Bow")


@pytest.mark.ruling("lcg-faq-1.47")
def test_pippin_cannot_keep_an_immune_enemy_off_but_draws_for_it():
    t = table(heroes=["Pippin (141004)"], staging=[ALOOF], at="encounter", threat=29)
    assert (t[ALOOF].engagement, t.engage(ALOOF).use("Pippin").you.hand) == (30, [FILLER])


@pytest.mark.parametrize(("moment", "place"), [("before-committing", "discard"), ("staged", "deck")])
def test_vilya_plays_an_event_at_its_own_moment_and_at_no_other(moment, place):
    t = table(heroes=[bearing("Elrond", "Vilya")], deck=["Gildor's Counsel"], at="quest").to(moment).use("Vilya")
    if t.prompt == "mode":
        t.choose("Play it")
    assert t["Gildor's Counsel"].place == place


def test_vilya_cannot_play_what_three_heroes_must_pay_for():
    t = table(
        heroes=[bearing("Elrond", "Vilya", "Song of Battle"), RIDER, PATRON],
        resources=1,
        deck=["Thicket of Spears"],
        engaged=[BRUTE],
        at="combat",
    )
    assert t.use("Vilya").you.deck[-1] == "Thicket of Spears"


@pytest.mark.ruling("lcg-faq-1.38")
def test_ranger_spikes_stay_under_their_players_control():
    t = table(seat(heroes=[DWARF]), seat(heroes=[ELF], resources=2, hand=["Ranger Spikes"]), encounter=[BRUTE])
    assert t.to("plan", seat=1).play("Ranger Spikes")["Ranger Spikes"].controller == 1
    assert (t.to("staged")["Ranger Spikes"].host, t["Ranger Spikes"].controller) == (BRUTE, 1)


@pytest.mark.ruling("lcg-qa-54")
def test_ranger_spikes_wait_for_an_enemy_that_can_bear_them():
    t = holding("Ranger Spikes", encounter=[ALOOF]).play("Ranger Spikes").to("staged")
    assert t.staging == ["Ranger Spikes", ALOOF]


@pytest.mark.ruling("lcg-qa-87")
def test_a_good_harvest_opens_beorns_pool():
    t = table(heroes=[BEORN], resources=1, hand=["A Good Harvest", PAGE]).play("A Good Harvest", "Leadership")
    assert t.play(PAGE)["Beorn"].resources == 0


def test_wingfoot_counts_an_enemy_slain_as_it_is_revealed():
    t = table(heroes=[bearing("Beravor", "Wingfoot"), "Thalin"], encounter=[RUNT], at="quest")
    t.commit("Beravor", "Thalin").use("Wingfoot", "Enemy").to("committed").close_window()
    assert t.choose("Thalin").moment == "staged"
    assert (t[RUNT].place, t["Beravor"].exhausted) == ("discard", False)


def test_a_hero_lent_on_goes_back_to_the_first_lender():
    t = table(*[seat(heroes=[hero, HOBBIT], hand=["Desperate Alliance"]) for hero in (DWARF, ELF, RIDER)], at="quest")
    t.play("Desperate Alliance", DWARF, 1, seat=0).play("Desperate Alliance", DWARF, 2, seat=1)
    assert (t[DWARF].controller, t.to("travelled")[DWARF].controller) == (2, 0)


def test_a_hero_whose_lender_is_eliminated_is_discarded_as_the_loan_ends():
    t = table(
        seat(heroes=[HOBBIT], hand=["Desperate Alliance"], threat=49), seat(heroes=[ELF]), staging=[HILL], at="quest"
    )
    t.play("Desperate Alliance").to("quest-resolved")
    assert (t.you.eliminated, t[HOBBIT].place, t.to("travel")[HOBBIT].place) == (True, "play", "discard")


def test_a_player_falls_with_the_borrower_of_their_last_hero():
    t = table(
        seat(heroes=[HOBBIT], hand=["Desperate Alliance"]),
        seat(heroes=[ELF], threat=49),
        seat(heroes=[DWARF]),
        staging=[HILL],
        at="quest",
    )
    t.play("Desperate Alliance", 1).to("quest-resolved")
    assert [side.eliminated for side in t.players] == [True, True, False]


def test_two_songs_of_earendil_do_not_answer_each_other():
    singer = {"heroes": [bearing(HOBBIT, "Song of Eärendil")], "threat": 10}
    t = table(seat(heroes=[card("Boromir", exhausted=True)], threat=10), seat(**singer), seat(**singer))
    t.use("Boromir").use("Song of Eärendil", seat=1).use("Song of Eärendil", seat=2)
    assert ([side.threat for side in t.players], t.prompt) == ([9, 11, 11], "plan")


def test_elfhelm_ignores_a_players_own_card():
    t = table(heroes=[card("Boromir", exhausted=True)], allies=["Elfhelm"], threat=10).use("Boromir")
    assert (t.you.threat, t.prompt) == (11, "plan")


def test_frodo_answers_damage_that_the_song_of_mocking_turns_on_him():
    t = table(heroes=[bearing("Frodo Baggins", "Song of Mocking"), ELF], engaged=[BRUTE], at="combat", threat=10)
    t.use("Song of Mocking").defend(ELF).proceed().use("Frodo Baggins")
    assert (t[ELF].damage, t["Frodo Baggins"].damage, t.you.threat) == (0, 0, 11)


def test_a_winged_guardian_that_cannot_be_paid_is_discarded():
    t = table(heroes=[ELF], resources=3, allies=["Winged Guardian"], engaged=[BRUTE], at="combat")
    assert t.defend("Winged Guardian").to("enemy-attack-resolved").you.discard == ["Winged Guardian"]


def test_gildor_with_no_hand_only_looks():
    t = holding(allies=["Gildor Inglorion"], deck=["Feint", PAGE]).use("Gildor Inglorion")
    assert (t.you.deck[:2], t.you.hand, t[PAGE].is_known_to(0), t.prompt) == (["Feint", PAGE], [], True, "plan")


def test_the_eagles_of_the_misty_mountains_take_an_eagle_on_its_way_to_hand():
    t = holding("Meneldor's Flight", allies=["Eagles of the Misty Mountains", "Landroval"])
    t.play("Meneldor's Flight", "Landroval").use("Eagles of the Misty Mountains")
    assert (t["Eagles of the Misty Mountains"].attack, t.you.hand) == (3, [])


def test_haldir_and_the_wanderer_defend_and_attack_for_another_player():
    rangers = ["Haldir of Lórien", "Dúnedain Wanderer"]
    t = table(seat(heroes=[DWARF], engaged=[BRUTE]), seat(heroes=[ELF], allies=rangers * 2), at="combat")
    assert t.defend(None).offers == set(rangers)
    assert t.choose(rangers[0]).attack(BRUTE, using=[DWARF]).offers == set(rangers)


def test_mablung_gains_once_a_phase():
    t = table(heroes=["Mablung"], staging=[RUNT, ARMOURED], at="encounter", threat=30)
    t.engage(ARMOURED).use("Mablung").to("engagement-checks-made")
    assert (len(t.you.engaged), t["Mablung"].resources) == (2, 1)


def test_sam_ignores_an_enemy_whose_cost_his_threat_reaches():
    assert table(heroes=["Sam Gamgee"], staging=[RUNT], at="encounter", threat=30).engage(RUNT).prompt == "action"


def test_a_elbereth_lets_the_attack_be_paid_for_all_the_same():
    t = attacked(RUNT, "A Elbereth! Gilthoniel!", allies=["Winged Guardian"]).defend("Winged Guardian").proceed()
    t.play("A Elbereth! Gilthoniel!").choose("Discard it")
    assert (t[RUNT].place, t["Winged Guardian"].place, t.encounter.discard) == ("deck", "discard", [CALM])


def test_a_kill_by_heavy_stroke_is_not_the_attackers():
    t = fighting(card("Hill Troll", damage=7), "Heavy Stroke", "Foe-hammer", heroes=[bearing(DWARF, "Dwarven Axe")])
    t.attack("Hill Troll", using=[DWARF]).play("Heavy Stroke")
    assert (t["Hill Troll"].place, t.can_use("Foe-hammer")) == ("victory", False)


def test_striders_path_is_travelling_and_the_west_road_is_not():
    dwarf = bearing(DWARF, "Ever My Heart Rises")
    t = staging([CAVE], heroes=[card(ELF, resources=1), dwarf], hand=["Strider's Path"]).play("Strider's Path")
    assert t.can_use("Ever My Heart Rises")
    t = holding("West Road Traveller", heroes=[dwarf], active=HILL, staging=[CAVE]).play("West Road Traveller")
    assert not t.use("West Road Traveller").can_use("Ever My Heart Rises")


def test_saruman_gives_his_captive_back_when_his_player_is_eliminated():
    t = table(seat(heroes=[DWARF], resources=3, hand=["Saruman"], threat=46), seat(heroes=[ELF]), staging=[BRUTE, HILL])
    t.play("Saruman").use("Saruman", BRUTE).to("quest-resolved")
    assert (t.you.eliminated, t[BRUTE].place) == (True, "staging")


@pytest.mark.ruling("lcg-qa-38")
def test_a_landroval_played_again_saves_nobody_else():
    frail = [card(hero, damage=4) for hero in (DWARF, ELF)]
    t = attacked(heroes=frail, allies=["Landroval"]).defend(ELF).proceed().use("Landroval")
    t.to("planning").play("Landroval").defend(DWARF).to("enemy-attack-resolved")
    assert (t[DWARF].place, t["Landroval"].place) == ("discard", "play")


@pytest.mark.ruling("lcg-qa-72")
def test_one_who_fights_without_exhausting_must_still_be_ready():
    tired = [card(ally, exhausted=True) for ally in ("Watcher of the Bruinen", "Trollshaw Scout")]
    t = attacked(RUNT, heroes=[ELF, DWARF], allies=tired)
    assert t.to("defender").offers == {PATRON, ELF, DWARF}
    assert t.choose(PATRON).to("attack").choose(RUNT).offers == {ELF, DWARF}


@pytest.mark.ruling("lcg-qa-45")
def test_expecting_mischief_forestalls_a_when_revealed_effect():
    t = holding("Expecting Mischief", encounter=["Black Forest Bats"], at="quest").play("Expecting Mischief")
    assert (t.commit(PATRON).to("staged").willpower, t.encounter.discard) == (2, ["Black Forest Bats"])
