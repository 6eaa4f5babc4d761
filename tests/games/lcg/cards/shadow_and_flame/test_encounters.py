import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, card, invent, seat, table
from westmarch.games.lcg.vocabulary import THIS, cannot, constant

BANE, PIT, REAR, LAST = "Durin's Bane", "Dark Pit", "The Rear Guard", "Last Lord of Moria"
SPELL, GOBLIN, WHIP, SWORD = "Counter-Spell", "Ranging Goblin", "Many Thonged Whip", "Fiery Sword"
GUARD, STEWARD, WITHDRAW = "Guard of the Citadel", "Steward of Gondor", "Withdraw a hero from the quest"
WALL = invent("Living Wall", "Ally", attack=10, hit_points=40)
ROOTED = invent(
    "Rooted Horror",
    "Enemy",
    constant(cannot(THIS, "leave-staging-area"), en="It stays.", fr="Elle reste."),
    threat=2,
    hit_points=4,
    engagement=1,
)


def test_the_gate_clears_all_threat_and_reveals_a_card_for_each_player_but_one():
    seats = [seat([hero], threat=30) for hero in ("Aragorn", "Gimli", "Legolas")]
    t = table(*seats, at="setup", quest="Nearing the Gate", encounter=[PIT, BANE, *[BRUTE] * 3], pad_encounter=False)
    assert (t.staging, t.zone("aside"), [p.threat for p in t.players]) == ([BANE, BRUTE, BRUTE], [PIT], [0, 0, 0])


@pytest.mark.ruling("lcg-faq-1.27")
@pytest.mark.parametrize(("quester", "progress"), [("Aragorn", 4), (GUARD, 0)])
def test_the_rear_guard_moves_on_past_the_location_if_a_hero_quested(quester, progress):
    t = staging([], seat(allies=[GUARD]), questing=[quester], quest=REAR, staging=[BANE], active=PIT)
    assert t.to("quest-resolved").quest.progress == 0
    assert (t.to("travelled").quest.progress, t[PIT].progress) == (progress, 0)


def test_a_hero_withdrawn_from_the_quest_has_still_committed():
    t = staging(["Inner Flame"], questing=["Aragorn"], quest=REAR, staging=[BANE]).choose(WITHDRAW)
    assert t.to("travelled").quest.progress == 4


def test_with_no_hit_points_the_bane_stands_and_the_last_stage_begins_with_its_attack():
    side = seat(["Legolas"], allies=[WALL, GUARD])
    t = table(side, quest=REAR, staging=[card(BANE, damage=20)], aside=[PIT], at="combat")
    t.defend(GUARD).attack(BANE, using=[WALL])
    assert (t.quest.name, t[BANE].place, t.to("defender").offers) == (LAST, "staging", {"Legolas"})
    t.choose("Legolas").proceed()
    assert t.result.winners == ()


def test_progress_does_not_win_the_last_stage():
    t = staging([], seat(["Éowyn", "Aragorn"]), questing=["Éowyn", "Aragorn"], quest=LAST, staging=[BANE])
    assert (t.to("quest-resolved").quest.progress, t.result) == (2, None)


@pytest.mark.parametrize(("damage", "falls"), [(16, False), (17, True)])
def test_the_pit_takes_the_bane_if_the_costs_exceed_what_is_left_after_it_regenerates(damage, falls):
    side = seat(allies=[GUARD] * 3, deck=["Beorn", "Beorn", GUARD, "Gandalf"])
    t = table(side, quest=LAST, active=PIT, staging=[card(BANE, damage=damage)], at="refresh").use(PIT)
    assert [option.detail for option in t.options()] == [1, 2, 3]
    t.choose(3, "Aragorn")
    assert (t.result is not None and t.result.winners == (0,), t.you.deck[0]) == (falls, "Gandalf")


def test_the_pit_works_only_while_active_and_at_refresh():
    assert not table(quest=LAST, active=PIT, staging=[BANE]).can_use(PIT)
    assert not table(quest=LAST, staging=[BANE, PIT], at="refresh").can_use(PIT)


@pytest.mark.parametrize(("where", "reveals"), [({"active": "Second Hall"}, 1), ({"staging": ["Second Hall"]}, 0)])
def test_the_active_second_hall_reveals_a_card_for_a_fallen_character(where, reveals):
    t = shadowed([CALM, BRUTE], defender=GUARD, allies=[GUARD], position=where).to("enemy-attack-resolved")
    assert t.staging.count(BRUTE) == reveals


