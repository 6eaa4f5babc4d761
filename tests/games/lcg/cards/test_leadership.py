import pytest

from tests.kit.lcg import FILLER, PLAYER_ATTACKS, card, seat, table
from tests.kit.lcg.props import code_of


def tired(name):
    return card(name, exhausted=True)


def test_aragorn_pays_to_ready_and_stays_on_the_quest():
    t = table(resources=2, at="quest")
    t.commit("Aragorn").use("Aragorn")
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources, t.willpower) == (False, 1, 2)


def test_aragorn_cannot_pay_from_another_pool():
    t = table(heroes=["Aragorn", card("Glóin", resources=3)], at="quest")
    t.commit("Aragorn")
    assert not t.can_use("Aragorn")


def test_aragorn_does_not_answer_another_heros_commitment():
    t = table(heroes=[tired("Aragorn"), "Glóin"], resources=1, at="quest")
    t.commit("Glóin")
    assert not t.can_use("Aragorn")


def test_aragorn_defends_another_player_as_a_sentinel():
    t = table(seat(heroes=["Gimli"], engaged=["King Spider"]), seat(heroes=["Aragorn", "Glóin"]), at="combat")
    t.defend(None)
    assert (t.seat, t.offers) == (1, {"Aragorn"})
    t.choose("Aragorn").to("enemy-attack-resolved")
    assert (t["Aragorn"].damage, t["Gimli"].damage) == (1, 0)


@pytest.mark.ruling("lcg-faq-1.08")
def test_theodred_gives_one_resource_to_a_questing_hero_once():
    t = table(heroes=["Théodred", "Glóin", "Gimli"], allies=["Guard of the Citadel"], at="quest")
    t.commit("Théodred", "Glóin", "Guard of the Citadel").use("Théodred")
    assert t.offers == {"Théodred", "Glóin"}
    t.choose("Glóin")
    assert (t["Glóin"].resources, t["Théodred"].resources, t.moment) == (1, 0, "committed")


@pytest.mark.ruling("lcg-faq-1.08")
def test_theodred_responds_again_when_he_commits_again():
    t = table(heroes=["Théodred"], at="quest")
    t.commit("Théodred").use("Théodred")
    t.commit("Théodred").use("Théodred")
    assert t["Théodred"].resources == 3  # one of them from the resource phase


@pytest.mark.ruling("lcg-qa-02")
def test_theodred_can_pay_for_aragorn_since_they_commit_together():
    t = table(heroes=["Aragorn", "Théodred"], at="quest")
    t.commit("Aragorn", "Théodred").use("Théodred", "Aragorn").use("Aragorn")
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources) == (False, 0)


@pytest.mark.ruling("lcg-qa-02")
def test_responses_to_committing_come_in_the_order_that_their_player_likes():
    t = table(heroes=[card("Aragorn", resources=1), "Théodred"], at="quest")
    t.commit("Théodred", "Aragorn")
    assert t.offers == {"Aragorn", "Théodred"}
    t.use("Aragorn").use("Théodred", "Aragorn")
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources) == (False, 1)


@pytest.mark.ruling("lcg-qa-02")
def test_theodred_reaches_the_heroes_of_earlier_players_but_not_of_later_ones():
    t = table(seat(heroes=["Gimli"]), seat(heroes=["Théodred"]), seat(heroes=["Legolas"]), at="quest")
    t.commit("Gimli").commit("Théodred").use("Théodred")
    assert t.offers == {"Gimli", "Théodred"}
    t.choose("Gimli")
    assert (t["Gimli"].resources, t.prompt, t.seat) == (1, "commit", 2)


def test_gloin_gains_a_resource_for_each_damage_just_suffered():
    t = table(heroes=[card("Glóin", damage=1)], engaged=["King Spider"], at="combat")
    t.defend("Glóin").proceed().use("Glóin")
    assert (t["Glóin"].damage, t["Glóin"].resources) == (3, 2)


def test_gloin_gains_from_damage_outside_combat():
    t = table(heroes=["Glóin"], encounter=["The Necromancer's Reach"], at="quest")
    t.commit("Glóin").proceed().use("Glóin")
    assert t["Glóin"].resources == 1


def test_gloin_gains_nothing_from_a_blow_that_he_parries():
    t = table(heroes=["Glóin"], engaged=["Black Forest Bats"], at="combat")
    t.defend("Glóin").to("combat-over")
    assert t["Glóin"].resources == 0


