import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import add_to_staging_area, encounter_deck, when_revealed

MAP, TORCH, KEY = OBJECTIVES = ["Gandalf's Map", "Dungeon Torch", "Shadow Key"]
TOWER, CAVERNS, WAY_OUT = "The Necromancer's Tower", "Through the Caverns", "Out of the Dungeons"
GUARD = "Orc Guard"
JAILOR = "Dungeon Jailor"
NAZGUL = "Nazgûl of Dol Guldur"
SHACKLES = "Iron Shackles"
PRISONER = card("Gimli", face_down=True)

LUCKY_FIND = invent(
    "A Lucky Find",
    "Treachery",
    when_revealed(add_to_staging_area(encounter_deck.named(KEY)), en="Add the key.", fr="Ajoutez la clé."),
)


# Enemies, treacheries and locations


@pytest.mark.ruling("lcg-qa-06", "lcg-faq-1.17")
def test_the_jailor_takes_an_unclaimed_objective_guarded_or_not_and_leaves_its_guard():
    t = staging([], heroes=[card("Aragorn", attachments=[TORCH])], staging=[JAILOR, MAP, card("Wargs", guards=KEY)])
    assert t.to("card").offers == {MAP, KEY}
    t.choose(KEY)
    assert (t[KEY].place, t.staging, t["Wargs"].attachments) == ("deck", [JAILOR, MAP, "Wargs"], [])


def test_the_jailor_takes_no_objective_whose_guard_has_left_the_staging_area():
    t = staging([], staging=[JAILOR], engaged=[card("Wargs", guards=KEY)], active=card("Forest Gate", guards=MAP))
    assert t.to("quest-resolved").zone("attached") == [KEY, MAP]


@pytest.mark.parametrize(
    "position",
    [
        {"staging": [JAILOR, MAP], "questing": ["Legolas"]},
        {"staging": [JAILOR, MAP], "questing": ["Éowyn"]},
        {"staging": [BRUTE, MAP], "engaged": [JAILOR]},
    ],
    ids=["tie", "success", "engaged"],
)
def test_the_jailor_needs_a_failed_quest_and_to_be_in_the_staging_area(position):
    assert staging([], heroes=["Legolas", "Éowyn"], **position).to("quest-resolved")[MAP].place == "staging"


@pytest.mark.ruling("lcg-errata-13")
def test_no_attachment_can_be_played_on_the_nazgul():
    position = {"heroes": ["Beravor"], "resources": 3, "hand": ["Forest Snare"]}
    assert not table(engaged=[NAZGUL], **position).can_use("Forest Snare")
    assert table(engaged=[NAZGUL, "Wargs"], **position).play("Forest Snare")["Forest Snare"].host == "Wargs"


@pytest.mark.parametrize("defender", ["Aragorn", None])
def test_a_shadow_effect_on_the_nazgul_costs_the_engaged_player_a_character(defender):
    t = shadowed(["Wargs"], seat(["Gimli"]), by=NAZGUL, defender=defender, allies=["Beorn"])
    assert (t.seat, t.offers) == (0, {"Aragorn", "Beorn"})
    assert t.choose("Beorn").you.discard == ["Beorn"]


@pytest.mark.ruling("lcg-qa-12")
def test_a_blank_shadow_card_on_the_nazgul_costs_nothing():
    t = shadowed([CALM], by=NAZGUL, defender="Aragorn", allies=["Beorn"])
    assert (t.moment, t.you.discard) == ("shadow-resolved", [])


@pytest.mark.ruling("lcg-qa-12")
def test_a_cancelled_shadow_effect_on_the_nazgul_costs_nothing():
    side = {"heroes": ["Éowyn"], "allies": ["Beorn"], "resources": 1, "hand": ["Hasty Stroke"]}
    t = shadowed(["Wargs"], by=NAZGUL, defender="Beorn", **side).play("Hasty Stroke")
    assert (t.moment, t.you.characters) == ("shadow-resolved", ["Éowyn", "Beorn"])


@pytest.mark.ruling("lcg-faq-1.01")
def test_cavern_guardian_dooms_every_player():
    t = staging(["Cavern Guardian"], seat(threat=20), seat(["Gimli"], threat=30))
    assert [player.threat for player in t.players] == [21, 31]


