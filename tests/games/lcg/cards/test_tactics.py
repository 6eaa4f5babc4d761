import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import QUEST, action, enemies, engage, place_progress

SHORTCUT = invent(
    "Tactician's Shortcut",
    "Event",
    action(
        do=place_progress(1, on=QUEST.in_play),
        en="Put 1 progress on the quest, bypassing the active location.",
        fr="Placez 1 progression sur la quête, en ignorant le lieu actif.",
    ),
    cost=0,
)
HUNTER = invent(
    "Tactician's Hunter",
    "Ally",
    action(do=engage(enemies.staged), en="Engage the staged enemies.", fr="Engagez les ennemis de la zone."),
    hit_points=1,
)
ILL_OMEN = invent("Thalin's Ill Omen", "Enemy", hit_points=1, keywords=("Doomed 2",))


def test_gimli_hits_harder_for_each_wound():
    t = table(heroes=[card("Gimli", damage=2), card("Thalin", damage=1)], engaged=["King Spider"], at="combat")
    assert (t["Gimli"].attack, t["Thalin"].attack) == (4, 2)
    t.defend("Gimli").to("enemy-attack-resolved")
    assert t["Gimli"].attack == 5


def test_gimli_loses_his_fury_when_healed():
    t = table(heroes=[card("Gimli", damage=4), card("Beravor", resources=2)], hand=["Lore of Imladris"])
    t.play("Lore of Imladris")
    assert t["Gimli"].attack == 2


def test_legolas_makes_progress_when_an_attack_that_he_joins_destroys_an_enemy():
    t = table(seat(heroes=["Gimli"], engaged=["Forest Spider"]), seat(heroes=["Legolas"]), at=PLAYER_ATTACKS)
    t.attack("Forest Spider", using=["Gimli"]).pick("Legolas").proceed().use("Legolas")
    assert t.quest.progress == 2
    assert not t.can_use("Legolas")


@pytest.mark.ruling("lcg-qa-03", "lcg-faq-1.00")
def test_legolas_progress_goes_to_the_active_location_first():
    t = table(heroes=["Legolas"], engaged=["Dol Guldur Orcs"], active="Old Forest Road", at=PLAYER_ATTACKS)
    t.attack("Dol Guldur Orcs", using=["Legolas"])
    t.use("Legolas")
    assert (t["Old Forest Road"].progress, t.quest.progress) == (2, 0)


@pytest.mark.ruling("lcg-qa-03")
def test_legolas_progress_overflows_from_the_active_location_to_the_quest():
    road = card("Old Forest Road", progress=2)
    t = table(heroes=["Legolas"], engaged=["Dol Guldur Orcs"], active=road, at=PLAYER_ATTACKS)
    t.attack("Dol Guldur Orcs", using=["Legolas"]).use("Legolas")
    assert (t["Old Forest Road"].place, t.quest.progress) == ("discard", 1)


@pytest.mark.ruling("lcg-faq-1.00", "lcg-qa-03")
def test_a_card_that_says_so_bypasses_the_active_location():
    t = table(hand=[SHORTCUT], active="Old Forest Road")
    t.play(SHORTCUT)
    assert (t["Old Forest Road"].progress, t.quest.progress) == (0, 1)


@pytest.mark.parametrize(("enemy", "attacker"), [("Forest Spider", "Legolas"), ("Dol Guldur Orcs", "Aragorn")])
def test_legolas_needs_both_to_attack_and_to_destroy(enemy, attacker):
    t = table(heroes=["Legolas", "Aragorn"], engaged=[enemy], at=PLAYER_ATTACKS)
    t.attack(enemy, using=[attacker])
    assert not t.can_use("Legolas")


def test_legolas_makes_progress_from_crows_that_return_to_their_deck():
    t = table(heroes=["Legolas"], engaged=["Eastern Crows"], at=PLAYER_ATTACKS)
    t.attack("Eastern Crows", using=["Legolas"]).use("Legolas")
    assert (t["Eastern Crows"].place, t.quest.progress) == ("deck", 2)


