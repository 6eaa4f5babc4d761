"""Defeated creatures that an Orc or a Troll carries. `stats` has what they give him."""

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import if_minions_play, is_grim
from westmarch.games.meccg.rules.asking import decide
from westmarch.games.meccg.rules.faces import Play, face_of, owner_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import lift
from westmarch.games.meccg.state import State, Strike
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import show_all


def _has_a_taker(s: State, card: int, strikes: tuple[Strike, ...]) -> bool:
    return bool(_takers(s, strikes)) and owner_of(s, card) != s.active


@if_minions_play
@script("meccg.trophy", only_if=_has_a_taker)
def offer_trophy(g: Play, card: int, strikes: tuple[Strike, ...]) -> None:
    """Of a creature that has just been disposed of, to those who faced its strikes."""
    if (taker := _ask_taker(g, card, strikes).card) != NOTHING:
        _take(g, taker, card)


def lose_trophy(s: State, character: int, card: int, cause: str) -> None:
    piece = s.pieces[character]
    piece.trophies = without(piece.trophies, card)
    log(s, "loses-trophy", cause, character=piece.code, card=s.codes[card])


def _takers(s: State, strikes: tuple[Strike, ...]) -> list[int]:
    struck = dict.fromkeys([strike.target for strike in strikes if strike.target in s.pieces])
    return [figure for figure in struck if face_of(s, figure).is_character and is_grim(face_of(s, figure))]


@question("meccg.trophy-taker")
def _ask_taker(s: State, card: int, strikes: tuple[Strike, ...]) -> Decision:
    options = [Option("choose", taker) for taker in _takers(s, strikes)]
    return decide(s.active, "trophy", [*options, PASS], card=s.codes[card])


@step("meccg.take-trophy")
def _take(s: State, taker: int, card: int) -> None:
    owner = s.players[owner_of(s, card)]
    if card not in (*owner.removed, *s.players[s.active].kills):  # it was discarded, as a detainment attack is
        lift(s, card)
        show_all(s, card)
        owner.removed += (card,)
    s.pieces[taker].trophies += (card,)
    log(s, "takes-trophy", character=s.codes[taker], card=s.codes[card])
    force.announce(s, "item-gained", taker)
