"""Damage and resources, and exhausting and readying."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.timing import announce, announce_each, as_altered
from westmarch.games.lcg.rules.values import hit_points_left
from westmarch.games.lcg.state import Event, Piece, State
from westmarch.games.lcg.terms import Manner
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import script, step


@script("lcg.damage")
def deal_damage(g: Play, cards: tuple[int, ...], amount: int, by: tuple[int, ...], manner: Manner) -> tuple[Event, ...]:
    """To all the cards at once. Those that it destroys are gone before anything answers it. Returns the wounds."""
    if amount <= 0:
        return ()
    blows = [as_altered(g, Event("would-be-damaged", (card,), NOBODY, amount, by=by, manner=manner)) for card in cards]
    wounds = _wound(g, tuple(blows))
    settle(g)
    for wound in wounds:
        announce(g, wound)
    return wounds


@step("wound")
def _wound(s: State, blows: tuple[Event, ...]) -> tuple[Event, ...]:
    wounds = []
    for blow in blows:
        piece = s.pieces.get(blow.cards[0])
        if piece is None or not blow.amount:
            continue
        if cannot(s, "be-damaged", piece.id) or (blow.manner == "combat" and cannot(s, "take-combat-damage", piece.id)):
            tell(s, "lcg-unharmed", card=piece.code)
            continue
        piece.damage += blow.amount
        tell(s, "lcg-damaged", card=piece.code, amount=blow.amount)
        wounds.append(replace(blow, kind="damaged", hit_points_left=hit_points_left(s, piece)))
    return tuple(wounds)


@script("lcg.heal")
def heal(g: Play, cards: tuple[int, ...], most: int, by: int) -> None:
    cures = [as_altered(g, Event("would-be-healed", (card,), NOBODY, most, by=(by,))) for card in cards]
    for cure in _heal(g, tuple(cures)):
        announce(g, cure)


def can_be_healed(s: State, piece: Piece) -> bool:
    return piece.damage > 0 and not cannot(s, "be-healed", piece.id)


@step("heal")
def _heal(s: State, cures: tuple[Event, ...]) -> tuple[Event, ...]:
    done = []
    for cure in cures:
        piece = s.pieces.get(cure.cards[0])
        if piece is not None and cure.amount and can_be_healed(s, piece):
            healed = min(cure.amount, piece.damage)
            piece.damage -= healed
            tell(s, "lcg-healed", card=piece.code, amount=healed)
            done.append(replace(cure, kind="healed", amount=healed))
    return tuple(done)


@step("add-resources")
def add_resources(s: State, cards: tuple[int, ...], amount: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        piece.resources += amount
        tell(s, "lcg-resources", card=piece.code, amount=amount)


@step("discard-resources")
def discard_resources(s: State, cards: tuple[int, ...], most: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        lost = min(most, piece.resources)
        piece.resources -= lost
        tell(s, "lcg-resources-lost", card=piece.code, amount=lost)


def turn(g: Play, cards: tuple[int, ...], exhausted: bool) -> None:
    _turn(g, cards, exhausted)
    announce_each(g, "exhausted" if exhausted else "readied", cards)


@step("turn")
def _turn(s: State, cards: tuple[int, ...], exhausted: bool) -> None:
    for card in cards:
        piece = s.pieces[card]
        piece.exhausted = exhausted
        tell(s, "lcg-exhausted" if exhausted else "lcg-readied", card=piece.code)
