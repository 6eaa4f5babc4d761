import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import PLAYER_ATTACKS, card, seat, table

FOG = "Treacherous Fog"
PURSUED = "Pursued by Shadow"


def test_eastern_crows_surge():
    assert staging(["Eastern Crows", "Wargs", "Hill Troll"]).staging == ["Eastern Crows", "Wargs"]


def test_defeated_crows_are_shuffled_into_the_encounter_deck():
    t = table(engaged=["Eastern Crows"], at=PLAYER_ATTACKS).attack("Eastern Crows", using=["Aragorn"])
    assert (t["Eastern Crows"].place, "Eastern Crows" in t.encounter.discard) == ("deck", False)


@pytest.mark.parametrize("defender", ["Aragorn", None])
@pytest.mark.parametrize(("threat", "attack"), [(34, 3), (35, 4)])
def test_the_crows_shadow_depends_on_the_defending_players_threat(defender, threat, attack):
    t = shadowed(["Eastern Crows"], seat(["Gimli"], threat=40), defender=defender, threat=threat)
    assert t[BRUTE].attack == attack
    assert t.to("refreshed").encounter.discard == ["Eastern Crows"]


def test_evil_storm_strikes_the_characters_of_players_at_35_threat():
    t = staging(["Evil Storm"], seat(threat=34), seat(["Gimli"], ["Beorn"], threat=35))
    assert [t[name].damage for name in ("Aragorn", "Gimli", "Beorn")] == [0, 1, 1]


def test_pursued_by_shadow_counts_each_players_characters_that_are_not_questing():
    seats = seat(["Éowyn", "Aragorn"], [card("Beorn", exhausted=True)], threat=20), seat(["Gimli"], threat=20)
    t = staging([PURSUED], *seats, questing=["Éowyn", "Gimli"])
    assert [player.threat for player in t.players] == [22, 20]


def test_pursued_by_shadows_shadow_returns_an_exhausted_ally_to_hand():
    t = shadowed([PURSUED], defender="Aragorn", allies=[card("Beorn", exhausted=True), "Faramir"], threat=20)
    assert (t.you.hand, t.you.threat) == (["Beorn"], 20)


def test_an_attack_is_undefended_once_pursued_by_shadow_has_returned_its_defender():
    t = shadowed([PURSUED], defender="Faramir", allies=[card("Beorn", exhausted=True), "Faramir"])
    assert t.offers == {"Beorn", "Faramir"}
    assert t.choose("Faramir").to("enemy-attack-resolved")["Aragorn"].damage == 2


@pytest.mark.parametrize("defender", ["Aragorn", None])
def test_pursued_by_shadows_shadow_raises_threat_if_you_have_no_exhausted_ally(defender):
    other = seat(["Gimli"], [card("Beorn", exhausted=True)], threat=20)
    t = shadowed([PURSUED], other, defender=defender, allies=["Faramir"], threat=20)
    assert [(player.threat, player.hand) for player in t.players] == [(23, []), (20, [])]


@pytest.mark.ruling("lcg-qa-61")
def test_treacherous_fog_covers_the_locations_staged_before_and_after_it_for_the_phase():
    t = staging([FOG, "Enchanted Stream"], seat(), seat(["Gimli"]), staging=["Forest Gate", "Wargs"])
    assert [t[name].threat for name in ("Forest Gate", "Enchanted Stream", "Wargs")] == [3, 3, 2]
    assert t.to("travel").staging_threat == 6


def test_treacherous_fog_has_players_at_35_threat_choose_a_card_to_discard():
    t = staging([FOG], seat(hand=["Faramir"], threat=34), seat(["Gimli"], hand=["Feint", "Beorn"], threat=35))
    assert (t.seat, t.offers) == (1, {"Feint", "Beorn"})
    t.choose("Feint")
    assert [player.hand for player in t.players] == [["Faramir"], ["Beorn"]]