LADEN = [card("Aragorn", attachments=["Dwarven Axe"]), card("Gimli", attachments=[KEY])]


@pytest.mark.ruling("lcg-faq-1.07", "lcg-faq-1.17")
def test_cavern_guardians_shadow_may_take_an_objective_which_returns_unclaimed():
    t = shadowed(["Cavern Guardian"], defender="Aragorn", heroes=LADEN, threat=20)
    assert t.offers == {"Dwarven Axe", KEY}
    t.choose(KEY)
    assert (t.staging, t[KEY].controller, t.zone("attached"), t.you.threat) == ([KEY], None, ["Dwarven Axe"], 20)
    assert t.can_use(KEY)


def test_cavern_guardians_shadow_takes_all_of_your_attachments_if_undefended():
    t = shadowed(["Cavern Guardian"], defender=None, heroes=LADEN)
    assert (t.staging, t.you.discard) == ([KEY], ["Dwarven Axe"])


def test_under_the_shadow_adds_a_threat_for_each_player_for_the_phase():
    t = staging(["Under the Shadow"], seat(), seat(["Gimli"]), seat(["Legolas"]))
    assert t.staging_threat == 3
    assert (t.to("travelled").staging_threat, t.you.threat) == (0, 4)


@pytest.mark.parametrize("defender", ["Aragorn", None])
def test_under_the_shadows_shadow_counts_the_enemies_engaged_with_you(defender):
    seats = seat(engaged=[BRUTE, "Wargs"], threat=20), seat(["Gimli"], engaged=["Hill Troll"], threat=20)
    t = table(*seats, encounter=["Under the Shadow"], at="combat").to("next-attacker").choose(BRUTE)
    t.defend(defender).to("shadow-resolved")
    assert [player.threat for player in t.players] == [22, 20]


def test_iron_shackles_replace_one_whole_draw_of_the_first_players():
    t = staging([SHACKLES], seat(["Beravor"], ["Gléowine"]), seat(["Gimli"]), first_player=1)
    assert (t[SHACKLES].place, t[SHACKLES].type, t[SHACKLES].has_trait("Condition")) == ("on-deck", "Attachment", True)
    t.use("Gléowine", 0)
    assert (t.you.hand, t[SHACKLES].place) == ([FILLER], "on-deck")
    t.use("Beravor", 1)
    assert (t.players[1].hand, SHACKLES in t.encounter.discard) == ([], True)
    assert t.to("planning").players[1].hand == [FILLER]


def test_iron_shackles_stay_while_no_card_can_be_drawn():
    assert staging([SHACKLES], active="Enchanted Stream").to("planning")[SHACKLES].place == "on-deck"


@pytest.mark.parametrize("defender", ["Aragorn", None])
def test_iron_shackles_shadow_binds_the_first_players_deck_beyond_the_combat(defender):
    t = shadowed([SHACKLES], seat(["Gimli"]), defender=defender, position={"first_player": 1}).to("planning")
    assert [player.hand for player in t.players] == [[FILLER], []]


def test_iron_shackles_are_discarded_with_their_players_deck():
    t = staging([SHACKLES], seat(threat=49), seat(["Gimli"])).to("refreshed")
    assert (t.you.eliminated, t[SHACKLES].place) == (True, "discard")


def test_a_second_shadow_card_still_resolves_after_iron_shackles():
    t = shadowed([SHACKLES, "Ungoliant's Spawn"], by="Dol Guldur Beastmaster", defender="Aragorn", threat=20)
    assert t.you.threat == 24


@pytest.mark.ruling("lcg-faq-1.01")
def test_endless_caverns_doom_and_surge():
    t = staging(["Endless Caverns", "Wargs", "Hill Troll"], threat=20)
    assert (t.staging, t.you.threat) == (["Endless Caverns", "Wargs"], 21)


# Orc Guards


def past_the_gate(*seats, **position):
    return table(*seats, staging=["Tower Gate"], at="travel", **position).travel("Tower Gate")


def test_tower_gate_turns_each_players_top_card_into_an_unseen_orc_guard():
    t = past_the_gate(seat(deck=["Gandalf"]), seat(["Gimli"]), seat(["Legolas"], padded=False))
    assert [player.engaged for player in t.players] == [[GUARD], [GUARD], []]
    assert (t[GUARD].attack, t[GUARD].defense, t[GUARD].hit_points) == (1, 1, 1)
    assert ("Gandalf" in t.you.deck, t[GUARD].is_known_to(0)) == (False, False)