def test_gloin_does_not_respond_to_the_blow_that_destroys_him():
    t = table(heroes=[card("Glóin", damage=3), "Gimli"], engaged=["King Spider"], at="combat")
    t.defend("Glóin").to("enemy-attack-resolved")
    assert t["Glóin"].place == "discard"


def test_guard_of_the_citadel_costs_two_leadership_resources():
    t = table(heroes=[card("Aragorn", resources=3), card("Gimli", resources=5)], hand=["Guard of the Citadel"] * 2)
    t.play("Guard of the Citadel")
    assert (t["Guard of the Citadel"].place, t["Aragorn"].resources) == ("play", 1)
    assert not t.can_use("Guard of the Citadel")


def test_faramir_inspires_one_players_characters_for_the_phase():
    t = table(seat(allies=["Faramir"]), seat(heroes=["Gimli"], allies=["Veteran Axehand"]), at="quest")
    t.use("Faramir", 1)
    assert [t[name].willpower for name in ("Aragorn", "Gimli", "Veteran Axehand")] == [2, 3, 1]
    assert t["Faramir"].exhausted
    assert not t.can_use("Faramir")
    t.to("travelled")
    assert t["Gimli"].willpower == 2


def test_faramir_does_not_inspire_an_ally_who_arrives_later():
    t = table(allies=["Faramir"], hand=["Guard of the Citadel"], resources=2)
    t.use("Faramir").play("Guard of the Citadel")
    assert (t["Faramir"].willpower, t["Guard of the Citadel"].willpower) == (3, 1)


def test_faramir_inspires_twice_if_he_is_readied():
    t = table(allies=["Faramir"], hand=["Ever Vigilant"], resources=1, at="quest")
    t.use("Faramir").play("Ever Vigilant").use("Faramir")
    assert t["Aragorn"].willpower == 4


def test_son_of_arnor_engages_an_enemy_that_is_staged_or_with_another_player():
    t = table(
        seat(hand=["Son of Arnor"], resources=3, engaged=["Wargs"]),
        seat(heroes=["Gimli"], engaged=["Hill Troll"]),
        staging=["Goblin Sniper", "King Spider", "Forest Gate"],
    )
    t.play("Son of Arnor").use("Son of Arnor")
    assert t.offers == {"Hill Troll", "Goblin Sniper", "King Spider"}
    t.choose("Hill Troll")
    assert t["Hill Troll"].engaged_with == 0


def test_son_of_arnor_sets_off_what_an_enemy_does_on_engaging():
    t = table(hand=["Son of Arnor"], resources=3, staging=["Forest Spider"])
    t.play("Son of Arnor").use("Son of Arnor")
    assert (t.you.engaged, t["Forest Spider"].attack) == (["Forest Spider"], 3)


def test_son_of_arnor_need_not_engage():
    t = table(hand=["Son of Arnor"], resources=3, staging=["Hill Troll"])
    t.play("Son of Arnor").decline()
    assert (t.staging, t.prompt) == (["Hill Troll"], "plan")


def test_snowbourn_scout_puts_progress_on_any_location():
    t = table(hand=["Snowbourn Scout"], resources=1, active="Forest Gate", staging=["Old Forest Road", "Wargs"])
    t.play("Snowbourn Scout").use("Snowbourn Scout")
    assert t.offers == {"Forest Gate", "Old Forest Road"}
    t.choose("Old Forest Road")
    assert (t["Old Forest Road"].progress, t["Forest Gate"].progress) == (1, 0)


def test_snowbourn_scout_can_explore_a_location_in_the_staging_area():
    t = table(hand=["Snowbourn Scout"], resources=1, staging=["The Brown Lands"])
    t.play("Snowbourn Scout").use("Snowbourn Scout")
    assert t.encounter.discard == ["The Brown Lands"]


def test_silverlode_archer_attacks_at_range():
    t = table(seat(allies=["Silverlode Archer"]), seat(heroes=["Gimli"], engaged=["Wargs"]), at=PLAYER_ATTACKS)
    t.attack("Wargs", using=["Silverlode Archer"], seat=0)
    assert t["Wargs"].damage == 1


def test_longbeard_orc_slayer_wounds_every_orc_in_play():
    t = table(
        seat(hand=["Longbeard Orc Slayer"], resources=4, engaged=["Dol Guldur Orcs"]),
        seat(heroes=["Gimli"], engaged=[card("East Bight Patrol", damage=1)]),
        staging=["Goblin Sniper", "Wargs"],
    )
    t.play("Longbeard Orc Slayer").use("Longbeard Orc Slayer")
    assert [t[name].damage for name in ("Dol Guldur Orcs", "Goblin Sniper", "Wargs")] == [1, 1, 0]
    assert t.encounter.discard == ["East Bight Patrol"]


