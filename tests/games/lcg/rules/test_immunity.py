import pytest

from tests.games.lcg.cards.players.extras import (
    DWARF,
    ELF,
    RIDER,
    RUNT,
    fighting,
    holding,
)
from tests.kit.lcg import FILLER, card, invent, table
from westmarch.games.lcg.vocabulary import (
    THIS,
    constant,
    immune,
)

ALOOF = invent(
    "Aloof Foe",
    "Enemy",
    constant(immune(THIS), en="Immune.", fr="Immunisé."),
    attack=1,
    threat=1,
    hit_points=9,
    engagement=30,
)
SACRED = invent(
    "Sacred Ground", "Location", constant(immune(THIS), en="Immune.", fr="Immunisé."), threat=1, quest_points=9
)


@pytest.mark.ruling("lcg-faq-1.47")
def test_no_player_card_touches_or_chooses_an_immune_card():
    t = holding(
        "Gandalf",
        "Son of Arnor",
        "Radagast's Cunning",
        "Snowbourn Scout",
        "Secret Paths",
        "Infighting",
        staging=[card(ALOOF, damage=1), SACRED],
        threat=0,
    )
    assert not any(map(t.can_use, ["Radagast's Cunning", "Secret Paths", "Infighting"]))
    assert not t.play("Son of Arnor").can_use("Son of Arnor")
    assert not t.play("Snowbourn Scout").can_use("Snowbourn Scout")


@pytest.mark.ruling("lcg-faq-1.47")
def test_the_rules_still_engage_wound_and_explore_immune_cards():
    t = table(
        heroes=[DWARF, "Pippin (141004)", ELF, RIDER], staging=[ALOOF], active=SACRED, at="quest", threat=9
    ).commit(DWARF, ELF)
    assert (t[ALOOF].engagement, t.to("quest-resolved")[SACRED].progress) == (30, 3)
    t.engage(ALOOF).use("Pippin").defend("Pippin").attack(ALOOF, using=[RIDER])
    assert (t[ALOOF].damage, t.you.hand) == (2, [FILLER])


@pytest.mark.ruling("lcg-qa-43")
def test_an_immune_active_location_swallows_a_player_cards_progress():
    t = fighting(RUNT, heroes=["Legolas"], active=SACRED).attack(RUNT, using=["Legolas"]).use("Legolas")
    assert (t[SACRED].progress, t.quest.progress) == (0, 0)


@pytest.mark.ruling("lcg-qa-54")
def test_nothing_is_attached_to_an_immune_card():
    t = holding("Forest Snare", "Power in the Earth", engaged=[ALOOF], staging=[SACRED])
    assert (t.can_use("Forest Snare"), t.can_use("Power in the Earth")) == (False, False)


@pytest.mark.ruling("lcg-qa-55")
def test_quick_strike_may_attack_an_immune_enemy():
    assert holding("Quick Strike", engaged=[ALOOF]).play("Quick Strike").to("player-attack-resolved")[ALOOF].damage == 2


@pytest.mark.ruling("lcg-qa-89", "lcg-faq-1.47")
def test_nothing_attacks_an_immune_enemy_in_the_staging_area():
    t = holding("Hands Upon the Bow", "Quick Strike", heroes=["Dúnhere", "Legolas"], staging=[ALOOF], at="combat")
    assert (t.can_use("Hands Upon the Bow"), t.can_use("Quick Strike"), t.proceed().prompt) == (False, False, "commit")
