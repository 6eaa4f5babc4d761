"""What the servants of Sauron share."""

from typing import Final

from westmarch.games.meccg.rules import alignment, companies
from westmarch.games.meccg.rules.faces import Test, face_of
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.terms import Bearing
from westmarch.games.meccg.vocabulary.modifiers import alter
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, fact, static
from westmarch.games.meccg.vocabulary.predicates import itself

_MAGICS: Final = {
    "sorcery": ("sorcery", "la sorcellerie"),
    "spirit-magic": ("spirit-magic", "la magie de l’esprit"),
    "shadow-magic": ("shadow-magic", "la magie de l’ombre"),
}


def ringwraith(s: State, use: Use, card: int) -> bool:
    return face_of(s, card).is_ringwraith


def leader(s: State, use: Use, character: int) -> bool:
    return alignment.is_leader(s, character)


def in_mode(mode: str) -> Test:
    return lambda s, use, character: alignment.mode_of(s, character) == mode


def user_of(magic: str) -> Test:
    return lambda s, use, character: magic in alignment.magic_of(s, character)


def bearing(kind: Bearing) -> Test:
    """Of a company, or of anything in one: whether it is `hero`, `covert` or `overt`."""

    def answers(s: State, use: Use, thing: int) -> bool:
        company = companies.company_of(s, thing)
        return company is not None and alignment.answers_to(s, company, kind)

    return answers


def can_use(*magics: str) -> Paragraph:
    en, fr = zip(*[_MAGICS[magic] for magic in magics], strict=True)
    return static(
        alter("magic", lambda s, use, character, known: (*known, *magics), itself),
        en=f"Uses {' and '.join(en)}.",
        fr=f"Pratique {' et '.join(fr)}.",
    )


def routed_on(*results: int) -> Paragraph:
    en, fr = " or ".join(map(str, results)), " ou ".join(map(str, results))
    return fact(
        discarded_on=results, en=f"A body check of {en} discards him.", fr=f"Un test d’endurance de {fr} le défausse."
    )


def manifestation_of(title: str) -> Paragraph:
    """The English title of the card that all its manifestations go by. The card's face names it."""
    return Paragraph(None, sets=lambda face: setattr(face, "identity", title))
