import pytest

from tests.kit.lcg import PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import allies, gets, until, when_revealed

WASTING = invent(
    "Wasting Chill",
    "Treachery",
    when_revealed(
        until("phase", gets(allies, hit_points=-1)), en="Allies: −1 hit point.", fr="Alliés : −1 point de vie."
    ),
)


@pytest.mark.ruling("lcg-rb-33", "lcg-rb-34", "lcg-rb-35", "lcg-rb-36")
def test_the_rulebooks_example_of_attacking():
    t = table(
        heroes=["Glorfindel", "Legolas"],
        allies=["Gondorian Spearman"],
        engaged=["Dol Guldur Beastmaster", "Dol Guldur Orcs"],
        encounter=["Forest Gate", "Evil Storm"],
        at=PLAYER_ATTACKS,
    )
    t.attack("Dol Guldur Orcs", using=["Glorfindel"])
    assert sorted(t.encounter.discard) == ["Dol Guldur Orcs", "Evil Storm"]
    t.attack("Dol Guldur Beastmaster", using=["Legolas", "Gondorian Spearman"])
    assert (t["Dol Guldur Beastmaster"].damage, t.you.engaged) == (3, ["Dol Guldur Beastmaster"])
    assert all(t[name].exhausted for name in t.you.characters)


@pytest.mark.ruling("lcg-rb-21", "lcg-rb-33")
def test_an_attack_takes_at_least_one_ready_character_and_an_enemy_of_ones_own():
    t = table(
        seat(["Gimli", "Thalin", card("Glóin", exhausted=True)], engaged=["Wargs"]),
        seat(["Éowyn"], engaged=["Hill Troll"]),
        staging=["Marsh Adder"],
        at=PLAYER_ATTACKS,
    )
    assert t.to("attack").offers == {"Wargs"}
    assert t.choose("Wargs").offers == {"Gimli", "Thalin"}
    assert {option.verb for option in t.game.decision.options} == {"pick"}


@pytest.mark.ruling("lcg-rb-33")
def test_an_attack_weaker_than_the_defense_does_nothing():
    t = table(heroes=["Éowyn"], engaged=[card("Hill Troll", damage=1)], at=PLAYER_ATTACKS)
    assert t.attack("Hill Troll", using=["Éowyn"])["Hill Troll"].damage == 1


@pytest.mark.ruling("lcg-rb-33", "lcg-faq-1.11")
def test_a_player_declares_one_attack_on_each_enemy_even_at_range():
    t = table(
        seat(["Legolas", "Gimli"], ["Horseback Archer"], ["Hill Troll"]),
        seat([card("Glóin", exhausted=True)], engaged=["Marsh Adder", "Wargs"]),
        at=PLAYER_ATTACKS,
    )
    t.attack("Hill Troll", using=["Gimli"]).attack("Marsh Adder", using=["Legolas"])
    assert t.to("attack").offers == {"Wargs"}


@pytest.mark.ruling("lcg-faq-1.11")
def test_an_attack_from_an_effect_is_extra_and_a_readied_character_may_attack_again():
    t = table(
        heroes=[card("Legolas", attachments=["Unexpected Courage"])],
        resources=1,
        hand=["Quick Strike"],
        engaged=["Marsh Adder"],
        at=PLAYER_ATTACKS,
    )
    t.play("Quick Strike").to("player-attack-resolved").use("Unexpected Courage")
    assert t.attack("Marsh Adder", using=["Legolas"])["Marsh Adder"].damage == 4


@pytest.mark.ruling("lcg-rb-51", "lcg-qa-56")
def test_only_ranged_characters_attack_another_players_enemy():
    t = table(
        seat(["Legolas", "Gimli"], ["Horseback Archer"]), seat(["Glóin"], engaged=["Marsh Adder"]), at=PLAYER_ATTACKS
    )
    assert t.to("attack").choose("Marsh Adder").offers == {"Legolas", "Horseback Archer"}
    t.pick("Legolas").to("player-attack-resolved")
    assert (t["Marsh Adder"].damage, t["Legolas"].exhausted) == (2, True)
    t.attack("Marsh Adder", using=["Glóin"], seat=1).decline().to("player-attack-resolved")
    assert t["Marsh Adder"].damage == 3


@pytest.mark.ruling("lcg-rb-51")
def test_a_ready_ranged_character_may_join_another_players_attack():
    t = table(
        seat(["Glóin"], engaged=["Hill Troll"]),
        seat(["Legolas", "Gimli"], [card("Horseback Archer", exhausted=True)]),
        at=PLAYER_ATTACKS,
    )
    t.attack("Hill Troll", using=["Glóin"])
    assert (t.seat, t.offers) == (1, {"Legolas"})
    t.pick("Legolas").to("player-attack-resolved")
    assert (t["Hill Troll"].damage, t["Legolas"].exhausted) == (2, True)


@pytest.mark.ruling("lcg-qa-83")
def test_ranged_does_not_reach_the_staging_area():
    t = table(seat(["Dúnhere"], ["Horseback Archer"]), seat(["Legolas"]), staging=["Marsh Adder"], at=PLAYER_ATTACKS)
    t.attack("Marsh Adder", using=["Dúnhere"])
    assert (t.moment, t["Marsh Adder"].damage) == ("player-attack-resolved", 2)
    assert t.close_window().moment == "combat-over"


@pytest.mark.ruling("lcg-faq-1.32")
def test_a_players_attack_goes_on_when_its_target_returns_to_the_staging_area():
    t = table(
        heroes=["Eleanor", "Gimli"], resources=2, hand=["A Light in the Dark"], engaged=["Wargs"], at=PLAYER_ATTACKS
    )
    t.declare_attack("Wargs", using=["Gimli"]).play("A Light in the Dark").to("player-attack-resolved")
    assert (t.staging, t["Wargs"].damage) == (["Wargs"], 1)


@pytest.mark.ruling("lcg-rb-35")
def test_a_dead_hero_lies_in_the_discard_pile_and_is_never_shuffled_into_the_deck():
    t = table(
        heroes=["Dúnhere", "Denethor"],
        resources=1,
        hand=["Will of the West"],
        discard=["Faramir"],
        engaged=["Hill Troll"],
        at="combat",
    )
    assert t.defend("Denethor").to("enemy-attack-resolved").you.discard == ["Faramir", "Denethor"]
    assert t.play("Will of the West").you.discard == ["Denethor"]


@pytest.mark.ruling("lcg-rb-35", "lcg-faq-1.43")
def test_a_hero_dies_on_losing_the_hit_points_that_kept_it_alive():
    gimli = card("Gimli", damage=5, attachments=["Citadel Plate"])
    t = table(heroes=[gimli, "Thalin"], engaged=["Black Forest Bats"], encounter=["Forest Spider"], at="combat")
    assert t.defend("Thalin").to("shadow-resolved")["Gimli"].place == "discard"


@pytest.mark.ruling("lcg-rb-35")
def test_a_character_whose_hit_points_fall_to_zero_dies_unwounded():
    t = table(allies=["Snowbourn Scout", "Guard of the Citadel"], encounter=[WASTING], at="quest").to("staged")
    assert t.you.discard == ["Snowbourn Scout"]