def test_legolas_gains_nothing_if_his_target_falls_to_an_effect_first():
    t = table(
        heroes=["Legolas"],
        allies=["Horseback Archer"],
        hand=["Rain of Arrows"],
        resources=1,
        engaged=[card("Dol Guldur Orcs", damage=2)],
        at=PLAYER_ATTACKS,
    )
    t.declare_attack("Dol Guldur Orcs", using=["Legolas"]).play("Rain of Arrows").to("combat-over")
    assert (t["Dol Guldur Orcs"].place, t.quest.progress) == ("discard", 0)


@pytest.mark.parametrize(("archer", "damage"), [("Legolas", 2), ("Horseback Archer", 1)])
def test_tactics_archers_attack_at_range(archer, damage):
    t = table(
        seat(heroes=["Legolas", "Gimli"], allies=["Horseback Archer"]), seat(engaged=["Wargs"]), at=PLAYER_ATTACKS
    )
    t.to("attack", seat=0).choose("Wargs")
    assert t.offers == {"Legolas", "Horseback Archer"}
    t.pick(archer).to("player-attack-resolved")
    assert t["Wargs"].damage == damage


def test_thalin_wounds_each_enemy_revealed_while_he_quests():
    t = table(seat(heroes=["Thalin"]), seat(), staging=["Hill Troll"], encounter=["Wargs", "Marsh Adder"], at="quest")
    t.commit("Thalin").to("staged")
    assert [t[name].damage for name in ("Wargs", "Marsh Adder", "Hill Troll")] == [1, 1, 0]


def test_thalin_does_nothing_unless_he_quests():
    t = table(heroes=["Thalin", "Gimli"], encounter=["Wargs"], at="quest")
    t.commit("Gimli").to("staged")
    assert t["Wargs"].damage == 0


def test_thalin_is_off_the_quest_by_the_travel_phase():
    t = table(heroes=["Thalin"], staging=["Mountains of Mirkwood"], encounter=["Forest Gate", "Wargs"], at="quest")
    t.commit("Thalin").travel("Mountains of Mirkwood")
    assert (t["Wargs"].place, t["Wargs"].damage) == ("staging", 0)


@pytest.mark.ruling("lcg-errata-01")
def test_thalin_destroys_the_crows_before_they_surge():
    t = table(heroes=["Thalin", "Gimli"], encounter=["Eastern Crows", "Hill Troll"], at="quest")
    t.commit("Thalin").to("staged")
    assert t.staging == []
    assert t["Eastern Crows"].place == "deck"


@pytest.mark.ruling("lcg-errata-01")
def test_thalin_destroys_an_enemy_before_it_dooms_anyone():
    t = table(heroes=["Thalin"], encounter=[ILL_OMEN], threat=20, at="quest")
    t.commit("Thalin").to("staged")
    assert (t[ILL_OMEN].place, t.you.threat) == ("discard", 20)


@pytest.mark.ruling("lcg-errata-01")
def test_thalin_wounds_the_bats_before_they_drive_him_from_the_quest():
    t = table(heroes=["Thalin"], encounter=["Black Forest Bats"], at="quest")
    t.commit("Thalin").to("staged")
    assert (t["Black Forest Bats"].damage, t["Thalin"].committed) == (1, False)


def test_veteran_axehand_costs_two_and_can_fight_at_once():
    t = table(heroes=["Gimli"], hand=["Veteran Axehand"], resources=2)
    t.play("Veteran Axehand")
    assert (t["Veteran Axehand"].place, t["Veteran Axehand"].exhausted, t["Gimli"].resources) == ("play", False, 0)


def test_gondorian_spearman_wounds_the_attacker_that_he_meets_as_a_sentinel():
    t = table(seat(engaged=["Black Forest Bats"]), seat(heroes=["Gimli"], allies=["Gondorian Spearman"]), at="combat")
    t.defend(None).choose("Gondorian Spearman").use("Gondorian Spearman").to("enemy-attack-resolved")
    assert (t["Black Forest Bats"].damage, t["Aragorn"].damage) == (1, 0)


def test_gondorian_spearman_ends_the_attack_of_an_enemy_that_he_destroys():
    t = table(allies=["Gondorian Spearman"], engaged=[card("Wargs", damage=2)], encounter=["Hummerhorns"], at="combat")
    t.defend("Gondorian Spearman").use("Gondorian Spearman").to("combat-over")
    assert (t["Wargs"].place, t["Gondorian Spearman"].place, t["Aragorn"].damage) == ("discard", "play", 0)


