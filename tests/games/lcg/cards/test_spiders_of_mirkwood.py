import pytest

from tests.games.lcg.cards.scenes import shadowed, staging
from tests.kit.lcg import CALM, FILLER, card, seat, table

WEB = "Caught in a Web"
MOUNTAINS = "Mountains of Mirkwood"


def test_king_spider_has_each_player_exhaust_a_ready_character():
    t = staging(["King Spider"], seat(["Éowyn", "Gimli"], ["Faramir"]), seat(["Legolas", "Thalin"]), questing=["Éowyn"])
    assert (t.seat, t.offers) == (0, {"Gimli", "Faramir"})
    t.choose("Faramir")
    assert (t.seat, t.offers) == (1, {"Legolas", "Thalin"})
    t.choose("Thalin")
    assert [t[name].exhausted for name in ("Gimli", "Faramir", "Legolas", "Thalin")] == [False, True, False, True]
    assert t.staging == ["King Spider"]


@pytest.mark.parametrize(("defender", "choices"), [("Aragorn", ["Faramir"]), (None, ["Aragorn", "Faramir"])])
def test_king_spiders_shadow_exhausts_one_character_or_two_if_undefended(defender, choices):
    t = shadowed(["King Spider"], defender=defender, allies=["Faramir", "Beorn"]).choose(*choices)
    assert t.moment == "shadow-resolved"
    assert [t[name].exhausted for name in ("Aragorn", "Faramir", "Beorn")] == [True, True, False]


def test_king_spiders_shadow_exhausts_the_only_character_there_is():
    assert shadowed(["King Spider"], defender=None)["Aragorn"].exhausted


def test_hummerhorns_sting_one_hero_of_the_player_they_engage():
    stung = seat([card("Gimli", attachments=["Citadel Plate"]), "Legolas"], ["Beorn"])
    t = table(seat(), stung, staging=["Hummerhorns"], at="encounter").engage("Hummerhorns", seat=1)
    assert (t.seat, t.offers) == (1, {"Gimli", "Legolas"})
    t.choose("Gimli")
    assert (t["Gimli"].damage, t["Legolas"].damage, t["Aragorn"].damage) == (5, 0, 0)


@pytest.mark.parametrize(("defender", "damage"), [("Aragorn", 1), (None, 2)])
def test_hummerhorns_shadow_damages_all_of_the_defending_players_characters(defender, damage):
    t = shadowed(["Hummerhorns"], seat(["Gimli"]), defender=defender, allies=["Beorn"])
    assert [t[name].damage for name in ("Aragorn", "Beorn", "Gimli")] == [damage, damage, 0]


def test_ungoliants_spawn_weakens_the_questing_characters_for_the_phase():
    t = staging(["Ungoliant's Spawn"], seat(["Éowyn", "Gimli"]), seat(["Glorfindel"]), questing=["Éowyn", "Glorfindel"])
    assert [t[name].willpower for name in ("Éowyn", "Glorfindel", "Gimli")] == [3, 2, 2]
    assert t.to("travelled")["Éowyn"].willpower == 4


@pytest.mark.parametrize(("defender", "threat"), [("Aragorn", 24), (None, 28)])
def test_ungoliants_spawns_shadow_raises_the_defending_players_threat(defender, threat):
    t = shadowed(["Ungoliant's Spawn"], seat(["Gimli"], threat=20), defender=defender, threat=20)
    assert [player.threat for player in t.players] == [threat, 20]


def test_great_forest_web_costs_each_player_a_hero():
    t = table(seat(["Aragorn", "Gimli"], ["Beorn"]), seat(["Legolas"]), staging=["Great Forest Web"], at="travel")
    assert t.travel("Great Forest Web").offers == {"Aragorn", "Gimli"}
    t.choose("Gimli")
    assert [t[name].exhausted for name in ("Aragorn", "Gimli", "Legolas")] == [False, True, True]
    assert t["Great Forest Web"].place == "active"


def test_great_forest_web_is_out_of_reach_if_one_player_has_no_ready_hero():
    tired = seat([card("Legolas", exhausted=True)], ["Beorn"])
    t = table(seat(), tired, staging=["Great Forest Web", "Forest Gate"], at="travel")
    assert t.to("travel").offers == {"Forest Gate"}


def test_travelling_to_the_mountains_reveals_a_card():
    t = table(staging=[MOUNTAINS], encounter=["King Spider"], at="travel").travel(MOUNTAINS)
    assert (t.staging, t.zone("active"), t["Aragorn"].exhausted) == (["King Spider"], [MOUNTAINS], True)


def test_the_mountains_are_out_of_reach_with_no_card_to_reveal():
    t = table(staging=[MOUNTAINS, "Forest Gate"], pad_encounter=False, encounter_discard=[CALM], at="travel")
    assert t.to("travel").offers == {"Forest Gate"}


