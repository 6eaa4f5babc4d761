"""The faces of the playable cards, and the words that views and the log refer to by key."""

from collections import Counter

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import load_all
from westmarch.games.lcg.catalogue import ScenarioFacts
from westmarch.games.lcg.decks.collection import all_products
from westmarch.games.lcg.opening import scenario_is_playable
from westmarch.games.lcg.pacing import response_terms
from westmarch.games.lcg.rules.faces import FACES, MODIFIERS, Face
from westmarch.games.lcg.view import stats_shown
from westmarch.games.lcg.view_types import AbilityText, CardFace
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.games.protocol import Glossary, Scenario


def glossary() -> Glossary:
    load_all()
    traits = {trait for face in FACES.values() for trait in face.traits}
    traits |= {m.hook.removeprefix("trait:") for m in MODIFIERS.values() if m.hook.startswith("trait:")}
    terms = {
        **TERMS,
        **response_terms(),
        **{code: face.facts.title for code, face in FACES.items()},
        **{scenario.id: scenario.title for scenario in catalogue.scenarios().values()},
        **{f"trait:{trait}": catalogue.trait_title(trait) for trait in sorted(traits)},
    }
    playable = [scenario for scenario in catalogue.scenarios().values() if scenario_is_playable(scenario.id)]
    return Glossary(terms, {code: card_face(face) for code, face in FACES.items()}, tuple(map(_on_offer, playable)))


def _on_offer(scenario: ScenarioFacts) -> Scenario:
    """Its scenery is the traits of the locations of its own encounter set."""
    cycles = (product.group for product in all_products() if product.id == scenario.product)
    locations = [card for card in catalogue.encounter_cards(scenario.id) if card.type == "Location"]
    own = [card for card in locations if (card.encounter_set or "").lower() == scenario.name.lower()]
    traits = Counter([trait for card in own or locations for trait in card.traits * card.quantity])
    scenery = tuple([trait for trait, _ in traits.most_common()])
    return Scenario(scenario.id, next(cycles, catalogue.product_title(scenario.product)), scenario.difficulty, scenery)


def card_face(face: Face) -> CardFace:
    facts = face.facts
    return CardFace(
        code=face.code,
        name=facts.title,
        type=face.type,
        sphere=facts.sphere,
        unique=facts.unique,
        cost=facts.cost,
        threat_cost=facts.threat_cost,
        stats={name: face.stats[name] for name in stats_shown(face.code, face.type)},
        victory=facts.victory,
        stage=facts.stage,
        traits=facts.traits,
        keywords=facts.keywords,
        abilities=tuple(AbilityText(*reminder) for reminder in face.reminders),
        signs=dict(facts.signs),
        escape=facts.escape,
        corner=facts.corner,
        printed_type=None if facts.type == face.type else facts.type,
    )