def test_gondorian_spearman_does_not_answer_another_defender():
    t = table(allies=["Gondorian Spearman"], engaged=["Wargs"], at="combat")
    t.defend("Aragorn")
    assert not t.can_use("Gondorian Spearman")


def test_beorn_rages_once_and_is_shuffled_away_when_the_phase_ends():
    t = table(allies=[card("Beorn", exhausted=True)], at="combat")
    t.use("Beorn").to("combat-over")
    assert t["Beorn"].attack == 8
    assert not t.can_use("Beorn")
    t.to("refreshed")
    assert (t["Beorn"].place, t["Beorn"].is_known_to(0)) == ("deck", False)


def test_beorn_stays_if_he_does_not_rage():
    t = table(allies=["Beorn"], at="combat")
    t.to("planning")
    assert (t["Beorn"].place, t["Beorn"].attack) == ("play", 3)


def test_beorn_stays_in_the_discard_pile_if_he_falls_while_raging():
    t = table(allies=[card("Beorn", damage=3)], engaged=["Hill Troll"], at="combat")
    t.use("Beorn").defend("Beorn").to("refreshed")
    assert t["Beorn"].place == "discard"


def test_blade_mastery_strengthens_any_character_for_the_phase():
    t = table(seat(heroes=["Gimli"], hand=["Blade Mastery"], resources=1), seat(allies=["Faramir"]), at="combat")
    t.play("Blade Mastery", "Faramir").to("combat-over")
    assert (t["Faramir"].attack, t["Faramir"].defense, t["Gimli"].attack) == (2, 3, 2)
    t.to("refreshed")
    assert (t["Faramir"].attack, t["Faramir"].defense) == (1, 2)


def test_rain_of_arrows_exhausts_your_archer_to_wound_one_players_enemies():
    t = table(
        seat(
            heroes=[card("Legolas", resources=1), "Gimli"],
            allies=["Horseback Archer"],
            hand=["Rain of Arrows"],
            engaged=["Marsh Adder"],
        ),
        seat(allies=["Silverlode Archer"], engaged=["Wargs", "Hill Troll"]),
        staging=["King Spider"],
    )
    t.play("Rain of Arrows", 1)
    assert t.offers == {"Legolas", "Horseback Archer"}
    t.choose("Horseback Archer")
    assert [t[name].damage for name in ("Wargs", "Hill Troll", "Marsh Adder", "King Spider")] == [1, 1, 0, 0]
    assert t["Horseback Archer"].exhausted


def test_rain_of_arrows_needs_a_ready_archer():
    t = table(
        heroes=[card("Legolas", exhausted=True), "Gimli"], hand=["Rain of Arrows"], resources=1, engaged=["Wargs"]
    )
    assert not t.can_use("Rain of Arrows")


@pytest.mark.ruling("lcg-errata-04")
def test_feint_spares_another_player():
    t = table(
        seat(heroes=["Aragorn"], engaged=["Hill Troll"]),
        seat(heroes=[card("Gimli", resources=1)], hand=["Feint"]),
        at="encounter",
    )
    assert not t.can_use("Feint")
    t.to("shadows-dealt").play("Feint")
    t.to("combat-over")
    assert t["Aragorn"].damage == 0


@pytest.mark.ruling("lcg-errata-04")
def test_feint_stops_one_engaged_enemy_for_one_phase():
    t = table(
        heroes=["Gimli"],
        hand=["Feint"],
        resources=1,
        engaged=["Hill Troll", "Black Forest Bats"],
        staging=["King Spider"],
        at="combat",
    )
    t.play("Feint")
    assert t.offers == {"Hill Troll", "Black Forest Bats"}
    t.choose("Hill Troll").defend("Gimli").to("refreshed")
    assert t["Gimli"].damage == 0
    t.to("next-attacker")
    assert t.offers == {"Hill Troll", "Black Forest Bats"}