def test_an_orc_guard_fights_and_falls_into_its_owners_discard_pile():
    t = past_the_gate(deck=["Gandalf"]).to("enemy-chosen")
    assert t[GUARD].shadows == [CALM]
    t.defend(None).attack(GUARD, using=["Aragorn"])
    assert (t["Aragorn"].damage, t.you.discard, t.encounter.discard) == (1, ["Gandalf"], [CALM])


def test_a_fallen_orc_guard_is_not_the_character_that_it_hid():
    heroes = [card("Aragorn", resources=1, attachments=["Horn of Gondor"])]
    t = past_the_gate(heroes=heroes, hand=["Valiant Sacrifice"], deck=["Faramir"])
    assert t.defend(None).attack(GUARD, using=["Aragorn"]).moment == "player-attack-resolved"


@pytest.mark.ruling("lcg-qa-08")
def test_an_orc_guard_has_no_trait_not_even_its_hidden_cards():
    t = past_the_gate(heroes=[card("Éowyn", attachments=["Blade of Gondolin"])], deck=["Veteran Axehand"])
    assert not any(t[GUARD].has_trait(trait) for trait in ("Orc", "Dwarf", "Warrior"))
    assert t.defend(None).attack(GUARD, using=["Éowyn"]).you.engaged == [GUARD]


@pytest.mark.ruling("lcg-errata-15")
def test_an_orc_guard_sent_to_the_staging_area_goes_to_its_owners_discard_pile():
    side = {"heroes": ["Éowyn"], "resources": 2, "hand": ["A Light in the Dark"], "deck": ["Beorn"]}
    t = table(quest=WAY_OUT, at="quest", **side).play("A Light in the Dark")
    assert (t.staging, t.you.engaged, t.you.discard) == ([], [], ["Beorn", "A Light in the Dark"])


@pytest.mark.ruling("lcg-errata-15")
def test_an_eliminated_players_orc_guard_does_not_reach_the_staging_area():
    t = staging(["Cavern Guardian"], seat(), seat(["Gimli"], deck=["Beorn"], threat=49), quest=WAY_OUT)
    assert (t.staging, "Beorn" in t.players[1].discard) == (["Cavern Guardian"], True)


# Objectives


@pytest.mark.ruling("lcg-rb-50", "lcg-faq-1.39", "lcg-faq-1.01")
@pytest.mark.parametrize("objective", OBJECTIVES)
@pytest.mark.parametrize("guard", ["Wargs", "Forest Gate"])
def test_a_revealed_objective_is_guarded_by_the_next_card_whose_threat_counts(objective, guard):
    t = staging([objective, guard, "Hill Troll"])
    assert (t.staging, t[objective].host, t.staging_threat) == ([guard], guard, 2)
    assert not t.can_use(objective)


@pytest.mark.ruling("lcg-rb-50", "lcg-faq-1.39")
def test_a_treachery_resolves_and_leaves_the_objective_free():
    t = staging([KEY, "Pursued by Shadow", "Wargs"], threat=20)
    assert (t.staging, t.you.threat, t.can_use(KEY)) == ([KEY], 21, True)


@pytest.mark.ruling("lcg-rb-50")
def test_a_cancelled_treachery_leaves_the_objective_free():
    t = staging([KEY, "Pursued by Shadow", "Wargs"], heroes=["Éowyn"], resources=1, hand=["A Test of Will"])
    assert t.play("A Test of Will").staging == [KEY]


@pytest.mark.ruling("lcg-rb-50", "lcg-faq-1.01")
def test_after_a_second_objective_the_next_card_guards_the_first():
    t = staging([MAP, KEY, "Wargs", "Forest Gate", "Hill Troll"])
    assert (t[MAP].host, t[KEY].host, len(t.staging)) == ("Wargs", "Forest Gate", 2)


def test_the_card_that_a_guard_surges_into_guards_nothing():
    t = staging([KEY, "Endless Caverns", "Wargs"])
    assert (t[KEY].host, t.staging) == ("Endless Caverns", ["Endless Caverns", "Wargs"])


