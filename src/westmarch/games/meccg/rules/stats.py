"""The numbers of characters, companies and players, with the effects in force."""

from collections.abc import Callable
from typing import Final

from westmarch.games.meccg.rules.companies import followers_of
from westmarch.games.meccg.rules.faces import FACES, Face, face_of
from westmarch.games.meccg.rules.force import fold
from westmarch.games.meccg.state import Company, State
from westmarch.kernel.records import NOTHING

HAND_SIZE: Final = 8
GENERAL_INFLUENCE: Final = 20
SAURONS_FAVOUR: Final = 5
"""A Ringwraith player's general influence that controls nobody."""
_MOST_PROWESS_FROM_TROPHIES: Final = 9


def prowess(s: State, figure: int) -> int:
    value = fold(s, "prowess", figure, face_of(s, figure).facts.prowess or 0)
    bonus = renown(s, figure) // 2
    return max(value, min(value + bonus, _MOST_PROWESS_FROM_TROPHIES)) if bonus else value


def renown(s: State, figure: int) -> int:
    """The points printed on his trophies, up to the 4 that make a difference."""
    piece = s.pieces.get(figure)
    if piece is None or not piece.trophies:
        return 0
    return min(4, sum([face_of(s, card).facts.marshalling_points or 0 for card in piece.trophies]))


def body(s: State, figure: int) -> int:
    return fold(s, "body", figure, face_of(s, figure).facts.body or 0)


def mind(s: State, figure: int) -> int:
    printed = FACES[s.codes[figure]].facts.mind
    return 0 if printed is None else fold(s, "mind", figure, printed)


def control_cost(s: State, character: int) -> int:
    return fold(s, "control-cost", character, mind(s, character))


def skills(s: State, figure: int) -> tuple[str, ...]:
    printed: tuple[str, ...] = FACES[s.codes[figure]].facts.skills
    return fold(s, "skills", figure, printed)


def burdens(s: State, character: int) -> list[tuple[str, int]]:
    """The corruption points printed on each card that he controls."""
    cards = list(s.pieces[character].attached)
    for card in cards:
        cards += s.pieces[card].attached
    return [(s.codes[card], points) for card in cards if (points := face_of(s, card).facts.corruption)]


def corruption(s: State, character: int) -> int:
    return fold(s, "corruption", character, sum([points for _, points in burdens(s, character)]))


def direct_influence(s: State, character: int) -> int:
    base = (face_of(s, character).facts.direct_influence or 0) + (renown(s, character) + 1) // 2
    return fold(s, "direct-influence", character, base)


def free_influence(s: State, character: int, toward: Face | None = None) -> int:
    """His direct influence less his followers' minds; below 0 if they are too many.

    Restricted influence counts once: first for the followers that it suits, and what is left `toward` a card. What
    serves neither bears a penalty that is more than all his other influence.
    """
    followers = followers_of(s, character)
    owed = [control_cost(s, follower) for follower in followers]
    unrestricted = direct_influence(s, character)
    restricted: tuple[tuple[int, Callable[[Face], bool]], ...] = ()
    if followers or toward:
        restricted = fold(s, "restricted-influence", character, restricted)
    shares = [(toward is not None and suits(toward), amount, suits) for amount, suits in restricted]
    useful = idle = 0
    # The followers draw first on what could not serve toward the card.
    for serves, amount, suits in sorted(shares, key=lambda share: share[0]):
        for index, follower in enumerate(followers):
            if suits(face_of(s, follower)):
                spent = min(amount, owed[index])
                amount -= spent
                owed[index] -= spent
        if serves:
            useful += amount
        else:
            idle += amount
    return max(unrestricted, min(0, unrestricted + idle)) + useful - sum(owed)


def general_influence_left(s: State, seat: int, *, counting_adrift: bool = False) -> int:
    """Below 0 while the characters' minds exceed it."""
    left = fold(s, "general-influence", seat, GENERAL_INFLUENCE)
    for company in s.companies.values():
        for member in company.members if company.seat == seat else ():
            piece = s.pieces[member]
            if piece.leader == NOTHING and (counting_adrift or not piece.adrift):
                left -= control_cost(s, member)
    return left


def unused_general_influence(s: State, seat: int) -> int:
    return max(0, general_influence_left(s, seat)) + SAURONS_FAVOUR * s.players[seat].minion


def hand_size(s: State, seat: int) -> int:
    return fold(s, "hand-size", seat, HAND_SIZE)


def hazard_limit(s: State, company: Company) -> int:
    return fold(s, "hazard-limit", company.id, company.base_limit)