@pytest.mark.ruling("lcg-faq-1.27")
@pytest.mark.parametrize(("damage", "place", "progress"), [(0, "active", 0), (1, "discard", 1)])
def test_the_second_deep_blocks_the_way_until_the_bane_is_wounded(damage, place, progress):
    party = ["Éowyn", "Aragorn", "Gimli"]
    t = staging([], seat(party), questing=party, active="Second Deep", staging=[card(BANE, damage=damage)])
    assert (t.to("quest-resolved")["Second Deep"].place, t.quest.progress) == (place, progress)


@pytest.mark.parametrize("allies", [[], [GUARD]])
def test_fires_in_the_deep_surges_only_if_it_takes_nobody(allies):
    t = staging(["Fires in the Deep"], seat(), seat(["Gimli"], allies=allies))
    assert (t.players[1].discard, bool(t.logged("surge"))) == (allies, not allies)


def test_its_shadow_takes_an_ally_of_the_defending_player():
    t = shadowed(["Fires in the Deep"], seat(["Gimli"], allies=["Beorn"]), defender="Aragorn", allies=[GUARD])
    assert [player.discard for player in t.players] == [[GUARD], []]


@pytest.mark.parametrize(
    ("name", "trait", "attack"), [(SPELL, "Condition", 6), (SWORD, "Weapon", 9), (WHIP, "Weapon", 6)]
)
def test_a_treachery_goes_on_the_bane(name, trait, attack):
    t = staging([name], staging=[BRUTE, BANE])
    assert (t[name].host, t[name].has_trait(trait), t[BANE].attack) == (BANE, True, attack)


@pytest.mark.parametrize(("top", "countered"), [(CALM, True), (BRUTE, False)])
def test_counter_spell_stops_an_event_on_a_treachery(top, countered):
    caster = seat(["Éowyn"], hand=["The Galadhrim's Greeting", FILLER], resources=3, threat=20)
    t = table(seat(hand=[FILLER]), caster, staging=[card(BANE, attachments=[SPELL])], encounter=[top], at="travel")
    t.play("The Galadhrim's Greeting")
    assert (t.prompt == "mode", t.players[1].hand) == (not countered, [] if countered else [FILLER])
    assert (t[SPELL].place, t["Éowyn"].resources, t.you.hand) == ("discard" if countered else "attached", 0, [FILLER])


@pytest.mark.parametrize(("name", "suffered"), [("Inner Flame", (9, 7)), ("Inner Shadow", (6, 2))])
@pytest.mark.parametrize("cancels", [False, True])
def test_the_first_player_may_withdraw_a_questing_hero_to_cancel(name, suffered, cancels):
    party = ["Aragorn", GUARD, "Gimli"]
    first = seat(["Aragorn", "Legolas"], allies=[GUARD])
    t = staging([name], first, seat(["Gimli"]), questing=party, staging=[card(BANE, damage=7)])
    t.choose(WITHDRAW) if cancels else t.decline()
    assert (t[BANE].attack, t[BANE].damage) == ((6, 7) if cancels else suffered)
    assert (t["Aragorn"].committed, t.moment, len(t.logged("surge"))) == (not cancels, "staged", name == "Inner Shadow")


def test_inner_flame_lasts_the_round():
    t = staging(["Inner Flame"], allies=[WALL], staging=[BANE]).defend(WALL).to("planning")
    assert (t[WALL].damage, t[BANE].attack) == (9, 6)


@pytest.mark.parametrize("name", ["Inner Flame", "Leaping Flame"])
def test_a_flames_shadow_serves_the_bane_alone(name):
    assert table(allies=[WALL], staging=[BANE], encounter=[name], at="combat").defend(WALL).proceed()[WALL].damage == 9
    assert shadowed([name], defender="Aragorn")[BRUTE].attack == 2


def test_whip_lash_takes_an_attachment_from_each_player():
    first = seat([card("Aragorn", attachments=[STEWARD, "Citadel Plate", "Caught in a Web"])])
    t = staging(["Whip Lash"], first, seat([card("Gimli", attachments=["Dwarven Axe"])]))
    assert t.offers == {STEWARD, "Citadel Plate"}
    assert [player.discard for player in t.choose(STEWARD).players] == [[STEWARD], ["Dwarven Axe"]]