def test_the_explored_mountains_let_each_player_take_one_of_their_top_five_cards():
    deck = ["Feint", FILLER, FILLER, FILLER, "Beorn", "Gandalf"]
    t = table(seat(["Éowyn"], deck=deck), seat(["Gimli"], deck=["Faramir"]), active=MOUNTAINS, at="quest")
    t.commit("Éowyn").to("response").use(MOUNTAINS)
    assert t.offers == {"Feint", FILLER, "Beorn"}
    t.choose("Beorn").use(MOUNTAINS, "Faramir", seat=1)
    assert [player.hand for player in t.players] == [["Beorn"], ["Faramir"]]
    assert (t.moment, len(t.logged("deck-shuffled"))) == ("quest-resolved", 2)


@pytest.mark.ruling("lcg-qa-80")
def test_the_next_stage_is_revealed_before_the_explored_location_responds():
    t = table(
        heroes=["Éowyn"],
        quest=card("Anduin Passage", progress=15),
        active=MOUNTAINS,
        encounter=[CALM, CALM, "Wargs", "Hill Troll"],
        at="quest",
    )
    t.commit("Éowyn").to("response")
    assert (t.quest.name, t.staging, t.offers) == ("Ambush on the Shore", ["Wargs", "Hill Troll"], {MOUNTAINS})


def test_eyes_of_the_forest_discards_every_event_in_every_hand():
    t = staging(["Eyes of the Forest"], seat(hand=["Feint", "Beorn", "Feint"]), seat(["Gimli"], hand=["Sneak Attack"]))
    assert [(p.hand, p.discard) for p in t.players] == [(["Beorn"], ["Feint", "Feint"]), ([], ["Sneak Attack"])]


def test_the_player_with_the_highest_threat_chooses_the_hero_caught_in_a_web():
    t = staging([WEB], seat(threat=20), seat(["Gimli", "Legolas"], ["Beorn"], threat=21))
    assert (t.seat, t.offers) == (1, {"Gimli", "Legolas"})
    t.choose("Legolas")
    assert (t[WEB].host, t[WEB].type, t[WEB].has_trait("Condition")) == ("Legolas", "Attachment", True)


@pytest.mark.ruling("lcg-faq-1.03")
def test_the_first_player_breaks_a_tie_for_the_web():
    t = staging([WEB], seat(threat=30), seat(["Gimli"], threat=20), seat(["Legolas"], threat=30), first_player=1)
    assert (t.seat, t.prompt, {o.detail for o in t.game.decision.options}) == (1, "player", {0, 2})
    assert t.choose(2)[WEB].host == "Legolas"


@pytest.mark.ruling("lcg-faq-1.06")
def test_nobody_controls_the_web_on_a_hero():
    assert staging([WEB])[WEB].controller is None


@pytest.mark.ruling("lcg-faq-1.06")
def test_the_web_is_not_among_the_attachments_that_you_control():
    t = shadowed(["Cavern Guardian"], defender=None, heroes=[card("Aragorn", attachments=[WEB, "Dwarven Axe"])])
    assert t["Aragorn"].attachments == [WEB]


def refresh_in_webs(webs, resources):
    caught = card("Aragorn", exhausted=True, resources=resources, attachments=[WEB] * webs)
    return table(heroes=[caught, card("Gimli", exhausted=True, resources=9)], at="refresh")


@pytest.mark.ruling("lcg-qa-15")
@pytest.mark.parametrize(("webs", "left"), [(1, 3), (2, 1)])
def test_a_caught_hero_readies_for_two_resources_a_web(webs, left):
    t = refresh_in_webs(webs, resources=5).choose("Aragorn")
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources) == (False, left)


@pytest.mark.ruling("lcg-qa-15")
@pytest.mark.parametrize(("webs", "resources"), [(1, 1), (2, 3)])
def test_a_caught_hero_who_cannot_pay_for_every_web_stays_exhausted(webs, resources):
    t = refresh_in_webs(webs, resources)
    assert (t.moment, t["Aragorn"].exhausted, t["Aragorn"].resources) == ("refreshed", True, resources)
    assert not t["Gimli"].exhausted


def test_a_caught_hero_need_not_pay():
    t = refresh_in_webs(1, resources=2).decline()
    assert (t["Aragorn"].exhausted, t["Aragorn"].resources) == (True, 2)


def test_a_card_effect_readies_a_caught_hero_for_nothing():
    t = table(heroes=[card("Aragorn", exhausted=True, attachments=[WEB, "Unexpected Courage"])])
    assert not t.use("Unexpected Courage")["Aragorn"].exhausted


def test_the_web_goes_to_the_encounter_discard_pile_with_its_hero():
    t = shadowed(
        [CALM],
        defender="Aragorn",
        by="Ungoliant's Spawn",
        heroes=[card("Aragorn", damage=4, attachments=[WEB]), "Gimli"],
    )
    t.to("enemy-attack-resolved")
    assert (t.you.discard, t.encounter.discard) == (["Aragorn"], [WEB])