@pytest.mark.ruling("lcg-errata-04", "lcg-errata-05")
@pytest.mark.parametrize(("event", "payer"), [("Feint", ["Gimli"]), ("Thicket of Spears", [])])
def test_an_enemy_kept_from_one_player_still_attacks_another(event, payer):
    t = table(
        seat(heroes=["Gimli", "Legolas", "Thalin"], hand=[event], resources=1, engaged=["King Spider"]),
        seat(hand=["Sneak Attack", "Son of Arnor"], resources=1),
        at="combat",
    )
    t.play(event, *payer)
    t.play("Sneak Attack").use("Son of Arnor").defend("Aragorn").to("enemy-attack-resolved")
    assert t["Aragorn"].damage == 1


@pytest.mark.ruling("lcg-qa-09")
def test_feint_can_wait_until_another_enemy_has_attacked():
    t = table(heroes=["Gimli"], hand=["Feint"], resources=1, engaged=["Hill Troll", "King Spider"], at="combat")
    t.to("next-attacker").choose("King Spider").defend("Gimli").to("enemy-attack-resolved")
    t.play("Feint", "Hill Troll").to("combat-over")
    assert t["Gimli"].damage == 1


@pytest.mark.ruling("lcg-qa-09")
def test_feint_is_too_late_once_the_attack_has_begun():
    t = table(heroes=["Gimli"], hand=["Feint"], resources=1, engaged=["King Spider"], at="combat")
    t.to("enemy-chosen").play("Feint").defend(None).to("enemy-attack-resolved")
    assert t["Gimli"].damage == 3


def test_quick_strike_destroys_an_enemy_before_it_attacks():
    t = table(heroes=["Legolas"], hand=["Quick Strike"], resources=1, engaged=["Dol Guldur Orcs"], at="combat")
    t.play("Quick Strike").proceed().use("Legolas").to("combat-over")
    assert (t["Legolas"].exhausted, t["Legolas"].damage, t.quest.progress) == (True, 0, 2)
    assert t.you.discard == ["Quick Strike"]


def test_quick_strike_cuts_short_the_attack_of_the_enemy_that_it_destroys():
    t = table(
        heroes=[card("Legolas", resources=1), "Thalin"], hand=["Quick Strike"], engaged=["Dol Guldur Orcs"], at="combat"
    )
    t.defend(None).play("Quick Strike", "Legolas").proceed().use("Legolas").to("combat-over")
    assert (t["Legolas"].damage, t["Thalin"].damage, t.quest.progress) == (0, 0, 2)
    assert t.you.discard == ["Quick Strike"]


def test_quick_strike_needs_a_ready_character_of_yours_with_an_eligible_target():
    t = table(
        seat(
            heroes=[card("Gimli", resources=1), "Legolas", "Dúnhere"],
            allies=[card("Horseback Archer", exhausted=True)],
            hand=["Quick Strike"],
        ),
        seat(engaged=["Wargs"]),
        staging=["King Spider"],
        at="quest",
    )
    t.play("Quick Strike")
    assert t.offers == {"Legolas", "Dúnhere"}
    t.choose("Dúnhere").to("player-attack-resolved")
    assert (t["King Spider"].damage, t["Wargs"].damage) == (2, 0)


def test_quick_strike_cannot_send_a_hero_who_cannot_attack():
    t = table(
        heroes=[card("Gimli", attachments=["Gandalf's Map"])], hand=["Quick Strike"], resources=1, engaged=["Wargs"]
    )
    assert not t.can_use("Quick Strike")


def test_a_quick_strike_in_the_middle_of_an_attack_leaves_that_attack_whole():
    t = table(
        heroes=[card("Thalin", resources=1, attachments=["Blade of Gondolin"]), "Gimli"],
        hand=["Quick Strike"],
        engaged=["Dol Guldur Beastmaster", "Marsh Adder"],
        at=PLAYER_ATTACKS,
    )
    t.declare_attack("Dol Guldur Beastmaster", using=["Thalin"]).play("Quick Strike", "Marsh Adder").to("combat-over")
    assert (t["Dol Guldur Beastmaster"].damage, t["Marsh Adder"].damage) == (2, 1)


def test_quick_strike_leaves_the_ordinary_attack_available():
    t = table(
        heroes=[card("Gimli", resources=1), "Thalin"], hand=["Quick Strike"], engaged=["Marsh Adder"], at=PLAYER_ATTACKS
    )
    t.play("Quick Strike", "Gimli").attack("Marsh Adder", using=["Thalin"])
    assert t["Marsh Adder"].damage == 2