def test_brok_ironfist_replaces_your_fallen_dwarf_hero_for_free():
    t = table(heroes=[card("Gimli", damage=4), "Legolas"], hand=["Brok Ironfist"], engaged=["Wargs"], at="combat")
    t.defend("Gimli").proceed().use("Brok Ironfist")
    assert (t.you.characters, t.you.hand) == (["Legolas", "Brok Ironfist"], [])


@pytest.mark.parametrize("fallen", ["Legolas", "Veteran Axehand"])
def test_brok_ironfist_ignores_the_fall_of_anyone_but_a_dwarf_hero(fallen):
    t = table(
        heroes=["Gimli", card("Legolas", damage=3)],
        allies=["Veteran Axehand"],
        hand=["Brok Ironfist"],
        engaged=["King Spider"],
        at="combat",
    )
    t.defend(fallen).to("enemy-attack-resolved")
    assert (t[fallen].place, t["Brok Ironfist"].place) == ("discard", "hand")


def test_brok_ironfist_ignores_another_players_dwarf():
    t = table(
        seat(heroes=[card("Gimli", damage=4), "Legolas"], engaged=["King Spider"]),
        seat(hand=["Brok Ironfist"]),
        at="combat",
    )
    t.defend("Gimli").to("enemy-attack-resolved")
    assert (t["Gimli"].place, t["Brok Ironfist"].place) == ("discard", "hand")


def test_brok_ironfist_cannot_join_himself():
    t = table(
        heroes=[card("Gimli", damage=4), "Legolas"],
        allies=["Brok Ironfist"],
        hand=["Brok Ironfist"],
        engaged=["King Spider"],
        at="combat",
    )
    t.defend("Gimli").to("enemy-attack-resolved")
    assert t.you.hand == ["Brok Ironfist"]


def test_brok_ironfist_comes_too_late_for_a_last_hero():
    t = table(
        seat(heroes=[card("Gimli", damage=4)], hand=["Brok Ironfist"], engaged=["King Spider"]), seat(), at="combat"
    )
    t.defend("Gimli").to("combat-over")
    assert (t.you.eliminated, t["Brok Ironfist"].place) == (True, "discard")


def test_ever_vigilant_readies_any_players_ally():
    t = table(
        seat(heroes=[tired("Aragorn")], allies=[tired("Faramir")], hand=["Ever Vigilant"], resources=1),
        seat(heroes=["Gimli"], allies=[tired("Beorn"), "Veteran Axehand"]),
    )
    t.play("Ever Vigilant")
    assert t.offers == {"Faramir", "Beorn"}
    t.choose("Beorn")
    assert (t["Beorn"].exhausted, t["Faramir"].exhausted) == (False, True)
    assert (t["Aragorn"].resources, t.you.discard) == (0, ["Ever Vigilant"])


def test_common_cause_exhausts_your_hero_to_ready_any_other():
    t = table(
        seat(heroes=["Aragorn", "Glóin"], allies=["Faramir"], hand=["Common Cause"]),
        seat(heroes=[tired("Gimli"), "Legolas"], allies=[tired("Beorn")]),
    )
    t.play("Common Cause")
    assert t.offers == {"Aragorn", "Glóin"}
    t.choose("Glóin")
    assert (t["Glóin"].exhausted, t["Gimli"].exhausted) == (True, False)


@pytest.mark.parametrize("heroes", [["Aragorn"], [tired("Aragorn"), tired("Glóin")]])
def test_common_cause_needs_a_ready_hero_of_yours_and_a_different_one_to_ready(heroes):
    t = table(seat(heroes=heroes, hand=["Common Cause"]), seat(heroes=["Gimli"]))
    assert not t.can_use("Common Cause")


def test_common_cause_costs_nothing_but_needs_a_leadership_hero():
    assert not table(heroes=["Gimli", tired("Thalin")], hand=["Common Cause"]).can_use("Common Cause")


def test_for_gondor_arms_everyone_and_shields_gondor_for_the_phase():
    t = table(
        seat(heroes=[card("Aragorn", attachments=["Steward of Gondor"])], hand=["For Gondor!"], resources=2),
        seat(heroes=["Gimli"], allies=["Guard of the Citadel"]),
        staging=["Wargs"],
    )
    t.play("For Gondor!")
    stats = [(t[name].attack, t[name].defense) for name in ("Aragorn", "Gimli", "Guard of the Citadel", "Wargs")]
    assert stats == [(4, 3), (3, 2), (2, 1), (3, 1)]
    t.to("before-committing")
    assert (t["Aragorn"].attack, t["Aragorn"].defense) == (3, 2)


