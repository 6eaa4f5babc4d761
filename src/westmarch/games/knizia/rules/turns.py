"""A player's turn on a scenario board."""

from typing import Final, NoReturn

from westmarch.games.knizia.components import CARDS, HOBBITS
from westmarch.games.knizia.rules.cards import SYMBOLS, discard_from_hand
from westmarch.games.knizia.rules.causes import end_causes, tell_deed
from westmarch.games.knizia.rules.costs import DRAW, HEAL, rest, ways_to_rest
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import interrupt, interruptions, window
from westmarch.games.knizia.rules.seats import decide, living_from, tell
from westmarch.games.knizia.rules.tiles import turn_a_tile
from westmarch.games.knizia.rules.tracks import advance, end_board, open_tracks, steps_to_finish
from westmarch.games.knizia.state import NO_HARM, State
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
        if choice == PASS:
            return
        if choice in (DRAW, HEAL):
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
    """A card is played on a track; with no track, it is thrown away to no effect."""
    hobbit = s.hobbits[seat]
    barred = () if HOBBITS[hobbit.character].plays_any_colours else s.played
    tracks, symbols = open_tracks(s), SYMBOLS[hobbit.character]
    options: list[Option] = []
    for card in hobbit.hand:
        facts = CARDS[s.codes[card]]
        if facts.colour == "yellow" or facts.colour in barred:
            continue
        if symbols[facts.id] == "wild":
            options += [Option("play", card, track) for track in tracks]
            if facts.rolls_when_used or (facts.symbol != "wild" and facts.symbol not in tracks):
                options.append(Option("play", card))
        else:
            options.append(Option("play", card, facts.symbol if facts.symbol in tracks else None))
    if not s.played:
        options += ways_to_rest(s, seat)
    options += interruptions(s, seat, "turn", NO_HARM)
    options.append(PASS)
    return decide(s, seat, "knizia-ask-move", {"played": len(s.played)}, options)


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
