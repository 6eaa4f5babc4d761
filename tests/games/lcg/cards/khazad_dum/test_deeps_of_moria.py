import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, invent, seat, table

TROLL = "Great Cave-troll"
ARCHER = invent("Troll Hunter", "Ally", attack=5, hit_points=1, keywords=("Ranged",))


@pytest.mark.parametrize(("engaged_with", "damage"), [(0, 2), (1, 0)])
def test_the_great_troll_ignores_only_attacks_made_through_ranged(engaged_with, damage):
    seats = [seat(allies=[ARCHER]), seat(["Gimli"])]
    seats[engaged_with].engaged = [TROLL]
    t = table(*seats, at=PLAYER_ATTACKS).attack(TROLL, using=[ARCHER], seat=0)
    assert t[TROLL].damage == damage


def test_a_ranged_character_that_reaches_the_staging_area_by_other_means_hurts_the_great_troll():
    hero = card("Dúnhere", attachments=["Dúnedain Cache", "Dwarven Axe"])
    t = table(heroes=[hero], staging=[TROLL], at=PLAYER_ATTACKS).attack(TROLL, using=["Dúnhere"])
    assert t[TROLL].damage == 1


@pytest.mark.parametrize(("enemy", "snared"), [(TROLL, False), (BRUTE, True)])
def test_nothing_is_played_on_the_great_troll(enemy, snared):
    assert (
        table(heroes=["Beravor"], resources=3, hand=["Forest Snare"], engaged=[enemy]).can_use("Forest Snare") == snared
    )


def test_the_drummer_raises_every_enemys_threat_from_the_staging_area_only():
    t = table(seat(), seat(["Gimli"]), staging=["Orc Drummer", BRUTE, "Upper Hall"])
    assert [t[name].threat for name in t.staging] == [3, 3, 3]
    assert table(engaged=["Orc Drummer"], staging=[BRUTE]).staging_threat == 1


def test_x_counts_the_players():
    t = table(seat(), seat(["Gimli"]), staging=["Stray Goblin", "The Mountains' Roots"])
    goblin, roots = t["Stray Goblin"], t["The Mountains' Roots"]
    assert (goblin.threat, goblin.attack, goblin.defense, roots.threat, roots.quest_points) == (2, 2, 2, 2, 2)


@pytest.mark.parametrize("name", ["Stray Goblin", "Massing in the Deep", "The Mountains' Roots"])
def test_these_shadows_add_one_attack_a_player(name):
    assert shadowed([name], seat(["Gimli"]), seat(["Éowyn"]), defender="Aragorn")[BRUTE].attack == 5


def test_chance_encounter_brings_the_topmost_discarded_enemy_to_the_first_player():
    pile = [BRUTE, "Chieftain of the Pit", "Upper Hall"]
    t = staging(["Chance Encounter", CALM, TROLL], seat(), seat(["Gimli"]), encounter_discard=pile, first_player=1)
    assert (t.players[1].engaged, t.staging) == (["Chieftain of the Pit"], [])
    assert t["Chieftain of the Pit"].attack == 5


def test_chance_encounter_surges_with_no_enemy_to_bring():
    assert staging(["Chance Encounter", BRUTE]).staging == [BRUTE]


@pytest.mark.parametrize(("first", "attack"), [(0, 5), (1, 3)])
def test_chance_encounters_shadow_is_worse_for_the_first_player(first, attack):
    t = shadowed(["Chance Encounter"], seat(["Gimli"]), defender="Aragorn", position={"first_player": first})
    assert t[BRUTE].attack == attack


def test_massing_in_the_deep_reveals_one_more_card_a_player():
    t = staging(["Massing in the Deep", *[BRUTE] * 4], seat(), seat(["Gimli"]))
    assert (t.staging, [player.threat for player in t.players]) == ([BRUTE] * 3, [2, 2])
