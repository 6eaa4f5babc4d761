import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, card, seat, table
from tests.kit.lcg.props import LONG_ROAD


def test_wolf_rider_surges():
    assert staging(["Wolf Rider", "Wargs", "Hill Troll"]).staging == ["Wolf Rider", "Wargs"]


def test_wolf_riders_shadow_attacks_with_a_shadow_card_and_a_defender_of_its_own():
    t = shadowed(["Wolf Rider", "Wargs"], defender="Aragorn", allies=["Faramir"])
    assert t["Wolf Rider"].shadows == ["Wargs"]
    t.defend("Faramir").to("combat-over")
    assert (t["Faramir"].damage, t["Aragorn"].damage) == (1, 0)  # the Wargs' +1 was the Rider's alone


def test_wolf_riders_attack_can_be_undefended_while_the_first_is_defended():
    t = shadowed(["Wolf Rider", "Ungoliant's Spawn"], defender="Beorn", allies=["Beorn"], threat=20)
    t.defend(None).to("combat-over")
    assert (t["Aragorn"].damage, t["Beorn"].damage, t.you.threat) == (2, 0, 28)


def test_wolf_rider_cannot_be_attacked_in_return():
    t = shadowed(["Wolf Rider"], defender="Aragorn", allies=["Faramir", "Beorn"]).defend("Faramir")
    assert t.to("attack").offers == {BRUTE}


@pytest.mark.ruling("lcg-qa-16")
def test_wolf_rider_returns_to_the_top_of_the_deck_only_as_the_combat_phase_ends():
    t = shadowed(["Wolf Rider", "Wargs"], defender="Aragorn", allies=["Beorn"]).defend("Beorn").to("combat-over")
    assert "Wolf Rider" not in t.encounter.deck
    t.to("refreshed")
    assert (t.encounter.deck[0], t.encounter.discard) == ("Wolf Rider", ["Wargs"])


def test_wolf_rider_destroyed_during_its_attack_does_not_return():
    t = shadowed(
        ["Wolf Rider"], defender=None, heroes=[card("Gimli", resources=2)], allies=["Beorn"], hand=["Swift Strike"]
    )
    t.defend("Beorn").play("Swift Strike").to("refreshed")
    assert (t["Wolf Rider"].place, t[BRUTE].damage, t["Gimli"].damage) == ("discard", 0, 2)


def test_wolf_rider_returns_to_the_deck_even_if_its_attack_eliminates_the_player():
    t = shadowed(["Wolf Rider"], seat(["Gimli"]), defender=None, heroes=[card("Éowyn", damage=2)])
    t.defend(None).to("refreshed")
    assert (t.you.eliminated, t["Wolf Rider"].place, t.encounter.deck[0]) == (True, "deck", "Wolf Rider")


def test_wolf_riders_attack_goes_on_if_the_enemy_that_it_came_with_falls():
    side = {"heroes": ["Gimli"], "allies": ["Beorn"], "resources": 1, "hand": ["Quick Strike"]}
    t = shadowed(["Wolf Rider"], by=card(BRUTE, damage=8), defender="Beorn", **side).play("Quick Strike")
    t.to("refreshed")
    assert (t[BRUTE].place, t["Gimli"].damage, t["Wolf Rider"].place) == ("discard", 2, "deck")


def test_a_second_shadow_card_still_resolves_after_wolf_rider():
    t = shadowed(
        ["Wolf Rider", "Ungoliant's Spawn"],
        by="Dol Guldur Beastmaster",
        defender="Aragorn",
        allies=["Beorn"],
        threat=20,
    )
    assert t.defend("Beorn").to("combat-over").you.threat == 24


@pytest.mark.parametrize(
    ("defender", "excess"), [("Beorn", 0), ("Aragorn", 0), ("Faramir", 2), ("Guard of the Citadel", 4)]
)
def test_hill_trolls_excess_damage_becomes_threat(defender, excess):
    allies = ["Beorn", card("Faramir", damage=1), "Guard of the Citadel"]
    t = shadowed([CALM], by="Hill Troll", defender=defender, allies=allies, threat=20)
    assert t.to("enemy-attack-resolved").you.threat == 20 + excess


def test_hill_trolls_excess_counts_in_an_undefended_attack():
    t = shadowed([CALM], by="Hill Troll", defender=None, heroes=["Aragorn", "Éowyn"], threat=20)
    assert t.to("wounded").choose("Éowyn").you.threat == 23


def test_hill_trolls_excess_falls_on_the_attacked_player_and_not_on_a_sentinels():
    t = table(seat(["Gimli"], engaged=["Hill Troll"]), seat(["Éowyn"], ["Gondorian Spearman"]), at="combat")
    t.defend(None).choose("Gondorian Spearman").decline().to("enemy-attack-resolved")
    assert [player.threat for player in t.players] == [5, 1]


@pytest.mark.parametrize(
    ("company", "offered"), [("Wargs", {"Wargs"}), ("Forest Gate", {"Goblin Sniper"})], ids=["enemy", "location"]
)
def test_goblin_sniper_hides_behind_other_enemies(company, offered):
    assert table(staging=["Goblin Sniper", company], at="encounter").to("engage").offers == offered


