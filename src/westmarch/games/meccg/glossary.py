"""The faces of the playable cards, and the words that views and the log refer to by key."""

from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.rules.geography import neighbours
from westmarch.games.meccg.view_types import MeccgFace, MeccgParagraph
from westmarch.games.meccg.vocabulary.defining import TERMS
from westmarch.games.meccg.words import WORDS
from westmarch.games.protocol import Glossary
from westmarch.locale import Text

_ALIGNMENTS_PLAYED: Final = ("hero", "minion")


def glossary() -> Glossary:
    regions = {f"region:{name}": region for name, region in catalogue.regions().items()}
    sites = [c for c in catalogue.all_cards().values() if c.site is not None and c.alignment in _ALIGNMENTS_PLAYED]
    factions = [c for c in catalogue.all_cards().values() if c.faction is not None]
    terms = {
        **{key: Text(*words) for key, words in WORDS.items()},
        **TERMS,
        **{code: face.facts.title for code, face in FACES.items()},
        **{key: region.title for key, region in regions.items()},
        **{f"place:{site.name}": site.title for site in sites},
        **{f"faction:{faction.name}": faction.title for faction in factions},
        **{deck.id: deck.title for deck in catalogue.challenge_decks().values()},
    }
    faces = {
        **{
            code: MeccgFace(face.facts, tuple([MeccgParagraph(*p) for p in face.paragraphs]))
            for code, face in FACES.items()
        },
        **{key: _region_face(region) for key, region in regions.items()},
    }
    return Glossary(terms, faces)


def _region_face(region: catalogue.Region) -> MeccgFace:
    passages = [other for other in neighbours(region.name, True) if other not in region.adjacent]
    return MeccgFace(region=region, minion_passages=tuple(passages))