def test_whip_lashs_shadow_strips_you_against_the_bane_alone():
    side = {"heroes": [card("Gimli", attachments=[STEWARD, "Dwarven Axe"])], "allies": [WALL]}
    t = table(staging=[BANE], encounter=["Whip Lash"], at="combat", **side).defend(WALL).to("shadow-resolved")
    assert t["Gimli"].attachments == []
    assert len(shadowed(["Whip Lash"], defender=WALL, **side)["Gimli"].attachments) == 2


def test_leaping_flame_attacks_the_first_player_even_with_no_threat():
    first = seat(["Gimli"], allies=[WALL], threat=0)
    t = staging(["Leaping Flame", "Inner Flame"], seat(), first, first_player=1, staging=[BANE])
    t.defend(WALL).to("staged")
    assert (t[WALL].damage, t[BANE].shadows, t[BANE].attack) == (9, [], 6)


def test_the_bane_attacks_each_player_who_has_threat_with_a_new_shadow_card():
    seats = [seat([hero], allies=[WALL], threat=n) for hero, n in (("Gimli", 1), ("Legolas", 0), ("Éowyn", 30))]
    t = table(*seats, staging=[BANE], encounter=["Inner Flame", BRUTE], at="encounter")
    t.defend(WALL).defend(WALL).to("combat-over")
    assert [wall.damage for wall in t.all(WALL)] == [9, 0, 6]
    assert (t[BANE].place, t.encounter.discard) == ("staging", ["Inner Flame", BRUTE])


def test_the_whip_costs_a_card_to_each_player_attacked():
    spared = seat(["Éowyn"], hand=[FILLER], threat=0)
    t = table(spared, seat(["Gimli"], hand=[FILLER] * 2), staging=[card(BANE, attachments=[WHIP])], at="combat")
    assert [len(player.hand) for player in t.to("defender").players] == [1, 1]


def test_nothing_is_played_on_the_bane_and_nothing_moves_it():
    t = table(heroes=["Beravor", "Aragorn"], hand=["Forest Snare", "Son of Arnor"], resources=3, staging=[BANE])
    assert not t.can_use("Forest Snare")
    assert t.play("Son of Arnor").prompt == "plan"


@pytest.mark.ruling("lcg-faq-1.50")
def test_mablung_never_engages_the_bane_but_a_feint_stops_it():
    seats = seat(["Mablung"], allies=[WALL]), seat(["Gimli"], hand=["Feint"], resources=1)
    t = table(*seats, staging=[BANE], at="encounter").to("shadows-dealt")
    t.play("Feint", 1).defend(WALL).to("combat-over")
    assert (t["Mablung"].resources, [line["seat"] for line in t.logged("enemy-attacks")]) == (0, [0])


def test_a_feint_shields_another_player_from_the_bane():
    t = table(seat(["Gimli"], hand=["Feint"], resources=1, threat=0), seat(), staging=[BANE], at="combat")
    assert t.play("Feint").to("combat-over").logged("enemy-attacks") == []


@pytest.mark.ruling("lcg-qa-73")
def test_an_enemy_that_cannot_leave_the_staging_area_outlives_its_wounds():
    t = table(heroes=["Dúnhere"], staging=[card(ROOTED, damage=1)], at="combat").attack(ROOTED, using=["Dúnhere"])
    assert (t[ROOTED].damage, t[ROOTED].place, t.staging_threat) == (4, "staging", 2)


def test_the_ranging_goblin_wounds_a_hero_of_each_player():
    t = staging([GOBLIN], seat(allies=[GUARD]), seat(["Gimli"]))
    assert [t[name].damage for name in ("Aragorn", "Gimli", GUARD)] == [1, 1, 0]


@pytest.mark.parametrize("pile", [[], ["Wargs", "Hill Troll"]])
def test_the_ranging_goblin_slips_away_with_the_top_discard_when_a_character_leaves(pile):
    t = shadowed([], defender=GUARD, allies=[GUARD], position={"staging": [GOBLIN], "encounter_discard": pile})
    t.to("enemy-attack-resolved")
    assert (t.staging, t[GOBLIN].place, t.encounter.discard) == ([], "deck", pile[:1])
