import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, seat, table
from tests.kit.lcg.props import LONG_ROAD

BANKS = "Banks of the Anduin"
GOBLINS = "Misty Mountain Goblins"
RIVER = "To the River..."
UNDER_WAY = {"quest": card(LONG_ROAD, progress=5), "active": card("Forest Gate", progress=2)}


@pytest.mark.ruling("lcg-faq-1.05")
def test_the_goblins_take_a_progress_from_the_quest_after_they_attack():
    t = shadowed([CALM], by=GOBLINS, defender="Aragorn", position=UNDER_WAY)
    assert t.quest.progress == 5
    assert (t.to("enemy-attack-resolved").quest.progress, t["Forest Gate"].progress) == (4, 2)


@pytest.mark.ruling("lcg-faq-1.05")
@pytest.mark.parametrize(("defender", "progress"), [("Aragorn", 4), (None, 2)])
def test_the_goblins_shadow_takes_progress_from_the_quest(defender, progress):
    t = shadowed([GOBLINS], defender=defender, position=UNDER_WAY).to("combat-over")
    assert (t.quest.progress, t["Forest Gate"].progress) == (progress, 2)


def test_massing_at_night_reveals_one_more_card_for_each_player():
    t = staging(["Massing at Night", "Wargs", GOBLINS, BANKS, "Hill Troll"], seat(), seat(["Gimli"]))
    assert t.staging == ["Wargs", GOBLINS, BANKS]


def test_massing_at_night_does_not_count_an_eliminated_player():
    seats = seat(), seat(["Gimli"], threat=49)
    assert staging(["Cavern Guardian", "Massing at Night", "Wargs", BANKS], *seats).staging == [
        "Cavern Guardian",
        "Wargs",
    ]


@pytest.mark.parametrize(("defender", "attack"), [("Aragorn", 4), (None, 5)])
def test_massing_at_nights_shadow_deals_and_resolves_a_shadow_card_for_each_player(defender, attack):
    t = shadowed(["Massing at Night", "Wargs", "Eastern Crows", "Wargs"], seat(["Gimli"]), defender=defender)
    assert (t[BRUTE].shadows, t[BRUTE].attack) == (["Massing at Night", "Wargs", "Eastern Crows"], attack)


def test_the_explored_banks_return_to_the_top_of_the_encounter_deck():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], active=BANKS).to("quest-resolved")
    assert (t.encounter.deck[0], t.encounter.discard, t.quest.progress) == (BANKS, [CALM], 1)


def test_the_banks_explored_in_the_staging_area_return_too_without_their_attachment():
    banks = card(BANKS, progress=2, attachments=["Power in the Earth"])
    t = table(resources=1, hand=["Snowbourn Scout"], staging=[banks]).play("Snowbourn Scout").use("Snowbourn Scout")
    assert (t.encounter.deck[0], t.you.discard) == (BANKS, ["Power in the Earth"])


@pytest.mark.ruling("lcg-qa-11")
def test_the_banks_as_a_shadow_card_are_discarded_when_combat_ends():
    t = shadowed([BANKS], defender="Aragorn").to("refreshed")
    assert (t.encounter.discard, t.encounter.deck[0]) == ([BANKS], CALM)


@pytest.mark.parametrize(
    ("position", "threat"), [({"active": "Gladden Fields"}, 22), ({"staging": ["Gladden Fields"]}, 21)]
)
def test_gladden_fields_raise_everyones_threat_at_refresh_only_while_active(position, threat):
    t = table(seat(threat=20), seat(["Gimli"], threat=20), at="refresh", **position)
    assert [player.threat for player in t.players] == [threat, threat]


def test_explored_gladden_fields_go_to_the_victory_display():
    t = staging([], heroes=["Éowyn"], questing=["Éowyn"], active="Gladden Fields").to("quest-resolved")
    assert t["Gladden Fields"].place == "victory"


def test_to_the_river_reveals_a_card_for_each_player_and_adds_one_troll():
    t = table(seat(), seat(["Gimli"]), quest=RIVER, encounter=["Wargs", BANKS, *["Hill Troll"] * 2], at="setup")
    assert t.staging == ["Wargs", BANKS, "Hill Troll"]
    assert t.logged("encounter-deck-shuffled")


def test_to_the_river_adds_no_troll_if_one_was_revealed():
    assert table(quest=RIVER, encounter=["Hill Troll"] * 2, at="setup").staging == ["Hill Troll"]


