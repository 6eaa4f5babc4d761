import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, FILLER, card, seat, table

BEASTMASTER = "Dol Guldur Beastmaster"
DRIVEN = "Driven by Shadow"
PASS = "Necromancer's Pass"
UFTHAK = "Chieftain Ufthak"


@pytest.mark.ruling("lcg-faq-1.03")
def test_the_first_player_chooses_which_questing_character_the_orcs_wound():
    seats = seat(["Éowyn", "Aragorn"]), seat(["Gimli"])
    t = staging(["Dol Guldur Orcs"], *seats, questing=["Éowyn", "Gimli"], first_player=1)
    assert (t.seat, t.offers) == (1, {"Éowyn", "Gimli"})
    t.choose("Éowyn")
    assert (t["Éowyn"].damage, t["Gimli"].damage) == (2, 0)


def test_the_orcs_wound_nobody_if_nobody_quests():
    t = staging(["Dol Guldur Orcs"])
    assert (t.staging, t["Aragorn"].damage) == (["Dol Guldur Orcs"], 0)


@pytest.mark.parametrize(("defender", "attack"), [("Aragorn", 3), (None, 5)])
def test_the_orcs_shadow_strengthens_the_attack(defender, attack):
    assert shadowed(["Dol Guldur Orcs"], defender=defender)[BRUTE].attack == attack


def test_ufthak_has_two_more_attack_for_each_resource():
    assert table(engaged=[card(UFTHAK, resources=2)])[UFTHAK].attack == 7


@pytest.mark.ruling("lcg-qa-04")
def test_ufthak_gains_his_resource_right_after_dealing_damage():
    t = shadowed([CALM], by=UFTHAK, defender="Aragorn")
    assert t[UFTHAK].resources == 0
    t.to("enemy-attack-resolved")
    assert (t["Aragorn"].damage, t[UFTHAK].resources, t[UFTHAK].attack) == (1, 1, 5)


def test_ufthak_gains_nothing_if_he_does_not_attack():
    t = table(engaged=[card(UFTHAK, attachments=["Forest Snare"])], at="combat").to("planning")
    assert t[UFTHAK].resources == 0


@pytest.mark.ruling("lcg-errata-11")
def test_the_beastmaster_gets_his_second_shadow_card_when_he_is_chosen_to_attack():
    t = table(engaged=[BEASTMASTER], encounter=["Wargs", "Dol Guldur Orcs"], at="combat").to("shadows-dealt")
    assert t[BEASTMASTER].shadows == ["Wargs"]
    assert t.to("enemy-chosen")[BEASTMASTER].shadows == ["Wargs", "Dol Guldur Orcs"]
    assert t.defend("Aragorn").to("shadow-resolved")[BEASTMASTER].attack == 5


@pytest.mark.ruling("lcg-errata-11")
def test_a_beastmaster_who_does_not_attack_gets_no_second_shadow_card():
    t = table(engaged=[card(BEASTMASTER, attachments=["Forest Snare"])], at="combat").to("attack")
    assert t[BEASTMASTER].shadows == [CALM]


@pytest.mark.ruling("lcg-errata-12", "lcg-qa-61")
def test_driven_by_shadow_strengthens_only_what_was_already_staged_for_the_phase():
    t = staging(
        [DRIVEN, "Enchanted Stream", "Hill Troll"],
        seat(),
        seat(["Gimli"], engaged=["Forest Spider"]),
        staging=["Wargs", "Forest Gate"],
    )
    assert t.staging == ["Wargs", "Forest Gate", "Enchanted Stream"]
    assert [t[name].threat for name in (*t.staging, "Forest Spider")] == [3, 3, 2, 2]
    assert t.to("travel").staging_threat == 6


def test_driven_by_shadow_surges_over_an_empty_staging_area():
    t = staging([DRIVEN, "Wargs"], active="Forest Gate")
    assert (t.staging, t.staging_threat) == (["Wargs"], 2)


def test_a_lone_objective_keeps_driven_by_shadow_from_surging():
    assert staging([DRIVEN, "Wargs"], staging=["Shadow Key"]).staging == ["Shadow Key"]


def test_a_cancelled_driven_by_shadow_does_not_surge():
    t = staging([DRIVEN, "Wargs"], heroes=["Éowyn"], resources=1, hand=["A Test of Will"]).play("A Test of Will")
    assert (t.moment, t.staging) == ("staged", [])


ARMED = [card("Aragorn", attachments=["Dwarven Axe", "Citadel Plate"]), card("Gimli", attachments=["Horn of Gondor"])]


def test_driven_by_shadows_shadow_takes_one_attachment_from_the_defender():
    t = shadowed([DRIVEN], defender="Aragorn", heroes=ARMED)
    assert t.offers == {"Dwarven Axe", "Citadel Plate"}
    assert t.choose("Dwarven Axe").you.discard == ["Dwarven Axe"]


def test_driven_by_shadows_shadow_takes_all_of_your_attachments_if_undefended():
    t = shadowed([DRIVEN], seat([card("Legolas", attachments=["Blade of Gondolin"])]), defender=None, heroes=ARMED)
    assert t.zone("attached") == ["Blade of Gondolin"]


def test_the_necromancers_reach_damages_every_exhausted_character():
    seats = seat(["Éowyn", "Aragorn"]), seat(["Gimli"], [card("Beorn", exhausted=True)])
    t = staging(["The Necromancer's Reach"], *seats, questing=["Éowyn"])
    assert [t[name].damage for name in ("Éowyn", "Aragorn", "Gimli", "Beorn")] == [1, 0, 0, 1]


def test_necromancers_pass_costs_the_first_player_two_random_cards():
    kept = set()
    for seed in range(12):
        seats = seat(hand=["Gandalf"]), seat(["Gimli"], hand=["Feint", "Beorn", "Faramir"])
        t = table(*seats, staging=[PASS], first_player=1, seed=seed, at="travel").travel(PASS)
        assert (t.zone("active"), t.you.hand, len(t.players[1].discard)) == ([PASS], ["Gandalf"], 2)
        kept.update(t.players[1].hand)
    assert kept == {"Feint", "Beorn", "Faramir"}


def test_necromancers_pass_is_out_of_reach_with_one_card_in_the_first_players_hand():
    t = table(seat(hand=[FILLER]), seat(["Gimli"], hand=[FILLER] * 2), staging=[PASS, "Forest Gate"], at="travel")
    assert t.to("travel").offers == {"Forest Gate"}


def test_nobody_draws_while_the_enchanted_stream_is_active():
    t = table(seat(["Beravor"]), seat(["Gimli"]), active="Enchanted Stream", at="resource")
    assert [player.hand for player in t.players] == [[], []]
    assert not t.can_use("Beravor")


def test_the_enchanted_stream_does_nothing_from_the_staging_area():
    assert table(staging=["Enchanted Stream"], at="resource").you.hand == [FILLER]


def test_adding_a_card_to_a_hand_is_not_drawing_it():
    t = table(heroes=["Beravor"], resources=1, hand=["Gandalf's Search"], deck=["Beorn"], active="Enchanted Stream")
    assert t.play("Gandalf's Search").you.hand == ["Beorn"]
