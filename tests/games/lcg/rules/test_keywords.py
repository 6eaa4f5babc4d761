import pytest

from tests.kit.lcg import CALM, PLAYER_ATTACKS, card, invent, seat, table
from westmarch.games.lcg.vocabulary import (
    THIS,
    add_resources,
    add_to_staging_area,
    damage,
    encounter_discard_pile,
    enemies,
    forced,
    heroes,
    is_revealed,
    treacheries,
    when_revealed,
)

OMEN = invent("Unnumbered Omen", "Treachery", keywords=("Doomed X",))
STAMPEDE = invent(
    "Stampede of Boars",
    "Treachery",
    when_revealed(damage(1, to=enemies), en="Enemies take 1 damage.", fr="Les ennemis subissent 1 dégât."),
    keywords=("Surge",),
)
BLACK_SPELL = invent(
    "Muttered Spell",
    "Treachery",
    when_revealed(damage(1, to=heroes), en="Heroes take 1 damage.", fr="Les héros subissent 1 dégât."),
    keywords=("Doomed 2", "Surge"),
    traits=("Sorcery",),
)
SORCERER = invent(
    "Hedge Sorcerer",
    "Enemy",
    forced(after=is_revealed(treacheries.with_trait("Sorcery")), do=add_resources(1, to=THIS), en="+1.", fr="+1."),
    hit_points=1,
)
RECALL = invent(
    "Old Foes Return",
    "Treachery",
    when_revealed(add_to_staging_area(encounter_discard_pile), en="Discards return.", fr="La défausse revient."),
)


@pytest.mark.ruling("lcg-rb-48", "lcg-rb-49")
def test_doomed_raises_every_players_threat():
    t = table(seat(["Gimli"], threat=20), seat(["Glóin"], threat=30), encounter=["Cavern Guardian"], at="quest")
    assert [player.threat for player in t.to("staged").players] == [21, 31]


@pytest.mark.ruling("lcg-faq-1.40")
def test_an_x_that_nothing_defines_is_zero():
    t = table(threat=20, encounter=[OMEN], at="quest").to("staged")
    assert (t.encounter.discard, t.you.threat) == ([OMEN], 20)


@pytest.mark.ruling("lcg-rb-54")
def test_each_surge_reveals_one_more_card():
    t = table(encounter=["Wolf Rider", "Eastern Crows", "Wargs", "Hill Troll"], at="quest")
    assert t.to("staged").staging == ["Wolf Rider", "Eastern Crows", "Wargs"]


@pytest.mark.ruling("lcg-rb-54")
def test_surge_follows_the_when_revealed_effect():
    t = table(staging=["Hill Troll"], encounter=[STAMPEDE, "Wargs"], at="quest").to("staged")
    assert (t["Hill Troll"].damage, t["Wargs"].place, t["Wargs"].damage) == (1, "staging", 0)


@pytest.mark.ruling("lcg-faq-1.53")
def test_a_card_whose_effect_is_cancelled_keeps_its_keywords_and_was_still_revealed():
    t = table(
        heroes=["Dúnhere"],
        resources=1,
        hand=["A Test of Will"],
        threat=20,
        staging=[SORCERER],
        encounter=[BLACK_SPELL, "Wargs"],
        at="quest",
    )
    t.to("response").play("A Test of Will")
    assert (t["Dúnhere"].damage, t.you.threat, t["Wargs"].place, t[SORCERER].resources) == (0, 22, "staging", 1)


@pytest.mark.ruling("lcg-rb-52")
def test_a_third_restricted_attachment_sends_one_of_them_to_its_owners_discard_pile():
    t = table(
        seat(["Gimli"], hand=["Dwarven Axe"], resources=2),
        seat([card("Glóin", attachments=["Citadel Plate", "Horn of Gondor", "Dark Knowledge"])]),
    )
    t.play("Dwarven Axe", "Glóin")
    assert (t.seat, t.offers) == (1, {"Citadel Plate", "Horn of Gondor", "Dwarven Axe"})
    t.choose("Dwarven Axe")
    assert [player.discard for player in t.players] == [["Dwarven Axe"], []]


@pytest.mark.ruling("lcg-rb-55", "lcg-faq-1.29")
def test_a_defeated_enemy_or_location_with_victory_points_goes_to_the_victory_display():
    t = table(heroes=["Legolas"], engaged=["Hummerhorns"], active=card("Gladden Fields", progress=1), at=PLAYER_ATTACKS)
    t.attack("Hummerhorns", using=["Legolas"]).use("Legolas")
    assert (t["Hummerhorns"].place, t["Gladden Fields"].place, t.encounter.discard) == ("victory", "victory", [CALM])


@pytest.mark.ruling("lcg-faq-1.29")
def test_the_victory_display_is_neither_in_play_nor_part_of_the_discard_pile():
    t = table(encounter=[RECALL], encounter_discard=["Wargs"], victory=["Hill Troll"], pad_encounter=False, at="quest")
    assert (t.to("staged").staging, t["Hill Troll"].place) == (["Wargs"], "victory")


@pytest.mark.ruling("lcg-rb-34", "lcg-rb-55")
def test_a_shadow_card_scores_no_victory_points():
    t = table(engaged=["Black Forest Bats"], encounter=["Hill Troll"], at="combat").defend("Aragorn")
    assert t.to("refreshed")["Hill Troll"].place == "discard"