@pytest.mark.ruling("lcg-faq-1.01")
def test_surge_and_doomed_act_during_setup():
    t = table(quest=RIVER, encounter=["Endless Caverns", "Hill Troll"], threat=20, at="setup")
    assert (t.staging, t.you.threat, len(t.logged("surge"))) == (["Endless Caverns", "Hill Troll"], 21, 1)


@pytest.mark.ruling("lcg-faq-1.19")
def test_when_revealed_effects_act_during_setup_where_no_action_can_be_taken():
    t = table(quest=RIVER, encounter=["King Spider"], heroes=["Beravor"], at="setup")
    assert (t.moment, t["Beravor"].exhausted) == ("resources-collected", True)


@pytest.mark.ruling("lcg-faq-1.19")
def test_an_effect_of_setup_that_lasts_a_phase_ends_with_the_first_resource_phase():
    t = table(seat(), seat(["Gimli"]), quest=RIVER, encounter=["Treacherous Fog", BANKS], at="setup")
    assert (t.moment, t[BANKS].threat) == ("resources-collected", 2)
    assert t.to("planning")[BANKS].threat == 1


@pytest.mark.ruling("lcg-qa-07", "lcg-faq-1.19")
def test_eleanor_may_respond_during_setup():
    t = table(quest=RIVER, encounter=["Pursued by Shadow", "Wargs"], heroes=["Eleanor"], threat=20, at="setup")
    t.use("Eleanor")
    assert (t.staging, t.you.threat, t["Eleanor"].exhausted) == (["Wargs"], 20, True)


@pytest.mark.ruling("lcg-qa-17")
def test_progress_piles_up_on_the_river_until_the_last_troll_falls():
    t = staging(
        [],
        heroes=["Éowyn", "Aragorn", "Glorfindel"],
        allies=["Beorn"],
        engaged=[card("Hill Troll", damage=8)],
        questing=["Éowyn"],
        quest=card(RIVER, progress=7),
    )
    assert (t.to("travelled").quest.name, t.quest.progress) == (RIVER, 11)
    t.defend("Beorn").attack("Hill Troll", using=["Aragorn", "Glorfindel"])
    assert (t.quest.name, t.quest.progress) == ("Anduin Passage", 0)


def test_anduin_passage_reveals_one_more_card_whatever_the_number_of_players():
    t = staging(["Wargs", BANKS, GOBLINS, "Hill Troll"], seat(), seat(["Gimli"]), quest="Anduin Passage")
    assert t.staging == ["Wargs", BANKS, GOBLINS]


def test_anduin_passage_has_optional_engagements_but_no_checks():
    t = table(quest="Anduin Passage", staging=["Wargs", GOBLINS], threat=40, at="encounter")
    t.engage("Wargs").to("engagement-checks-made")
    assert (t.you.engaged, t.staging) == (["Wargs"], [GOBLINS])


def ambushed(revealed):
    quest = card("Anduin Passage", progress=12)
    t = staging([CALM] * 3 + revealed, seat(["Éowyn"]), seat(["Gimli"]), questing=["Éowyn"], quest=quest)
    return t.close_window()


def test_the_ambush_reveals_two_cards_for_each_player():
    t = ambushed([BANKS, CALM, "Gladden Fields", "Wargs", "Hill Troll"])
    assert (t.staging, t.result) == ([BANKS, "Gladden Fields", "Wargs"], None)


def test_an_ambush_without_an_enemy_is_won_at_once():
    assert ambushed([BANKS]).result.winners == (0, 1)


def test_the_ambush_skips_staging_and_brings_engagement_checks_back():
    t = staging(["Hill Troll"], quest="Ambush on the Shore", staging=["Wargs"], threat=20)
    assert t.staging == ["Wargs"]
    assert t.to("engagement-checks-made").you.engaged == ["Wargs"]


@pytest.mark.parametrize(("staged", "won"), [(BANKS, True), ("Goblin Sniper", False)])
def test_the_ambush_is_won_when_the_last_enemy_in_play_falls(staged, won):
    t = table(quest="Ambush on the Shore", engaged=["Eastern Crows"], staging=[staged], at=PLAYER_ATTACKS)
    assert (t.attack("Eastern Crows", using=["Aragorn"]).result is not None) == won
