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
    assert shown("lcg", "Bilbo Baggins", "fr") == {
        "Type": "Héros",
        "Sphère": "Connaissance",
        "Coût de menace": "9",
        "Volonté": "1",
        "Attaque": "1",
        "Défense": "2",
        "Points de vie": "2",
        "Traits": "Hobbit",
        "Produit": "À la Poursuite de Gollum",
    }


def test_a_quest_has_the_points_on_its_back():
    assert shown("lcg", "The Hunt Begins", "en")["Quest points"] == "8"


def test_a_character_of_middle_earth():
    facts = shown("meccg", "Gorbag", "en")
    assert (facts["Type"], facts["Alignment"], facts["Set"]) == ("Character", "Minion", "The Lidless Eye")
    assert (facts["Mind"], facts["Prowess"], facts["Body"]) == ("6", "6", "9")
    assert facts["Traits"].startswith("Orc, Warrior, Scout")


@pytest.mark.parametrize("game", ["lcg", "meccg"])
def test_every_such_card_has_its_facts_each_with_a_label_of_its_own(game):
    facts = holdings(game).facts
    assert set(facts) == {card.id for card in games.definition(game).listing("cards") if not card.playable}
    assert all({"type", "product"} <= set(card) for card in facts.values())
    names = {name for card in facts.values() for name in card}
    for language in LANGUAGES:
        assert len({translate(language, f"{game}-fact", {"fact": name}) for name in names}) == len(names)
