"""What the items of heroes and of minions share."""

from typing import Final, TypeVar

from westmarch.games.meccg.rules.faces import Ability, Modifier, Test, face_of
from westmarch.games.meccg.rules.force import holds
from westmarch.games.meccg.rules.sites import automatic_attacks
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.terms import Hook
from westmarch.games.meccg.vocabulary.conditions import all_of, deck_holds_five
from westmarch.games.meccg.vocabulary.effects import any_in, cards_in, corruption_checks, shuffle_back, untap
from westmarch.games.meccg.vocabulary.events import own_side
from westmarch.games.meccg.vocabulary.modifiers import boost
from westmarch.games.meccg.vocabulary.paragraphs import Paragraph, action, fact
from westmarch.games.meccg.vocabulary.predicates import (
    called,
    concerned,
    either,
    facing,
    foes,
    is_,
    item,
    its_bearer,
    not_,
    untappable,
)
from westmarch.games.meccg.vocabulary.selectors import (
    actor,
    among,
    bearer,
    cards_with,
    company_of,
    site_of,
    target,
    the_characters,
    this,
)

_P = TypeVar("_P", Modifier, Ability)

AFTER_GEAR: Final = 0.5
"""The rank of a capped bonus: a weapon's or an armour's must come first, and its bearer wants the others last."""

_HIGHEST_MAXIMUM: Final = 12
_ANY: Final = 99
_GREATEST_RINGS: Final = {
    "The One Ring": ("The One Ring", "l’Anneau Unique"),
    "Spirit Ring": ("a Spirit Ring", "un Anneau de l’esprit"),
}


def innate(part: _P) -> _P:
    """An item's points, its corruption points or a restriction on movement, which hold even if it is not in use."""
    part.innate = True
    return part


def gear(hook: Hook, amount: int, most: int | None, *tests: Test) -> Modifier:
    """A weapon's or an armour's bonus comes before any other. The lowest maximum goes first, to waste least."""
    return boost(hook, amount, its_bearer, *tests, most=most, rank=0 if most is None else most - _HIGHEST_MAXIMUM)


def fighting(*races: str) -> Test:
    """The bearer's own company faces them."""
    attacked = facing(foes(*races))
    return lambda s, use, character: attacked(s, use, character) and character in the_characters(s, use)


def gold_ring(greatest: str, needs: int, *, dwarven: int, magic: int) -> Paragraph:
    en, fr = _GREATEST_RINGS[greatest]
    return fact(
        rings=(
            (greatest, needs, _ANY),
            ("Dwarven Ring", dwarven, _ANY),
            ("Magic Ring", 1, magic),
            ("Lesser Ring", -_ANY, _ANY),
        ),
        en=f"When tested it is discarded, and you may play in its place: {en} on {needs} or more, a Dwarven "
        f"Ring on {dwarven} or more, a Magic Ring on 1 to {magic}, a Lesser Ring on any roll.",
        fr=f"Testé, il est défaussé, et vous pouvez jouer à sa place : {fr} sur {needs} ou plus, un Anneau "
        f"nain sur {dwarven} ou plus, un Anneau magique de 1 à {magic}, un Anneau moindre sur tout résultat.",
    )


def found_by_test() -> Paragraph:
    return fact(
        en="Comes into play only through the test of a gold ring.",
        fr="N’entre en jeu que par le test d’un anneau d’or.",
    )


def helps_ring_tests(amount: int) -> Modifier:
    """In its company. A ring of the other side is beyond it."""
    return boost(
        "ring-test",
        amount,
        is_(cards_with(this)),
        lambda s, use, ring: face_of(s, ring).is_minion == face_of(s, use.card).is_minion,
    )


def rations() -> tuple[Paragraph, Paragraph]:
    return (
        action(
            ("any", "strike"),
            actors=among(bearer, untappable, concerned),
            discards_card=True,
            do=untap(actor),
            en="Discard it to untap its bearer.",
            fr="Défaussez-le pour désengager son porteur.",
        ),
        action(
            "organization",
            actors=bearer,
            discards_card=True,
            gives=(boost("regions", 1, is_(company_of(actor))),),
            lasts="turn",
            en="Discard it in your organization phase: its bearer’s company may cross 1 more region.",
            fr="Défaussez-le à votre phase d’organisation : la compagnie de son porteur peut traverser 1 région de "
            "plus.",
        ),
    )


def _dragon_guarded(s: State, use: Use, site: int) -> bool:
    return any(foe.race == "Dragon" for foe in automatic_attacks(s, site))


def _has_the_floor(s: State, use: Use, character: int) -> bool:
    """No site is untapped during another company's site phase."""
    return s.phase != "site" or character in the_characters(s, use)


def reopens(*tests: Test, en: str, fr: str) -> Paragraph:
    """It is discarded to untap its bearer's site."""
    return action(
        "any",
        actors=among(bearer, _has_the_floor),
        targets=among(site_of(actor), untappable, *tests),
        discards_card=True,
        do=untap(target),
        en=en,
        fr=fr,
    )


def reopens_a_lair() -> Paragraph:
    return reopens(
        _dragon_guarded,
        en="Discard it to untap its bearer’s site, if a Dragon’s automatic-attack is there.",
        fr="Défaussez-la pour désengager le site de son porteur, si une attaque automatique de Dragon s’y trouve.",
    )


def can_use_this_palantir(s: State, use: Use) -> bool:
    return holds(s, "uses-palantir", use.card)


def stone_of_orthanc() -> tuple[Paragraph, Paragraph]:
    discards = among(cards_in(["discard"], lambda face: True), either(not_(item), own_side))
    return (
        fact(where=called("Isengard"), en="Played at Isengard.", fr="Se joue à Isengard."),
        action(
            "any",
            when=all_of(deck_holds_five, can_use_this_palantir),
            offered_if=any_in(discards),
            actors=bearer,
            taps_card=True,
            do=(shuffle_back(discards), corruption_checks(actor)),
            en="If its bearer can use a Palantír and your deck has 5 cards or more, tap it to shuffle a card of your "
            "discard pile into your deck. He makes a corruption check.",
            fr="Si son porteur sait utiliser un Palantír et que votre pioche a 5 cartes ou plus, engagez-le pour y "
            "mélanger une carte de votre défausse. Le porteur fait un test de corruption.",
        ),
    )