def test_sneak_attack_lends_an_ally_of_any_sphere_until_the_phase_ends():
    t = table(hand=["Sneak Attack", "Northern Tracker", "Beorn", "Citadel Plate"], resources=1, at="quest")
    t.play("Sneak Attack")
    assert t.offers == {"Northern Tracker", "Beorn"}
    t.choose("Northern Tracker").to("quest-resolved")
    assert (t["Northern Tracker"].place, t["Aragorn"].resources) == ("play", 0)
    t.to("travelled")
    assert t["Northern Tracker"].place == "hand"


def test_sneak_attack_does_not_bring_back_an_ally_who_fell():
    t = table(hand=["Sneak Attack", "Veteran Axehand"], resources=1, engaged=["King Spider"], at="combat")
    t.play("Sneak Attack").defend("Veteran Axehand").to("refreshed")
    assert t["Veteran Axehand"].place == "discard"


def test_sneak_attack_forgets_an_ally_who_fell_and_was_brought_back():
    t = table(
        heroes=[card("Aragorn", resources=1), card("Dúnhere", resources=2)],
        hand=["Sneak Attack", "Veteran Axehand", "Stand and Fight"],
        engaged=["King Spider"],
        at="combat",
    )
    t.play("Sneak Attack").defend("Veteran Axehand").to("combat-over").play("Stand and Fight").to("refreshed")
    assert t["Veteran Axehand"].place == "play"


def test_sneak_attack_returns_an_ally_to_its_owner_whoever_controls_it():
    t = table(seat(hand=["Sneak Attack", "Wandering Took"], resources=1, threat=10), seat(heroes=["Gimli"]), at="quest")
    t.play("Sneak Attack").use("Wandering Took").to("travelled")
    assert (t.you.hand, t.players[1].hand) == (["Wandering Took"], [])


def test_sneak_attack_is_discarded_even_if_it_costs_its_player_the_game():
    t = table(seat(hand=["Sneak Attack", "Son of Arnor"], resources=1), seat(heroes=["Gimli"]), staging=["Hummerhorns"])
    t.play("Sneak Attack").use("Son of Arnor").to("travelled")
    assert (t.you.eliminated, t.staging) == (True, ["Hummerhorns"])
    assert (t["Sneak Attack"].place, t["Son of Arnor"].place) == ("discard", "discard")


def test_sneak_attack_cannot_double_a_unique_ally():
    t = table(seat(hand=["Sneak Attack", "Faramir"], resources=1), seat(heroes=["Gimli"], allies=["Faramir"]))
    assert not t.can_use("Sneak Attack")


@pytest.mark.ruling("lcg-faq-1.02")
@pytest.mark.parametrize(("first", "place"), [("Sneak Attack", "hand"), ("Beorn", "deck")])
def test_the_first_player_decides_between_sneak_attack_and_beorns_own_departure(first, place):
    t = table(seat(heroes=["Gimli"]), seat(hand=["Sneak Attack", "Beorn"], resources=1), at="combat")
    t.play("Sneak Attack").use("Beorn").to("order")
    assert t.seat == 0
    t.game.choose(next(option for option in t.game.decision.options if option.detail.startswith(code_of(first))))
    assert (t["Beorn"].place, t.moment) == (place, "refreshed")


def test_valiant_sacrifice_rewards_whoever_controlled_the_ally():
    t = table(
        seat(heroes=["Gimli"], allies=["Veteran Axehand"], engaged=["King Spider"]),
        seat(hand=["Valiant Sacrifice"], resources=1),
        at="combat",
    )
    t.defend("Veteran Axehand").proceed().play("Valiant Sacrifice")
    assert (t.you.hand, t.players[1].hand, t["Aragorn"].resources) == ([FILLER] * 2, [], 0)


def test_valiant_sacrifice_rewards_the_controller_and_not_the_owner():
    t = table(
        seat(allies=["Wandering Took"], hand=["Valiant Sacrifice"], resources=1, threat=10),
        seat(heroes=["Gimli"], engaged=["King Spider"]),
        at="combat",
    )
    t.use("Wandering Took").defend("Wandering Took").proceed().play("Valiant Sacrifice")
    assert (t.you.hand, t.players[1].hand) == ([], [FILLER] * 2)