@pytest.mark.ruling("lcg-qa-18")
def test_nobody_joins_a_quick_strike_even_at_range():
    t = table(
        seat(heroes=[card("Gimli", resources=1), "Thalin"], hand=["Quick Strike"], engaged=["Marsh Adder"]),
        seat(heroes=["Legolas"]),
    )
    t.play("Quick Strike", "Gimli").to("player-attack-resolved")
    assert (t["Marsh Adder"].damage, t["Legolas"].exhausted, t["Thalin"].exhausted) == (1, False, False)


@pytest.mark.ruling("lcg-errata-05")
def test_thicket_of_spears_stops_all_of_one_players_enemies():
    t = table(
        seat(heroes=["Gimli", "Legolas", "Thalin"], hand=["Thicket of Spears"], resources=2, engaged=["King Spider"]),
        seat(engaged=["Hill Troll", "Marsh Adder"]),
        at="combat",
    )
    t.play("Thicket of Spears", 1).defend("Gimli").to("combat-over")
    assert (t["Gimli"].damage, t["Aragorn"].damage) == (1, 0)
    assert [t[name].resources for name in ("Gimli", "Legolas", "Thalin")] == [1, 1, 1]


@pytest.mark.ruling("lcg-errata-05")
def test_thicket_of_spears_lasts_only_for_its_phase():
    t = table(heroes=["Gimli", "Legolas", "Thalin"], hand=["Thicket of Spears"], resources=1, engaged=["King Spider"])
    t.play("Thicket of Spears").defend("Gimli").to("enemy-attack-resolved")
    assert t["Gimli"].damage == 1


def test_thicket_of_spears_does_not_stop_an_enemy_that_engages_afterwards():
    t = table(
        heroes=["Gimli", "Legolas", "Thalin"],
        allies=[HUNTER],
        hand=["Thicket of Spears"],
        resources=1,
        engaged=["Hill Troll"],
        staging=["King Spider"],
        at="combat",
    )
    t.play("Thicket of Spears").use(HUNTER).defend("Gimli").to("combat-over")
    assert t["Gimli"].damage == 1


@pytest.mark.parametrize("third", [card("Thalin", resources=0), "Aragorn"])
def test_thicket_of_spears_needs_three_tactics_pools(third):
    t = table(
        heroes=["Gimli", "Legolas", third], hand=["Thicket of Spears"], resources=3, engaged=["Wargs"], at="combat"
    )
    assert not t.can_use("Thicket of Spears")


def test_swift_strike_wounds_the_attacker_of_any_players_defender():
    t = table(
        seat(engaged=["Marsh Adder"]), seat(heroes=["Gimli"], hand=["Swift Strike"] * 2, resources=4), at="combat"
    )
    t.defend("Aragorn").play("Swift Strike")
    assert (t["Marsh Adder"].damage, t["Gimli"].resources) == (2, 2)
    t.play("Swift Strike")
    assert t["Marsh Adder"].damage == 4


def test_swift_strike_ends_the_attack_of_an_enemy_that_it_destroys():
    t = table(heroes=["Gimli"], hand=["Swift Strike"] * 2, resources=4, engaged=["East Bight Patrol"], at="combat")
    t.defend("Gimli").play("Swift Strike").to("combat-over")
    assert (t["East Bight Patrol"].place, t["Gimli"].damage, t.you.discard) == ("discard", 0, ["Swift Strike"])


def test_swift_strike_needs_a_defender():
    t = table(heroes=["Gimli"], hand=["Swift Strike"], resources=2, engaged=["Wargs"], at="combat")
    t.defend(None)
    assert not t.can_use("Swift Strike")


@pytest.mark.ruling("lcg-faq-1.04")
def test_stand_together_adds_up_defense_and_one_defender_takes_all_the_damage():
    t = table(heroes=["Gimli", "Thalin", "Legolas"], hand=["Stand Together"], engaged=["Hill Troll"], at="combat")
    t.play("Stand Together").to("defenders").pick("Gimli", "Thalin").proceed()
    assert t.offers == {"Gimli", "Thalin"}
    t.choose("Thalin")
    assert (t["Thalin"].damage, t["Gimli"].damage, t.moment) == (2, 0, "enemy-attack-resolved")
    assert (t["Thalin"].exhausted, t["Gimli"].exhausted) == (True, True)