def test_two_goblin_snipers_hide_each_other():
    assert table(staging=["Goblin Sniper"] * 2, at="encounter").moment == "optional-engagements-made"


def test_goblin_sniper_still_makes_engagement_checks():
    t = table(staging=["Goblin Sniper"] * 2, threat=48, at="encounter").close_window()
    t.to("engagement-checks-made")
    assert t.you.engaged == ["Goblin Sniper"] * 2


def test_goblin_sniper_shoots_at_each_player_as_combat_ends():
    t = table(seat(allies=["Beorn"]), seat(["Gimli"]), staging=["Goblin Sniper"], at="combat").to("combat-over")
    assert t["Gimli"].damage == 0
    assert t.to("card").offers == {"Aragorn", "Beorn"}
    t.choose("Beorn")
    assert [t[name].damage for name in ("Aragorn", "Beorn", "Gimli")] == [0, 1, 1]


def test_an_engaged_goblin_sniper_does_not_shoot():
    assert shadowed([CALM], by="Goblin Sniper", defender="Aragorn").to("refreshed")["Aragorn"].damage == 0


def test_marsh_adder_raises_the_threat_of_the_player_it_attacks():
    t = table(seat(["Gimli"], threat=20), seat(engaged=["Marsh Adder"], threat=20), at="combat")
    t.defend("Aragorn").to("combat-over")
    assert [player.threat for player in t.players] == [20, 21]


@pytest.mark.ruling("lcg-qa-04")
def test_wargs_with_a_blank_shadow_card_withdraw_right_after_dealing_damage():
    t = shadowed([CALM], by="Wargs", defender="Aragorn")
    assert t["Wargs"].place == "engaged"
    t.to("enemy-attack-resolved")
    assert (t["Wargs"].place, t["Aragorn"].damage) == ("staging", 1)
    assert t.to("refreshed").encounter.discard == [CALM]


@pytest.mark.parametrize("shadow", ["Despair", "Iron Shackles"])
def test_wargs_stay_after_a_shadow_effect(shadow):
    assert shadowed([shadow], by="Wargs", defender="Aragorn").to("refreshed").you.engaged == ["Wargs"]


def test_wargs_stay_if_dealt_no_shadow_card():
    t = shadowed([], by="Wargs", defender="Aragorn", position={"pad_encounter": False})
    assert t.to("refreshed").you.engaged == ["Wargs"]


def test_wargs_stay_if_they_do_not_attack():
    t = table(engaged=[card("Wargs", attachments=["Forest Snare"])], at="combat")
    assert t.to("refreshed").you.engaged == ["Wargs"]


@pytest.mark.parametrize(("defender", "attack"), [("Aragorn", 3), (None, 4)])
def test_wargs_shadow_strengthens_this_attack(defender, attack):
    t = shadowed(["Wargs"], defender=defender)
    assert t[BRUTE].attack == attack
    assert t.to("enemy-attack-resolved")[BRUTE].attack == 2


@pytest.mark.ruling("lcg-faq-1.05")
@pytest.mark.parametrize(("before", "after"), [(6, 2), (3, 0), (0, 0)])
def test_despair_takes_four_progress_from_the_quest_and_none_from_the_location(before, after):
    t = staging(["Despair"], quest=card(LONG_ROAD, progress=before), active=card("Forest Gate", progress=3))
    assert (t.quest.progress, t["Forest Gate"].progress) == (after, 3)


@pytest.mark.parametrize("defender", ["Aragorn", None])
def test_despairs_shadow_lets_the_whole_attack_through(defender):
    t = shadowed(["Despair"], defender=defender).to("enemy-attack-resolved")
    assert (t["Aragorn"].damage, t["Aragorn"].defense) == (2, 2)


def test_the_brown_lands_are_explored_on_arrival():
    t = table(staging=["The Brown Lands", "Forest Gate"], at="travel").travel("The Brown Lands")
    assert (t["The Brown Lands"].place, t.quest.progress, t.moment) == ("discard", 0, "travelled")


@pytest.mark.ruling("lcg-faq-1.09")
def test_the_brown_lands_forced_effect_leaves_nothing_for_a_response_to_the_same_journey():
    position = {"heroes": ["Éowyn"], "hand": ["Strength of Will"], "at": "travel"}
    assert table(staging=["Enchanted Stream"], **position).travel("Enchanted Stream").can_use("Strength of Will")
    t = table(staging=["The Brown Lands"], **position).travel("The Brown Lands")
    assert (t["The Brown Lands"].place, t.moment) == ("discard", "travelled")


def test_the_players_must_travel_to_the_east_bight():
    t = table(staging=["Forest Gate", "The East Bight"], at="travel")
    assert (t.zone("active"), t.moment) == (["The East Bight"], "travelled")


def test_the_east_bight_waits_while_a_location_is_active():
    t = table(staging=["The East Bight"], active="Forest Gate", at="travel")
    assert (t.staging, t.moment) == (["The East Bight"], "travelled")