def test_valiant_sacrifice_answers_an_ally_who_returns_to_hand():
    t = table(hand=["Sneak Attack", "Veteran Axehand", "Valiant Sacrifice"], resources=2, at="combat")
    t.play("Sneak Attack").proceed().play("Valiant Sacrifice")
    assert t.you.hand == ["Veteran Axehand", FILLER, FILLER]


def test_valiant_sacrifice_answers_an_ally_who_is_shuffled_away():
    t = table(allies=["Beorn"], hand=["Valiant Sacrifice"], resources=1, at="combat")
    t.use("Beorn").proceed().play("Valiant Sacrifice")
    assert len(t.you.hand) == 2


def test_valiant_sacrifice_cannot_reward_an_eliminated_player():
    t = table(
        seat(hand=["Valiant Sacrifice"], resources=1), seat(heroes=["Gimli"], allies=["Beorn"], threat=49), at="refresh"
    )
    assert (t["Beorn"].place, t.moment) == ("discard", "refreshed")


def test_valiant_sacrifice_ignores_a_hero():
    t = table(
        heroes=[card("Aragorn", resources=1), card("Gimli", damage=4)],
        hand=["Valiant Sacrifice"],
        engaged=["King Spider"],
        at="combat",
    )
    t.defend("Gimli").to("enemy-attack-resolved")
    assert (t["Gimli"].place, t.you.hand) == ("discard", ["Valiant Sacrifice"])


def test_grim_resolve_readies_every_players_characters_and_no_attachment():
    aragorn = card("Aragorn", exhausted=True, attachments=[tired("Steward of Gondor")])
    t = table(
        seat(heroes=[aragorn], hand=["Grim Resolve"], resources=5),
        seat(heroes=[tired("Gimli")], allies=[tired("Beorn")]),
    )
    t.play("Grim Resolve")
    assert not any(t[name].exhausted for name in ("Aragorn", "Gimli", "Beorn"))
    assert (t["Steward of Gondor"].exhausted, t["Aragorn"].resources) == (True, 0)


def test_steward_of_gondor_makes_a_hero_gondorian_and_exhausts_for_two_resources():
    t = table(heroes=[card("Aragorn", resources=2), "Gimli"], allies=["Beorn"], hand=["Steward of Gondor"])
    t.play("Steward of Gondor")
    assert t.offers == {"Aragorn", "Gimli"}
    t.choose("Gimli").use("Steward of Gondor")
    assert (t["Gimli"].has_trait("Gondor"), t["Aragorn"].has_trait("Gondor")) == (True, False)
    assert (t["Gimli"].resources, t["Gimli"].exhausted, t["Aragorn"].resources) == (2, False, 0)
    assert not t.can_use("Steward of Gondor")


def test_steward_of_gondor_is_used_by_the_player_whose_hero_bears_it():
    t = table(seat(hand=["Steward of Gondor"], resources=2), seat(heroes=["Gimli"]))
    t.play("Steward of Gondor", "Gimli")
    assert not t.can_use("Steward of Gondor", seat=0)
    assert t.can_use("Steward of Gondor", seat=1)


def test_celebrians_stone_lets_aragorn_pay_for_spirit_as_well_as_leadership():
    t = table(hand=["Celebrían's Stone", "Wandering Took", "Guard of the Citadel"], resources=6)
    assert not t.can_use("Wandering Took")
    t.play("Celebrían's Stone").play("Wandering Took").play("Guard of the Citadel")
    assert (t["Aragorn"].willpower, t["Aragorn"].resources) == (4, 0)


def test_celebrians_stone_gives_another_hero_only_willpower():
    t = table(
        heroes=["Aragorn", card("Glóin", attachments=["Celebrían's Stone"])], hand=["Wandering Took"], resources=2
    )
    assert (t["Glóin"].willpower, t["Aragorn"].willpower) == (4, 2)
    assert not t.can_use("Wandering Took")


def test_celebrians_stone_is_restricted():
    t = table(heroes=[card("Aragorn", attachments=["Dwarven Axe"] * 2)], hand=["Celebrían's Stone"], resources=2)
    t.play("Celebrían's Stone", "Dwarven Axe")
    assert (t["Aragorn"].attachments, t.you.discard) == (["Dwarven Axe", "Celebrían's Stone"], ["Dwarven Axe"])


@pytest.mark.parametrize("name", ["Steward of Gondor", "Celebrían's Stone"])
def test_a_unique_leadership_attachment_cannot_be_played_while_anyone_has_it(name):
    t = table(seat(hand=[name], resources=2), seat(heroes=[card("Gimli", attachments=[name])]))
    assert not t.can_use(name, seat=0)
