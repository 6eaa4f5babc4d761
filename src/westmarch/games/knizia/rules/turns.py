"""A player's turn on a scenario board."""

from functools import cache
from typing import Final, NoReturn

from westmarch.games.knizia.components import CARDS, HOBBITS
from westmarch.games.knizia.rules.cards import SYMBOLS, discard_from_hand
from westmarch.games.knizia.rules.causes import end_causes, tell_deed
from westmarch.games.knizia.rules.costs import rest, ways_to_rest
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import interrupt, interruptions, window
from westmarch.games.knizia.rules.seats import decide, living_from, tell
from westmarch.games.knizia.rules.tiles import turn_a_tile
from westmarch.games.knizia.rules.tracks import advance, end_board, open_tracks, steps_to_finish
from westmarch.games.knizia.state import NO_HARM, State
from westmarch.games.knizia.terms import Colour
from westmarch.kernel.records import NOBODY, PASS, Decision, Option
from westmarch.kernel.scripts import chapter, question, script, step

CARDS_A_TURN: Final = 2


@chapter("knizia.turn")
def play_turn(g: Play, seat: int) -> NoReturn:
    _become_active(g, seat)
    _take_turn(g, seat)
    following = _next_player(g)
    if following == NOBODY:
        end_board(g)
    play_turn(g, following)


@script("knizia.take-turn", scopes=("player",))
def _take_turn(g: Play, seat: int) -> None:
    while not turn_a_tile(g, seat):
        pass
    _act(g, seat)


def _act(g: Play, seat: int) -> None:
    """Up to two cards; or else draw or heal. The others may step in before each choice."""
    played = 0
    while played < CARDS_A_TURN:
        window(g, "turn", NO_HARM, seat)
        choice = _ask_move(g, seat)
        if choice.verb == "pass":
            return
        if choice.verb in ("draw", "heal"):
            rest(g, seat, choice)
            break
        if choice.verb == "play":
            _play_card(g, seat, choice)
            played += 1
        else:
            interrupt(g, seat, choice, "turn", NO_HARM)
    window(g, "turn-end")


def _play_card(g: Play, seat: int, choice: Option) -> None:
    facts = CARDS[_lay_down(g, seat, choice.card)]
    if isinstance(choice.detail, str):
        finished = advance(g, seat, choice.detail, facts.count)
        if facts.rolls_when_used:
            roll(g, seat)
        if finished:
            end_board(g)


@question("move")
def _ask_move(s: State, seat: int) -> Decision:
    hobbit, codes = s.hobbits[seat], s.codes
    barred = () if HOBBITS[hobbit.character].plays_any_colours else s.played
    destinations = _destinations(hobbit.character, barred, tuple(open_tracks(s)))
    options: list[Option] = []
    for card in hobbit.hand:
        for track in destinations[codes[card]]:
            options.append(Option("play", card, track))
    if not s.played:
        options += ways_to_rest(s, seat)
    options += interruptions(s, seat, "turn", NO_HARM)
    options.append(PASS)
    return decide(s, seat, "knizia-ask-move", {"played": len(s.played)}, options)


@cache
def _destinations(
    character: str, barred: tuple[Colour, ...], tracks: tuple[str, ...]
) -> dict[str, tuple[str | None, ...]]:
    """The open tracks on which that hobbit can play each card. With None, it is thrown away to no effect."""
    destinations: dict[str, tuple[str | None, ...]] = {}
    for code, facts in CARDS.items():
        if facts.colour == "yellow" or facts.colour in barred:
            destinations[code] = ()
        elif SYMBOLS[character][code] != "wild":
            destinations[code] = (facts.symbol if facts.symbol in tracks else None,)
        elif facts.rolls_when_used or (facts.symbol != "wild" and facts.symbol not in tracks):
            destinations[code] = (*tracks, None)
        else:
            destinations[code] = tracks
    return destinations


@step("become-active")
def _become_active(s: State, seat: int) -> None:
    s.active = seat
    s.turn += 1
    s.played = s.causes = ()
    tell(s, "knizia-turn", seat=seat)


@step("lay-down")
def _lay_down(s: State, seat: int, card: int) -> str:
    discard_from_hand(s, seat, card)
    s.played += (CARDS[s.codes[card]].colour,)
    end_causes(s)
    tell_deed(s, "knizia-plays", s.codes[card], seat=seat, card=s.codes[card])
    return s.codes[card]


@step("next-player")
def _next_player(s: State) -> int:
    """NOBODY if the main track was finished by a player who then fell."""
    return living_from(s, (s.active + 1) % s.seats)[0] if steps_to_finish(s) else NOBODY
