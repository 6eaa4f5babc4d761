import pytest

from tests.kit.lcg import card, invent, table
from westmarch.games.lcg.vocabulary import BEARER, action, cannot, constant, heroes, move_resources

SACK = invent(
    "Stout Sack",
    "Attachment",
    constant(cannot(BEARER, "collect-resources"), en="No resources.", fr="Aucune ressource."),
)
ALMS = invent(
    "Alms for the Captive",
    "Event",
    action(
        do=move_resources(1, of=heroes.named("Gimli"), to=heroes.named("Aragorn")), en="Move 1.", fr="Déplacez-en 1."
    ),
    cost=0,
)


@pytest.mark.ruling("lcg-faq-1.25")
def test_a_hero_who_cannot_collect_gets_nothing_in_the_resource_phase():
    t = table(heroes=[card("Aragorn", attachments=[SACK]), "Gimli"], at="resource")
    assert (t["Aragorn"].resources, t["Gimli"].resources) == (0, 1)


@pytest.mark.ruling("lcg-faq-1.25")
def test_a_hero_who_cannot_collect_gets_nothing_from_a_card():
    t = table(heroes=[card("Aragorn", attachments=[SACK, "Steward of Gondor"])])
    assert not t.can_use("Steward of Gondor")


@pytest.mark.ruling("lcg-faq-1.25")
def test_moving_a_resource_is_not_collecting_and_makes_no_new_one():
    t = table(heroes=[card("Aragorn", attachments=[SACK]), card("Gimli", resources=2)], hand=[ALMS]).play(ALMS)
    assert (t["Aragorn"].resources, t["Gimli"].resources) == (1, 1)