def test_stand_together_serves_only_the_chosen_player():
    t = table(
        seat(heroes=["Gimli", "Thalin"], hand=["Stand Together"], engaged=["Black Forest Bats"]),
        seat(heroes=["Éowyn", "Eleanor"], engaged=["King Spider"]),
        at="combat",
    )
    t.play("Stand Together", 1).defend("Gimli")
    assert t.moment == "defender-declared"
    t.to("defenders", seat=1).pick("Éowyn", "Eleanor").to("enemy-attack-resolved")
    assert (t["Éowyn"].damage, t["Eleanor"].damage) == (0, 0)


def test_stand_together_serves_against_each_enemy_and_each_spearman_strikes():
    t = table(
        heroes=["Gimli", "Thalin"],
        allies=["Gondorian Spearman"] * 2,
        hand=["Stand Together"],
        engaged=["King Spider", "Dol Guldur Orcs"],
        at="combat",
    )
    t.play("Stand Together").to("next-attacker").choose("King Spider").to("defenders").pick("Gimli", "Thalin")
    t.to("defenders").pick(*t.all("Gondorian Spearman")).use("Gondorian Spearman").use("Gondorian Spearman")
    t.to("combat-over")
    assert (t["Dol Guldur Orcs"].damage, len(t.you.characters)) == (2, 4)


def test_stand_together_lasts_only_for_its_phase():
    t = table(heroes=["Gimli", "Thalin"], hand=["Stand Together"], engaged=["King Spider"])
    t.play("Stand Together").defend("Gimli")
    assert t.moment == "defender-declared"


@pytest.mark.parametrize(("enemy", "damage"), [("Dol Guldur Beastmaster", 2), ("Marsh Adder", 1)])
def test_blade_of_gondolin_bites_only_orcs(enemy, damage):
    t = table(heroes=[card("Thalin", attachments=["Blade of Gondolin"])], engaged=[enemy], at=PLAYER_ATTACKS)
    t.attack(enemy, using=["Thalin"])
    assert (t[enemy].damage, t["Thalin"].attack) == (damage, 2)
    assert not t.can_use("Blade of Gondolin")


def test_blade_of_gondolin_does_nothing_for_another_attacker():
    thalin = card("Thalin", attachments=["Blade of Gondolin"])
    t = table(heroes=[thalin, "Aragorn"], engaged=["Dol Guldur Orcs"], at=PLAYER_ATTACKS)
    t.declare_attack("Dol Guldur Orcs", using=["Aragorn"])
    assert (t["Thalin"].attack, t["Aragorn"].attack) == (2, 3)
    t.to("combat-over")
    assert (t["Dol Guldur Orcs"].place, t.quest.progress) == ("discard", 0)


def test_each_blade_of_gondolin_makes_progress_on_the_active_location_first():
    thalin = card("Thalin", attachments=["Blade of Gondolin"] * 2)
    t = table(heroes=[thalin], engaged=["Dol Guldur Orcs"], active="Forest Gate", at=PLAYER_ATTACKS)
    t.attack("Dol Guldur Orcs", using=["Thalin"]).use("Blade of Gondolin").use("Blade of Gondolin")
    assert (t["Forest Gate"].progress, t.quest.progress) == (2, 0)


@pytest.mark.ruling("lcg-qa-14")
def test_legolas_finishes_a_stage_and_his_blade_starts_the_next_with_nothing_carried_over():
    t = table(
        heroes=[card("Legolas", attachments=["Blade of Gondolin"])],
        engaged=["Dol Guldur Orcs"],
        quest=card("Flies and Spiders", progress=7),
        at=PLAYER_ATTACKS,
    )
    t.attack("Dol Guldur Orcs", using=["Legolas"]).use("Legolas").use("Blade of Gondolin")
    assert (t.quest.name, t.quest.progress) == ("A Fork in the Road", 1)


@pytest.mark.ruling("lcg-qa-14")
def test_the_blade_finishes_a_stage_and_legolas_puts_two_progress_on_the_next():
    t = table(
        heroes=[card("Legolas", attachments=["Blade of Gondolin"])],
        engaged=["Dol Guldur Orcs"],
        quest=card("To the River...", progress=7),
        at=PLAYER_ATTACKS,
    )
    t.attack("Dol Guldur Orcs", using=["Legolas"]).use("Blade of Gondolin").use("Legolas")
    assert (t.quest.name, t.quest.progress) == ("Anduin Passage", 2)


