"""Amounts and conditions that are read off the table."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.force import rule
from westmarch.games.lcg.rules.memory import times_noted
from westmarch.games.lcg.rules.seats import living
from westmarch.games.lcg.rules.timing import as_it_stands
from westmarch.games.lcg.rules.values import defenders_of, staging_threat, stat, victory_points
from westmarch.games.lcg.state import Piece, State, Use
from westmarch.games.lcg.terms import Period, Phase, StatName
from westmarch.games.lcg.vocabulary.amounts import Condition, Number, either
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.secrets import is_known_to_all


def _summed(cards: Cards, worth: Callable[[Piece], int]) -> Number:
    return Number(lambda s, use: sum([worth(piece) for piece in cards.pieces(s, use)]))


def count(cards: Cards) -> Number:
    return _summed(cards, lambda piece: 1)


def head_count(cards: Cards) -> Number:
    """For "the number of Dwarf characters you control" and the like, in which a card may count twice."""
    return Number(lambda s, use: sum([1 + rule(s, "counts-twice", card) for card in cards.ids(s, use)]))


def damage_on(cards: Cards) -> Number:
    return _summed(cards, lambda piece: piece.damage)


def resources_on(cards: Cards) -> Number:
    return _summed(cards, lambda piece: piece.resources)


def printed_cost(cards: Cards) -> Number:
    """Even of a card that counts as another, if everyone can read it."""

    def value(s: State, use: Use) -> int:
        cost = 0
        for piece in cards.pieces(s, use):
            cost += FACES[s.codes[piece.id] if is_known_to_all(s, piece.id) else piece.code].cost or 0
        return cost

    return Number(value)


def deck_size(owners: Players) -> Number:
    return Number(lambda s, use: sum([len(s.players[seat].deck) for seat in owners.seats(s, use)]))


def progress_on(cards: Cards) -> Number:
    return _summed(cards, lambda piece: piece.progress)


def stat_of(cards: Cards, name: StatName) -> Number:
    """A card that has just left play counts as it last stood, without its modifiers."""
    return Number(lambda s, use: sum([stat(s, piece, name) for piece in cards.pieces(s, use)]))


def printed_stat(cards: Cards, name: StatName) -> Number:
    return _summed(cards, lambda piece: FACES[piece.code].stats[name])


def hit_points_left_on(cards: Cards) -> Number:
    return stat_of(cards, "hit_points") - damage_on(cards)


def highest(number: Number, among: Cards) -> Number:
    """The number is worked out for each card as IT."""
    return Number(lambda s, use: max([number.value(s, amend(use, it=card)) for card in among.ids(s, use)], default=0))


def revealed_this_round(card_type: str) -> Number:
    return Number(lambda s, use: times_noted(s, "round", "revealed " + card_type))


def threat_of(who: Players) -> Number:
    return Number(lambda s, use: sum([s.players[seat].threat for seat in who.seats(s, use)]))


def any_of(who: Players) -> Condition:
    return Condition(lambda s, use: bool(who.seats(s, use)))


def in_phase(phase: Phase) -> Condition:
    return Condition(lambda s, use: s.phase == phase)


def times_remembered(fact: str, period: Period) -> Number:
    """See `remember`."""
    return Number(lambda s, use: times_noted(s, period, remembered_as(s, use, fact)))


def remembered_as(s: State, use: Use, fact: str) -> str:
    """Each stay of a card on the table has a memory of its own."""
    piece = s.pieces.get(use.card)
    return f"{fact} {use.card}" if piece is None else f"{fact} #{piece.serial}"


def exists(cards: Cards) -> Condition:
    return Condition(cards.exist)


def played_this_round(card_type: str) -> Number:
    """By all the players together."""
    return Number(lambda s, use: times_noted(s, "round", "played " + card_type))


X: Final = Number(lambda s, use: use.x)
THAT_MUCH: Final = Number(lambda s, use: as_it_stands(s, use.event).amount if use.event else 0)
PLAYER_COUNT: Final = Number(lambda s, use: len(living(s)))
YOUR_THREAT: Final = Number(lambda s, use: s.players[use.seat].threat)
STARTING_THREAT: Final = Number(lambda s, use: s.players[use.seat].starting_threat)
STAGING_THREAT: Final = Number(lambda s, use: staging_threat(s))
VICTORY_POINTS: Final = Number(lambda s, use: victory_points(s))
STAGE_NUMBER: Final = Number(lambda s, use: FACES[s.pieces[s.quest].code].facts.stage or 0)

UNDEFENDED: Final = Condition(lambda s, use: bool(s.attacks) and not defenders_of(s.attacks[-1]))
ATTACK_IS_ON_STAGING_AREA: Final = Condition(lambda s, use: bool(s.attacks) and s.attacks[-1].on_staging_area)


def if_undefended(amount: int, *, otherwise: int) -> Number:
    return either(amount, if_=UNDEFENDED, otherwise=otherwise)
