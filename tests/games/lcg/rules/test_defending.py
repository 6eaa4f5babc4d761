import pytest

from tests.kit.lcg import CALM, card, invent, seat, table
from westmarch.games.lcg.vocabulary import attack_you, cannot, constant, enemies, when_revealed

SNIPE = invent(
    "Volley from Afar",
    "Treachery",
    when_revealed(attack_you(enemies.staged), en="Staged enemies attack.", fr="Les ennemis en attente attaquent."),
)
WARD = invent(
    "Unbroken Gloom",
    "Location",
    constant(cannot(None, "be-cancelled"), en="No cancelling.", fr="Rien ne s’annule."),
    quest_points=9,
)


@pytest.mark.ruling("lcg-rb-30", "lcg-rb-31", "lcg-rb-32")
def test_the_rulebooks_example_of_defending():
    t = table(
        allies=["Silverlode Archer"],
        engaged=["Forest Spider", "Ungoliant's Spawn"],
        encounter=["East Bight Patrol", "Enchanted Stream"],
        at="combat",
    )
    assert (t["Ungoliant's Spawn"].shadows, t["Forest Spider"].shadows) == (["East Bight Patrol"], ["Enchanted Stream"])
    t.to("next-attacker").choose("Ungoliant's Spawn").defend("Silverlode Archer").to("shadow-resolved")
    assert t["Ungoliant's Spawn"].attack == 6
    t.to("enemy-attack-resolved")
    assert (t["Silverlode Archer"].place, t["Aragorn"].damage, t.you.threat) == ("discard", 0, 1)
    t.defend(None).to("combat-over")
    assert t["Aragorn"].damage == 2


@pytest.mark.ruling("lcg-rb-30")
def test_shadow_cards_are_dealt_face_down_from_the_first_player_and_the_highest_cost():
    t = table(
        seat(["Gimli"], engaged=["Marsh Adder"]),
        seat(["Glóin"], engaged=["Wargs", "Hill Troll"]),
        staging=["King Spider"],
        encounter=["Despair", "Evil Storm", "Forest Gate"],
        first_player=1,
        at="combat",
    )
    dealt = [t[enemy].shadows for enemy in ("Hill Troll", "Wargs", "Marsh Adder", "King Spider")]
    assert dealt == [["Despair"], ["Evil Storm"], ["Forest Gate"], []]
    assert not any(t["Despair"].is_known_to(viewer) for viewer in (0, 1))


@pytest.mark.ruling("lcg-rb-30", "lcg-rb-60")
def test_an_encounter_deck_that_runs_out_in_combat_waits_for_the_quest_phase():
    t = table(
        engaged=["Black Forest Bats", "Dol Guldur Orcs"],
        encounter=[CALM],
        encounter_discard=["Despair"],
        pad_encounter=False,
        at="combat",
    )
    assert (t["Black Forest Bats"].shadows, t["Dol Guldur Orcs"].shadows) == ([CALM], [])
    t.to("next-attacker").choose("Dol Guldur Orcs").defend("Aragorn")
    assert t.to("planning").encounter.deck == []
    assert sorted(t.to("before-committing").encounter.deck) == [CALM, "Despair"]


@pytest.mark.ruling("lcg-rb-66")
def test_the_basic_game_deals_no_shadow_cards():
    t = table(engaged=["Dol Guldur Beastmaster"], encounter=["Dol Guldur Orcs"], mode="basic", at="combat")
    t.defend("Aragorn").to("combat-over")
    assert (t["Dol Guldur Orcs"].place, t["Aragorn"].damage) == ("deck", 1)


@pytest.mark.ruling("lcg-rb-30", "lcg-rb-31", "lcg-rb-33")
def test_every_enemy_attacks_from_the_first_player_on_before_any_player_does():
    t = table(
        seat(["Gimli"], engaged=["Black Forest Bats"]),
        seat(["Thalin"], engaged=["Dol Guldur Orcs"]),
        first_player=1,
        at="combat",
    )
    asked = []
    while t.moment != "combat-over":
        if not t.moment:
            asked.append((t.prompt, t.seat))
        t.decline()
    assert asked == [("defender", 1), ("defender", 0), ("attack", 1), ("attack", 0)]


@pytest.mark.ruling("lcg-rb-21", "lcg-rb-31")
def test_one_ready_character_exhausts_to_defend_and_its_defense_is_subtracted():
    t = table(heroes=["Gimli", card("Legolas", exhausted=True)], allies=["Beorn"], engaged=["Marsh Adder"], at="combat")
    assert t.to("defender").offers == {"Gimli", "Beorn"}
    assert t.defend("Gimli").moment == "defender-declared"
    t.to("combat-over")
    assert (t["Gimli"].damage, t["Gimli"].exhausted, t["Beorn"].exhausted) == (2, True, False)


