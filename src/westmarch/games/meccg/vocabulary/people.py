"""What characters and allies of both sides share."""

from collections.abc import Callable

from msgspec.structs import replace

from westmarch.games.meccg.rules.companies import new_site
from westmarch.games.meccg.rules.faces import Ability, Effect, Face, Play, Test, apply, face_of
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.vocabulary.effects import (
    any_in,
    cards_in,
    discarding,
    pick,
    return_the_target,
    return_to_hand,
)
from westmarch.games.meccg.vocabulary.modifiers import sway
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, action, passive, static
from westmarch.games.meccg.vocabulary.predicates import is_, itself
from westmarch.games.meccg.vocabulary.selectors import among, company_of, this
from westmarch.locale import Text


def influence_toward(amount: int, suits: Callable[[Face], bool], en: str, fr: str) -> Paragraph:
    return static(
        sway(amount, suits, itself),
        en=f"+{amount} direct influence toward {en}.",
        fr=f"+{amount} en influence directe envers {fr}.",
    )


def recalls_at_nightfall(keyword: str, *tests: Test, en: str, fr: str) -> Paragraph:
    """As the end-of-turn phase opens, he taps to take back a discarded card that has the keyword."""
    spent = cards_in(["discard"], lambda face: keyword in face.facts.keywords)

    def recall(g: Play, use: Use) -> None:
        for card in pick(g, use, spent, 1, 1):
            apply(g, replace(use, target=card), return_the_target)

    return action(
        "end-of-turn-start",
        actors=among(this, *tests),
        taps_actor=True,
        offered_if=any_in(spent),
        do=recall,
        en=en,
        fr=fr,
    )


def gives_way(title: str, *first: Effect, en: str, fr: str) -> Paragraph:
    """A manifestation of that hazard, which goes back to its owner's hand when the hazard is played."""

    def is_the_hazard(s: State, use: Use, card: int) -> bool:
        return face_of(s, card).is_hazard and face_of(s, card).identity == title

    def sets(face: Face) -> None:
        face.identity, face.yields = title, True

    return Paragraph(Text(en, fr), [passive("manifests", is_the_hazard, do=(*first, return_to_hand(this)))], sets=sets)


def strays_from(*regions: str) -> Ability:
    """An ally is discarded when its company sets out for a site in any other region."""

    def strays(s: State, use: Use, company: int) -> bool:
        return face_of(s, new_site(s.companies[company])).site.region not in regions

    return passive("moved", is_(company_of(this)), strays, at_once=discarding(this))
