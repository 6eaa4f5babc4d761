"""The faces of the playable cards, and the words that views and the log refer to by key."""

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import load_all
from westmarch.games.lcg.pacing import response_terms
from westmarch.games.lcg.rules.faces import FACES, MODIFIERS, Face
from westmarch.games.lcg.view import STATS_OF_TYPE
from westmarch.games.lcg.view_types import AbilityText, CardFace
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.games.protocol import Glossary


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
    return Glossary(terms, {code: card_face(face) for code, face in FACES.items()})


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
        stats={name: face.stats[name] for name in STATS_OF_TYPE.get(face.type, ())},
        victory=facts.victory,
        stage=facts.stage,
        traits=facts.traits,
        keywords=facts.keywords,
        abilities=tuple(AbilityText(*reminder) for reminder in face.reminders),
        signs=dict(facts.signs),
        escape=facts.escape,
        corner=facts.corner,
    )
