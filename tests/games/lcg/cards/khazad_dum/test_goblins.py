import pytest

from tests.games.lcg.cards.scenes import BRUTE, shadowed, staging
from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, seat, table

GOBLINS = pytest.mark.parametrize("goblin", ["Goblin Swordsman", "Goblin Spearman"])
EYES, CHIEFTAIN, ARCHER = "Watchful Eyes", "Chieftain of the Pit", "Goblin Archer"
GUARD, ARMOURY = "Guard of the Citadel", "Plundered Armoury"


@pytest.mark.parametrize(("threat", "offered"), [(24, True), (25, False)])
def test_the_scout_is_engaged_by_choice_only_under_25_threat(threat, offered):
    t = table(staging=["Goblin Scout", BRUTE], threat=threat, at="encounter").to("engage")
    assert ("Goblin Scout" in t.offers) == offered


@pytest.mark.parametrize(
    ("goblin", "defender", "damage"),
    [
        ("Goblin Swordsman", "Gimli", 1),
        ("Goblin Swordsman", None, 5),
        ("Goblin Spearman", "Gimli", 0),
        ("Goblin Spearman", None, 4),
    ],
)
def test_these_goblins_strike_harder_undefended(goblin, defender, damage):
    t = shadowed([CALM], by=goblin, defender=defender, heroes=[card("Gimli", attachments=["Citadel Plate"])])
    assert t.to("enemy-attack-resolved")["Gimli"].damage == damage


@GOBLINS
def test_these_goblins_go_from_shadow_to_staging_area(goblin):
    t = shadowed([goblin], defender="Aragorn").to("planning")
    assert (t.staging, t.encounter.discard) == ([goblin], [])


def test_watchful_eyes_goes_on_a_hero_of_the_first_player_that_has_none():
    t = staging([EYES], seat([card("Aragorn", attachments=[EYES]), "Éowyn", "Legolas"]), seat(["Gimli"]))
    assert t.offers == {"Éowyn", "Legolas"}
    assert t.choose("Éowyn")["Éowyn"].attachments == [EYES]
    assert t[EYES].has_trait("Condition")


@pytest.mark.parametrize("exhausted", [True, False])
def test_watchful_eyes_reveals_a_card_if_its_hero_ends_combat_exhausted(exhausted):
    t = table(heroes=[card("Aragorn", attachments=[EYES], exhausted=exhausted)], encounter=[BRUTE], at="combat")
    assert t.to("planning").staging == [BRUTE] * exhausted


@pytest.mark.parametrize(
    ("revealed", "where", "progress"),
    [
        ("Goblin Scout", {"staging": ["Goblin Tunnels"]}, 2),
        (BRUTE, {"staging": ["Goblin Tunnels"]}, 3),
        ("Goblin Scout", {"active": "Goblin Tunnels"}, 3),
    ],
)
def test_the_staged_tunnels_cost_progress_for_each_goblin_revealed(revealed, where, progress):
    assert staging([revealed], quest=card("Long Road", progress=3), **where).quest.progress == progress


@pytest.mark.parametrize(("enemy", "attack"), [(BRUTE, 3), ("Goblin Scout", 4)])
def test_the_tunnels_shadow_favours_goblins(enemy, attack):
    assert shadowed(["Goblin Tunnels"], by=enemy, defender="Aragorn")[enemy].attack == attack


def test_the_chieftain_is_stronger_for_the_round_he_is_revealed():
    t = staging([CHIEFTAIN])
    assert t[CHIEFTAIN].attack == 8
    assert t.to("planning")[CHIEFTAIN].attack == 5


@pytest.mark.ruling("lcg-faq-1.42")
def test_an_additional_attack_trades_the_old_shadow_cards_for_a_new_one():
    t = shadowed([CHIEFTAIN, "Burning Low"], defender="Aragorn", heroes=["Aragorn", "Gimli"]).to("defender")
    assert (t[BRUTE].shadows, t.encounter.discard, t.offers) == (["Burning Low"], [CHIEFTAIN], {"Gimli"})
    t.defend("Gimli").to("planning")
    assert (t["Gimli"].damage, len(t.logged("enemy-attacks"))) == (2, 2)


def test_the_archer_is_not_engaged_by_choice():
    assert table(staging=[ARCHER, BRUTE], at="encounter").to("engage").offers == {BRUTE}


def test_only_ranged_reaches_the_archer_in_the_staging_area():
    legolas = card("Legolas", attachments=["Dwarven Axe"])
    t = table(heroes=[legolas, "Aragorn"], staging=[ARCHER, BRUTE], at=PLAYER_ATTACKS).to("attack")
    assert t.offers == {ARCHER}
    t.attack(ARCHER, using=["Legolas"])
    assert (t[ARCHER].place, t["Aragorn"].exhausted) == ("discard", False)


def test_the_archer_shoots_at_the_first_player_for_each_later_enemy():
    t = staging([ARCHER, BRUTE, "Goblin Tunnels"], seat(), seat(["Gimli"]), seat(["Éowyn"]), first_player=1)
    assert [t[hero].damage for hero in ("Aragorn", "Gimli", "Éowyn")] == [0, 1, 0]


def test_undisturbed_bones_hurts_one_ally_a_player_by_their_number():
    t = staging(["Undisturbed Bones"], seat(allies=[GUARD, "Beorn"]), seat(["Gimli"], allies=["Faramir"]))
    assert t.offers == {GUARD, "Beorn"}
    t.choose("Beorn")
    assert [t[ally].damage for ally in (GUARD, "Beorn", "Faramir")] == [0, 2, 1]


@pytest.mark.parametrize(("defender", "place"), [("Beorn", "discard"), ("Aragorn", "play")])
def test_the_bones_shadow_discards_only_an_ally(defender, place):
    assert shadowed(["Undisturbed Bones"], defender=defender, allies=["Beorn"])[defender].place == place


def test_the_armoury_arms_enemies_from_the_staging_area_only():
    assert table(staging=[ARMOURY], engaged=[BRUTE])[BRUTE].attack == 3
    assert table(active=ARMOURY, engaged=[BRUTE])[BRUTE].attack == 2


def test_the_explored_armoury_lets_each_player_equip_their_own_character_free():
    seats = (
        seat(["Éowyn"], hand=["Citadel Plate", "Dwarven Axe", "Steward of Gondor"]),
        seat(["Gimli"], hand=["Dwarven Axe"]),
    )
    t = staging([], *seats, questing=["Éowyn"], active=ARMOURY).proceed().choose("Arm a character")
    assert t.offers == {"Citadel Plate", "Dwarven Axe"}
    t.choose("Citadel Plate")
    assert t.seat == 1
    t.decline()
    assert (t["Éowyn"].attachments, t["Gimli"].attachments) == (["Citadel Plate"], [])