@pytest.mark.ruling("lcg-rb-31")
def test_a_defense_above_the_attack_heals_nothing():
    t = table(heroes=[card("Denethor", damage=1)], engaged=["Black Forest Bats"], at="combat")
    assert t.defend("Denethor").to("combat-over")["Denethor"].damage == 1


@pytest.mark.ruling("lcg-rb-31")
def test_an_undefended_attack_falls_whole_on_one_of_the_players_heroes():
    t = table(seat(["Gimli", "Legolas"], ["Beorn"], ["Marsh Adder"]), seat(["Glóin"]), at="combat")
    assert t.defend(None).to("wounded").offers == {"Gimli", "Legolas"}
    assert (t.choose("Gimli")["Gimli"].damage, t["Legolas"].damage) == (4, 0)


@pytest.mark.ruling("lcg-rb-31")
def test_an_attack_whose_defender_leaves_play_is_undefended():
    t = table(allies=["Snowbourn Scout"], engaged=["King Spider"], encounter=["Hummerhorns"], at="combat")
    t.defend("Snowbourn Scout").to("combat-over")
    assert (t["Snowbourn Scout"].place, t["Aragorn"].damage) == ("discard", 1 + 3)


@pytest.mark.ruling("lcg-rb-45", "lcg-rb-46")
def test_a_shadow_card_has_only_its_shadow_effect_and_only_for_that_attack():
    t = table(engaged=["King Spider"], encounter=["Dol Guldur Orcs"], at="combat").defend("Aragorn")
    assert t["King Spider"].attack == 3
    assert t.to("shadow-resolved")["King Spider"].attack == 4
    assert (t.to("enemy-attack-resolved")["King Spider"].attack, t["Aragorn"].damage) == (3, 2)


@pytest.mark.ruling("lcg-rb-45", "lcg-rb-48")
@pytest.mark.parametrize("shadow", ["The Necromancer's Reach", "Endless Caverns"])
def test_a_shadow_cards_keywords_and_when_revealed_effect_do_nothing(shadow):
    t = table(engaged=["Black Forest Bats"], encounter=[shadow, "Wargs"], at="combat")
    t.defend("Aragorn").to("combat-over")
    assert (t["Aragorn"].damage, t.you.threat, t.staging) == (0, 1, [])


@pytest.mark.ruling("lcg-rb-46")
def test_a_card_revealed_in_staging_has_no_shadow_effect():
    t = table(encounter=["Hummerhorns"], at="quest").to("staged")
    assert t["Aragorn"].damage == 0


@pytest.mark.ruling("lcg-rb-34")
def test_a_shadow_card_stays_on_its_enemy_until_combat_ends():
    t = table(engaged=["King Spider"], encounter=["Forest Gate"], at="combat").defend("Aragorn")
    assert t.to("combat-over")["King Spider"].shadows == ["Forest Gate"]
    assert (t.to("refreshed")["King Spider"].shadows, t.encounter.discard) == ([], ["Forest Gate"])


@pytest.mark.ruling("lcg-qa-44")
def test_the_shadow_card_of_an_enemy_that_does_not_attack_is_discarded_unresolved():
    t = table(heroes=["Gimli"], resources=1, hand=["Feint"], engaged=["Wargs"], encounter=["Hummerhorns"], at="combat")
    assert t.play("Feint").to("combat-over")["Hummerhorns"].place == "shadow"
    assert (t.to("refreshed").encounter.discard, t["Gimli"].damage) == (["Hummerhorns"], 0)


@pytest.mark.ruling("lcg-qa-46")
@pytest.mark.parametrize(("staging", "cancellable"), [([], True), ([WARD], False)])
def test_a_ban_on_cancelling_encounter_effects_covers_shadow_effects(staging, cancellable):
    t = table(
        heroes=["Dúnhere"],
        resources=1,
        hand=["Hasty Stroke"],
        engaged=["Black Forest Bats"],
        staging=staging,
        encounter=["Wargs"],
        at="combat",
    )
    assert t.defend("Dúnhere").close_window().can_use("Hasty Stroke") == cancellable


@pytest.mark.ruling("lcg-qa-50", "lcg-rb-34")
def test_an_attack_ends_when_its_enemy_is_destroyed():
    t = table(allies=["Gondorian Spearman"], engaged=[card("Wargs", damage=2)], encounter=["Hummerhorns"], at="combat")
    t.defend("Gondorian Spearman").use("Gondorian Spearman")
    assert (t.moment, sorted(t.encounter.discard)) == ("enemy-attack-resolved", ["Hummerhorns", "Wargs"])
    assert (t["Gondorian Spearman"].place, t["Aragorn"].damage) == ("play", 0)


