"""What the library shows of a card that is not playable yet."""

import pytest

from westmarch import games
from westmarch.locale import LANGUAGES, Text, translate
from westmarch.server.library import holdings


def shown(game, name, language):
    code = min(card.id for card in holdings(game).cards if card.name == name)
    return {
        translate(language, f"{game}-fact", {"fact": fact}): value.within(language)
        if isinstance(value, Text)
        else value
        for fact, value in holdings(game).facts[code].items()
    }


def test_a_hero_of_the_card_game():
    assert shown("lcg", "Beregond", "fr") == {
        "Type": "Héros",
        "Sphère": "Tactique",
        "Coût de menace": "10",
        "Volonté": "0",
        "Attaque": "1",
        "Défense": "4",
        "Points de vie": "4",
        "Traits": "Gondor, Guerrier",
        "Produit": "Heirs of Númenor",
    }


def test_a_quest_has_the_points_on_its_back():
    assert shown("lcg", "The Leaping Fish", "en")["Quest points"] == "6"


def test_a_character_of_middle_earth():
    facts = shown("meccg", "Azog", "en")
    assert (facts["Type"], facts["Alignment"], facts["Set"]) == ("Character", "Minion", "The Balrog")
    assert (facts["Mind"], facts["Prowess"], facts["Body"]) == ("7", "6", "9")
    assert facts["Traits"].startswith("Orc, Warrior, Diplomat")


@pytest.mark.parametrize("game", ["lcg", "meccg"])
def test_every_such_card_has_its_facts_each_with_a_label_of_its_own(game):
    facts = holdings(game).facts
    assert set(facts) == {card.id for card in games.definition(game).listing("cards") if not card.playable}
    assert all({"type", "product"} <= set(card) for card in facts.values())
    names = {name for card in facts.values() for name in card}
    for language in LANGUAGES:
        assert len({translate(language, f"{game}-fact", {"fact": name}) for name in names}) == len(names)