def test_citadel_plate_lets_a_hero_survive_four_more_damage():
    t = table(heroes=["Gimli"], hand=["Citadel Plate"], resources=4, engaged=["Hill Troll"])
    t.play("Citadel Plate").defend(None).to("enemy-attack-resolved")
    assert (t["Gimli"].hit_points, t["Gimli"].damage, t["Gimli"].place) == (9, 6, "play")


def test_a_hero_who_needed_citadel_plate_falls_when_it_is_lost():
    gimli = card("Gimli", damage=5, attachments=["Citadel Plate"])
    t = table(heroes=[gimli, "Thalin"], engaged=["Black Forest Bats"], encounter=["Forest Spider"], at="combat")
    t.defend("Thalin").to("shadow-resolved")
    assert t.you.discard == ["Citadel Plate", "Gimli"]


@pytest.mark.parametrize(("hero", "attack"), [("Thalin", 2 + 2), ("Legolas", 3 + 1)])
def test_dwarven_axe_serves_a_dwarf_best(hero, attack):
    t = table(heroes=[hero], hand=["Dwarven Axe"], resources=2)
    t.play("Dwarven Axe")
    assert (t[hero].attack, t[hero].resources) == (attack, 0)


@pytest.mark.ruling("lcg-errata-06")
def test_horn_of_gondor_sounds_for_each_character_destroyed_whoever_controls_it():
    t = table(
        seat(heroes=[card("Gimli", attachments=["Horn of Gondor"])]),
        seat(heroes=["Aragorn", card("Éowyn", damage=2, exhausted=True)], allies=["Snowbourn Scout"]),
        encounter=["The Necromancer's Reach"],
        at="quest",
    )
    t.commit("Snowbourn Scout", seat=1).proceed().use("Horn of Gondor").use("Horn of Gondor")
    assert (t["Gimli"].resources, t.moment) == (2, "staged")


@pytest.mark.ruling("lcg-errata-06")
def test_horn_of_gondor_is_silent_for_enemies_and_for_allies_who_merely_leave():
    t = table(
        heroes=[card("Aragorn", resources=1, attachments=["Horn of Gondor"])],
        allies=["Gandalf"],
        hand=["Sneak Attack", "Faramir"],
        engaged=["Dol Guldur Orcs"],
        at=PLAYER_ATTACKS,
    )
    t.play("Sneak Attack").attack("Dol Guldur Orcs", using=["Gandalf"]).to("resources-collected")
    assert (t.you.characters, t["Aragorn"].resources) == (["Aragorn"], 1)


def test_horn_of_gondor_is_silent_for_the_characters_of_a_player_lost_to_threat():
    t = table(seat(heroes=[card("Gimli", attachments=["Horn of Gondor"])]), seat(threat=49), at="refresh")
    assert (t["Aragorn"].place, t.moment) == ("discard", "refreshed")


def test_horn_of_gondor_is_silent_for_its_own_bearer():
    gimli = card("Gimli", damage=4, attachments=["Horn of Gondor"])
    t = table(heroes=[gimli, "Thalin"], engaged=["King Spider"], at="combat")
    t.defend("Gimli").to("enemy-attack-resolved")
    assert (sorted(t.you.discard), t["Thalin"].resources) == (["Gimli", "Horn of Gondor"], 0)


@pytest.mark.parametrize("name", ["Blade of Gondolin", "Citadel Plate", "Dwarven Axe", "Horn of Gondor"])
def test_tactics_attachments_go_on_heroes_and_are_restricted(name):
    gimli = card("Gimli", resources=4, attachments=["Celebrían's Stone", "Dwarven Axe", "Unexpected Courage"])
    t = table(heroes=[gimli, "Thalin"], allies=["Beorn"], hand=[name])
    t.play(name)
    assert t.offers == {"Gimli", "Thalin"}
    t.choose("Gimli")
    assert t.offers == {"Celebrían's Stone", "Dwarven Axe", name}
    t.choose("Celebrían's Stone")
    assert t.you.discard == ["Celebrían's Stone"]