@pytest.mark.ruling("lcg-qa-50")
@pytest.mark.parametrize("moment", ["enemy-chosen", "defender-declared", "shadow-resolved"])
def test_an_enemy_destroyed_after_any_step_deals_no_damage(moment):
    t = table(heroes=["Legolas"], resources=1, hand=["Quick Strike"], engaged=["Dol Guldur Orcs"], at="combat")
    if moment != "enemy-chosen":
        t.defend(None)
    t.to(moment).play("Quick Strike").to("response").decline().to("combat-over")
    assert (t["Dol Guldur Orcs"].place, t["Legolas"].damage) == ("discard", 0)


@pytest.mark.ruling("lcg-rb-53")
def test_a_sentinel_may_defend_once_the_attacked_player_declines_to():
    t = table(
        seat(["Gimli"], engaged=["King Spider"]),
        seat(["Aragorn", "Glóin"], [card("Gondorian Spearman", exhausted=True)]),
        at="combat",
    )
    assert t.to("defender").offers == {"Gimli"}
    assert (t.defend(None).prompt, t.seat, t.offers) == ("sentinel", 1, {"Aragorn"})
    t.choose("Aragorn").to("enemy-attack-resolved")
    assert (t["Aragorn"].exhausted, t["Aragorn"].damage, t["Gimli"].damage) == (True, 1, 0)


@pytest.mark.ruling("lcg-rb-53")
def test_no_sentinel_joins_an_attack_that_is_already_defended():
    t = table(seat(["Gimli"], engaged=["King Spider"]), seat(["Aragorn"]), at="combat")
    assert t.defend("Gimli").moment == "defender-declared"


@pytest.mark.ruling("lcg-faq-1.52", "lcg-qa-28")
@pytest.mark.parametrize(("sentinel", "threat"), [("Aragorn", 14), ("pass", 18)])
def test_the_attacked_player_is_the_defending_player_whoever_defends(sentinel, threat):
    t = table(
        seat(["Aragorn"], threat=10),
        seat(["Gimli"], engaged=["Black Forest Bats"], threat=10),
        encounter=["Ungoliant's Spawn"],
        at="combat",
    )
    t.defend(None).choose(sentinel).to("shadow-resolved")
    assert [player.threat for player in t.players] == [10, threat]


@pytest.mark.ruling("lcg-faq-1.52")
def test_an_enemys_own_text_aims_at_the_attacked_player_and_not_the_sentinels():
    t = table(seat(["Aragorn"], ["Gondorian Spearman"]), seat(["Gimli"], engaged=["Hill Troll"]), at="combat")
    t.defend(None).choose("Gondorian Spearman").decline().to("enemy-attack-resolved")
    assert [player.threat for player in t.players] == [1, 1 + 4]


@pytest.mark.ruling("lcg-faq-1.33", "lcg-qa-33")
@pytest.mark.parametrize(("choices", "defender"), [(["Gimli"], "Gimli"), (["pass", "Aragorn"], "Aragorn")])
def test_an_attack_from_the_staging_area_can_be_defended_by_a_sentinel_too(choices, defender):
    t = table(seat(["Gimli"]), seat(["Aragorn"]), staging=["King Spider"], encounter=[SNIPE], at="quest")
    t.to("defender").choose(*choices).to("staged")
    assert (t[defender].damage, t.staging) == (1, ["King Spider"])


@pytest.mark.ruling("lcg-faq-1.32")
def test_an_attack_goes_on_when_its_enemy_returns_to_the_staging_area():
    t = table(heroes=["Dúnhere"], resources=2, hand=["A Light in the Dark"], engaged=["King Spider"], at="combat")
    t.defend("Dúnhere").play("A Light in the Dark").to("combat-over")
    assert (t.staging, t["Dúnhere"].damage) == (["King Spider"], 2)


@pytest.mark.ruling("lcg-faq-1.32")
def test_a_defender_that_changes_control_goes_on_defending():
    t = table(seat(["Gimli"], ["Wandering Took"], ["Dol Guldur Orcs"], threat=10), seat(["Glóin"]), at="combat")
    t.defend("Wandering Took").use("Wandering Took").to("enemy-attack-resolved")
    assert (t["Wandering Took"].controller, t["Wandering Took"].damage, t["Gimli"].damage) == (1, 1, 0)


@pytest.mark.ruling("lcg-faq-1.32", "lcg-qa-51")
@pytest.mark.parametrize("moment", ["defender-declared", "enemy-attack-resolved"])
def test_an_enemy_that_engages_another_player_finishes_its_attack_and_makes_no_other(moment):
    t = table(
        seat(["Gimli"], engaged=["King Spider"]),
        seat(["Théodred"], hand=["Sneak Attack", "Son of Arnor"], resources=1),
        at="combat",
    )
    t.defend("Gimli").to(moment).play("Sneak Attack").use("Son of Arnor").to("combat-over")
    assert (t["King Spider"].engaged_with, t["Gimli"].damage, t["Théodred"].damage) == (1, 1, 0)