@pytest.mark.ruling("lcg-qa-78")
def test_an_objective_added_without_being_revealed_gets_no_guard():
    t = staging([LUCKY_FIND, "Wargs", KEY])
    assert (t.staging, t.encounter.deck[0]) == ([KEY], "Wargs")


@pytest.mark.ruling("lcg-rb-50", "lcg-faq-1.17")
def test_an_objective_follows_its_enemy_and_is_freed_into_the_staging_area():
    t = table(heroes=["Aragorn", "Gimli"], staging=[card("Dol Guldur Orcs", guards=KEY)], at="encounter")
    t.engage("Dol Guldur Orcs")
    assert (t[KEY].host, t[KEY].controller, t.can_use(KEY)) == ("Dol Guldur Orcs", None, False)
    t.defend("Gimli").attack("Dol Guldur Orcs", using=["Aragorn"])
    assert (t.staging, t.can_use(KEY)) == ([KEY], True)


@pytest.mark.ruling("lcg-rb-50", "lcg-faq-1.17")
def test_an_objective_is_freed_when_its_location_is_explored():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], active=card("Forest Gate", guards=KEY))
    assert not t.can_use(KEY)
    assert t.to("quest-resolved").staging == [KEY]


@pytest.mark.ruling("lcg-faq-1.07")
@pytest.mark.parametrize("objective", OBJECTIVES)
def test_any_player_may_claim_a_free_objective_for_two_threat_and_controls_it(objective):
    t = table(seat(threat=20), seat(["Gimli", "Legolas"], ["Beorn"], threat=20), staging=[objective])
    assert t.use(objective, seat=1).offers == {"Gimli", "Legolas"}
    t.choose("Legolas")
    assert (t[objective].host, t[objective].controller, t.staging) == ("Legolas", 1, [])
    assert ([player.threat for player in t.players], t.can_use(objective)) == ([20, 22], False)


@pytest.mark.parametrize("objective", OBJECTIVES)
def test_objectives_are_restricted(objective):
    t = table(heroes=[card("Gimli", attachments=["Dwarven Axe", "Citadel Plate"])], staging=[objective]).use(objective)
    assert t.offers == {"Dwarven Axe", "Citadel Plate", objective}
    assert t.choose(objective).staging == [objective]


def test_a_claim_that_eliminates_its_player_leaves_the_objective_staged():
    t = table(seat(), seat(["Gimli"], threat=48), staging=[KEY]).use(KEY, seat=1)
    assert (t.players[1].eliminated, t.staging) == (True, [KEY])


def test_an_objective_returns_to_the_staging_area_when_its_bearer_dies():
    t = table(heroes=["Aragorn", card("Gimli", damage=4, attachments=[KEY])], at="refresh").to("resources-collected")
    assert (t.you.discard, t.staging) == (["Gimli"], [KEY])


def test_an_eliminated_players_objective_returns_to_the_staging_area():
    t = table(seat(), seat([card("Gimli", attachments=[MAP])], threat=49), at="refresh")
    assert (t.players[1].eliminated, t.staging) == (True, [MAP])


def test_the_maps_bearer_can_quest_but_neither_defend_nor_attack():
    position = {"heroes": [card("Aragorn", attachments=[MAP]), "Gimli"], "allies": ["Beorn", "Faramir"]}
    assert "Aragorn" in table(at="quest", **position).to("commit").offers
    t = table(engaged=[BRUTE], at="combat", **position)
    assert t.to("defender").offers == {"Gimli", "Beorn", "Faramir"}
    assert t.defend("Beorn").to("attack").choose(BRUTE).offers == {"Gimli", "Faramir"}


def test_the_map_does_not_hinder_its_guard():
    t = shadowed([CALM], by=card(BRUTE, guards=MAP), defender=None)
    assert t.to("combat-over")["Aragorn"].damage == 2


@pytest.mark.ruling("lcg-qa-13")
def test_the_torch_adds_two_to_its_players_usual_threat_each_round():
    t = table(seat(threat=20), seat([card("Gimli", attachments=[TORCH])], threat=20), at="refresh")
    assert [player.threat for player in t.to("planning").players] == [21, 23]


def test_the_torch_burns_for_the_player_who_claimed_it():
    t = table(seat(threat=20), seat(["Gimli"], threat=20), staging=[TORCH], at="combat").use(TORCH, seat=1)
    assert [player.threat for player in t.to("planning").players] == [21, 25]


