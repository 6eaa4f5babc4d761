"""Dealing and resolving shadow cards."""

from westmarch.games.lcg.rules.encounter_deck import refill_encounter_deck
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import discard_shadows
from westmarch.games.lcg.rules.seats import engaged_with, living
from westmarch.games.lcg.rules.timing import announce, cancelled, resolve
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.state import Event, State, Use
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import script, step
from westmarch.kernel.secrets import show_all


def deal_shadow_cards(g: Play) -> None:
    for enemy, seat in _dealing_order(g):
        deal_shadow_card(g, enemy, seat)


@step("dealing-order")
def _dealing_order(s: State) -> tuple[tuple[int, int], ...]:
    order: list[tuple[int, int]] = []
    for seat in living(s):
        enemies = sorted(engaged_with(s, seat), key=lambda enemy: -stat(s, enemy, "engagement"))
        order += [(enemy.id, seat) for enemy in enemies]
    return tuple(order)


def deal_shadow_card(g: Play, enemy: int, seat: int) -> None:
    """None is dealt in the basic game, nor from an empty deck outside the quest phase."""
    card = _deal(g, enemy)
    if card != NOTHING:
        refill_encounter_deck(g)
        announce(g, Event("shadow-dealt", (enemy,), seat, 0, card))


@step("deal-shadow")
def _deal(s: State, enemy: int) -> int:
    deck = s.encounter.deck
    if s.mode == "basic" or not deck or enemy not in s.pieces:
        return NOTHING
    piece = s.pieces[enemy]
    piece.shadows += deck[:1]
    s.encounter.deck = deck[1:]
    tell(s, "lcg-shadow-dealt", enemy=piece.code)
    return deck[0]


@script("lcg.shadows", scopes=("enemy", "player"))
def resolve_shadow_cards(g: Play, enemy: int, seat: int) -> None:
    """Only a card's shadow effect counts. It is aimed at the attacked player, whoever defends (FAQ 1.52)."""
    while (turned := _turn_next(g, enemy)) is not None:
        card, code = turned
        effect = FACES[code].printed.get("shadow")
        if effect is not None and not cancelled(g, Event("shadow-triggered", (card,), seat)):
            resolve(g, Use(effect.key, card, seat))
            announce(g, Event("shadow-resolved", (enemy,), seat))


@step("turn-shadow")
def _turn_next(s: State, enemy: int) -> tuple[int, str] | None:
    piece = s.pieces[enemy]
    if piece.shadows_turned == len(piece.shadows):
        return None
    card = piece.shadows[piece.shadows_turned]
    piece.shadows_turned += 1
    show_all(s, card)
    code = s.codes[card]
    tell(s, "lcg-shadow-turned" if "shadow" in FACES[code].printed else "lcg-shadow-blank", card=code, enemy=piece.code)
    attack = s.attacks[-1]
    if "shadow" in FACES[code].printed and any(s.pieces[c].controller != attack.seat for c in attack.characters):
        tell(s, "lcg-still-defending-player", seat=attack.seat)
    return card, code


@step("discard-shadows")
def discard_shadow_cards(s: State, enemy: int) -> None:
    """Those of one enemy, or with NOTHING, of all."""
    for piece in s.pieces.values():
        if piece.shadows and (enemy == NOTHING or piece.id == enemy):
            discard_shadows(s, piece)