def test_the_key_wounds_its_bearer_as_each_round_ends():
    t = table(heroes=[card("Aragorn", attachments=[KEY])], at="refresh")
    assert t["Aragorn"].damage == 0
    assert t.to("planning")["Aragorn"].damage == 1


def test_unclaimed_objectives_harm_nobody():
    t = table(staging=[TORCH, card("Wargs", guards=KEY)], threat=20, at="refresh").to("planning")
    assert (t.you.threat, t["Wargs"].damage, t["Aragorn"].damage) == (21, 0, 0)


# The stages, and the prisoner


def at_the_tower(seed):
    seats = seat(["Aragorn", "Gimli"]), seat(["Legolas", "Éowyn"])
    deck = [NAZGUL, *OBJECTIVES, "Wargs", "Hill Troll", "Forest Gate", "Enchanted Stream"]
    return table(*seats, quest=TOWER, encounter=deck, pad_encounter=False, seed=seed, at="setup")


@pytest.mark.ruling("lcg-errata-14", "lcg-qa-70", "lcg-faq-1.01")
@pytest.mark.parametrize("seed", range(6))
def test_the_tower_sets_the_nazgul_aside_first_and_gives_each_objective_one_guard(seed):
    t = at_the_tower(seed)
    assert (t[NAZGUL].place, t[NAZGUL].is_known_to(1), len(t.encounter.deck)) == ("aside", True, 1)
    assert sorted(t[guard].attachments for guard in t.staging) == sorted([name] for name in OBJECTIVES)
    assert t.logged("encounter-deck-shuffled")


def test_any_one_hero_of_any_player_may_be_the_prisoner():
    taken = {tuple(name for name in at_the_tower(seed).zone("aside") if name != NAZGUL) for seed in range(20)}
    assert taken == {("Aragorn",), ("Gimli",), ("Legolas",), ("Éowyn",)}


def test_the_prisoner_collects_nothing_and_can_neither_act_nor_pay_nor_quest():
    held = card("Beravor", face_down=True, resources=2)
    t = table(heroes=["Aragorn", held], hand=["Gléowine"], quest=TOWER, at="resource").to("planning")
    assert (t["Beravor"].resources, t.can_use("Beravor"), t.can_use("Gléowine")) == (2, False, False)
    assert t.to("commit").offers == {"Aragorn"}


def test_the_prisoner_takes_no_damage():
    t = shadowed(["Hummerhorns"], defender=None, heroes=["Aragorn", PRISONER], position={"quest": TOWER})
    t.to("combat-over")
    assert (t["Aragorn"].damage, t["Gimli"].damage) == (4, 0)


@pytest.mark.ruling("lcg-qa-25")
@pytest.mark.parametrize("stage", [TOWER, CAVERNS])
def test_all_lose_when_a_player_has_only_the_prisoner_left(stage):
    heroes = [card("Éowyn", damage=1), PRISONER]
    t = shadowed([CALM], seat(["Legolas"]), defender=None, heroes=heroes, position={"quest": stage}).proceed()
    assert (t.you.eliminated, t.result.winners) == (True, ())


def test_the_game_goes_on_when_a_player_without_the_prisoner_is_eliminated():
    t = table(seat(["Aragorn", PRISONER]), seat(["Éowyn"], threat=49), quest=TOWER, at="refresh")
    assert (t.players[1].eliminated, t.result) == (True, None)


@pytest.mark.parametrize(("stage", "limited"), [(TOWER, True), (CAVERNS, True), (WAY_OUT, False)])
def test_the_group_plays_one_ally_a_round_in_the_first_two_stages(stage, limited):
    first = seat(hand=["Guard of the Citadel", "Faramir", "Steward of Gondor"], resources=9)
    second = seat(["Gimli"], hand=["Veteran Axehand", "Dwarven Axe"], resources=9)
    t = table(first, second, quest=stage).play("Guard of the Citadel")
    assert (t.can_use("Faramir"), t.can_use("Steward of Gondor")) == (not limited, True)
    assert t.to("plan", seat=1).can_use("Veteran Axehand") == (not limited)


def test_the_ally_limit_starts_afresh_each_round():
    t = table(hand=["Guard of the Citadel", "Faramir"], resources=9, quest=TOWER).play("Guard of the Citadel")
    assert t.to("refreshed").to("planning").can_use("Faramir")


def test_an_ally_put_into_play_is_outside_the_limit():
    t = table(hand=["Sneak Attack", "Sneak Attack", "Beorn", "Faramir", "Brok Ironfist"], resources=9, quest=TOWER)
    t.play("Sneak Attack", "Beorn").play("Faramir").play("Sneak Attack")
    assert t.you.characters == ["Aragorn", "Beorn", "Faramir", "Brok Ironfist"]


@pytest.mark.ruling("lcg-qa-17")
def test_progress_piles_up_on_the_tower_until_an_objective_is_claimed():
    t = staging([], heroes=["Éowyn", PRISONER], questing=["Éowyn"], quest=card(TOWER, progress=8), staging=[KEY])
    assert (t.to("quest-resolved").quest.name, t.quest.progress) == (TOWER, 12)
    t.use(KEY)
    assert (t.quest.name, t.quest.progress, t["Gimli"].place) == (CAVERNS, 0, "aside")


def in_the_caverns(progress=0, carried=(), **position):
    heroes = [card("Éowyn", attachments=carried[:2]), card("Aragorn", attachments=carried[2:]), PRISONER]
    quest = card(CAVERNS, progress=progress)
    return staging([], heroes=heroes, questing=["Éowyn"], quest=quest, aside=[NAZGUL], **position).close_window()


def test_progress_in_the_caverns_frees_the_prisoner_wounded_and_brings_the_nazgul():
    t = in_the_caverns().use(CAVERNS)
    assert (t["Gimli"].place, t["Gimli"].face_down, t["Gimli"].damage, t.staging) == ("play", False, 1, [NAZGUL])
    assert "Gimli" in t.engage(NAZGUL).to("defender").offers


def test_the_rescue_may_wait_for_later_progress():
    t = in_the_caverns().decline()
    assert (t["Gimli"].place, t.staging) == ("aside", [])
    assert t.commit("Éowyn").to("response").can_use(CAVERNS)


def test_progress_that_a_location_absorbs_frees_nobody():
    t = in_the_caverns(active="Forest Gate")
    assert (t.moment, t["Gimli"].place) == ("quest-resolved", "aside")


def test_the_caverns_end_only_once_the_prisoner_is_free():
    t = in_the_caverns(progress=11, carried=OBJECTIVES)
    assert t.quest.name == CAVERNS
    assert (t.use(CAVERNS).quest.name, t.staging) == (WAY_OUT, [NAZGUL])


def test_the_caverns_end_only_with_all_three_objectives():
    t = in_the_caverns(progress=11, carried=[MAP, TORCH], staging=[KEY]).use(CAVERNS)
    assert t.quest.name == CAVERNS
    assert t.use(KEY, "Gimli").quest.name == WAY_OUT


def test_the_way_out_raises_a_guard_for_each_player_as_each_quest_phase_begins():
    t = table(seat(), seat(["Gimli"]), quest=WAY_OUT)
    assert t.zone("engaged") == []
    assert [player.engaged for player in t.to("before-committing").players] == [[GUARD], [GUARD]]


def test_seven_progress_wins_the_way_out_whatever_guards_remain():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], quest=card(WAY_OUT, progress=3))
    assert t.close_window().result.winners == (0,)


def test_the_way_out_is_barred_until_the_nazgul_falls():
    t = table(
        heroes=["Aragorn", "Gimli"],
        engaged=[card(NAZGUL, damage=8)],
        quest=card(WAY_OUT, progress=7),
        at=PLAYER_ATTACKS,
    )
    assert t.attack(NAZGUL, using=["Aragorn", "Gimli"]).result.winners == (0,)


def test_a_hero_who_dies_bearing_objectives_is_destroyed_only_once():
    t = table(
        heroes=[
            card("Gimli", damage=4, attachments=["Shadow Key", "Dungeon Torch"]),
            card("Legolas", attachments=["Horn of Gondor"]),
        ],
        engaged=["Forest Spider"],
        at="combat",
    )
    t.defend(None).to("wounded").choose("Gimli").use("Horn of Gondor")
    assert not t.can_use("Horn of Gondor")
    assert len(t.logged("destroyed")) == 1
    assert sorted(t.staging) == ["Dungeon Torch", "Shadow Key"]
