"""From Bag End to Mount Doom: arriving at each place, and leaving it."""

from typing import NoReturn

from westmarch.games.knizia.components import HOBBITS, JOURNEY, PLACES
from westmarch.games.knizia.rules.cards import draw_cards
from westmarch.games.knizia.rules.causes import MISSING_TOKENS, MOUNT_DOOM, NEW_BEARER, end_causes
from westmarch.games.knizia.rules.corruption import close_in
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.ending import win
from westmarch.games.knizia.rules.hooks import EVENTS, Play
from westmarch.games.knizia.rules.interruptions import window
from westmarch.games.knizia.rules.seats import (
    decider,
    each_player,
    is_in_the_game,
    living,
    living_from,
    ring_bearer,
    tell,
)
from westmarch.games.knizia.rules.tiles import reach_next_event
from westmarch.games.knizia.rules.tracks import take_big_shield
from westmarch.games.knizia.rules.turns import play_turn
from westmarch.games.knizia.state import Harm, State
from westmarch.kernel.randomness import permute
from westmarch.kernel.records import NOBODY
from westmarch.kernel.scripts import chapter, script, step
from westmarch.kernel.secrets import shuffle


@chapter("knizia.setup")
def set_up(g: Play) -> NoReturn:
    _open_the_box(g)
    arrive(g, JOURNEY[0])


@step("open-the-box")
def _open_the_box(s: State) -> None:
    characters = [hobbit.character for hobbit in s.hobbits]
    first_bearer = characters[0]
    permute(s, characters)
    for seat, character in enumerate(characters):
        s.hobbits[seat].character = character
        tell(s, "knizia-character", seat=seat, hobbit=character)
    s.bearer = characters.index(first_bearer)
    shuffle(s, s.deck)
    shuffle(s, s.big_shields)


@chapter("knizia.arrive")
def arrive(g: Play, place: str) -> NoReturn:
    _lay_out(g, place)
    if PLACES[place].tracks:
        play_turn(g, ring_bearer(g))
    for _ in EVENTS[place]:
        _haven_step(g)
    arrive(g, _after(place))


def _after(place: str) -> str:
    return JOURNEY[JOURNEY.index(place) + 1]


@script("knizia.haven-step", cleanup=end_causes)
def _haven_step(g: Play) -> None:
    place, index = reach_next_event(g)
    EVENTS[place][index].happen(g)


@step("lay-out")
def _lay_out(s: State, place: str) -> None:
    facts = PLACES[place]
    s.place, s.event, s.active, s.played = place, 0, s.bearer, ()
    s.markers = {track.activity: 0 for track in facts.tracks}
    s.ring_used, s.causes = False, ()
    s.tiles, s.turned_tiles = s.tiles + s.turned_tiles, ()
    if facts.tracks:
        s.score = facts.scores[0]
        shuffle(s, s.tiles)
    tell(s, "knizia-place", place=place)


@chapter("knizia.board-ends")
def board_ends(g: Play) -> NoReturn:
    place = _close_board(g)
    if place == JOURNEY[-1]:
        _mount_doom(g)
    for seat in each_player(g):
        missing = _missing_tokens(g, seat)
        harm = Harm("corruption", seat, missing)
        if missing and not window(g, "missing-tokens", harm):
            close_in(g, harm)
    _pass_the_ring(g)
    arrive(g, _after(place))


@step("close-board")
def _close_board(s: State) -> str:
    end_causes(s)
    tell(s, "knizia-board-ends", place=s.place)
    return s.place


@step("missing-tokens")
def _missing_tokens(s: State, seat: int) -> int:
    hobbit = s.hobbits[seat]
    missing = max(0, HOBBITS[hobbit.character].tokens_needed - len(set(hobbit.tokens)))
    end_causes(s)
    if missing:
        tell(s, "knizia-lacks-tokens", seat=seat, amount=missing)
        s.causes = (MISSING_TOKENS,)
    return missing


@step("pass-the-ring")
def _pass_the_ring(s: State) -> None:
    """To the most Ring tokens. A tie goes to the nearest clockwise, so the bearer keeps it only with a clear lead."""
    s.bearer = max(living_from(s, (s.bearer + 1) % s.seats), key=lambda seat: s.hobbits[seat].tokens.count("ring"))
    end_causes(s)
    tell(s, "knizia-new-bearer", seat=s.bearer)
    s.causes = (NEW_BEARER,)
    draw_cards(s, s.bearer, 2)
    for seat in living(s):
        hobbit = s.hobbits[seat]
        hobbit.tokens = ()
        if bonus := HOBBITS[hobbit.character].cards_after_a_board:
            s.causes = (hobbit.character,)
            draw_cards(s, seat, bonus)


@chapter("knizia.mount-doom")
def _mount_doom(g: Play) -> NoReturn:
    """Nobody bears the Ring now. The first to survive a roll destroys it."""
    while True:
        seat = _step_up(g)
        roll(g, seat)
        if is_in_the_game(g, seat):
            _destroy_the_ring(g, seat)
            win(g)


@step("step-up")
def _step_up(s: State) -> int:
    s.bearer = NOBODY
    s.active = decider(s)
    end_causes(s)
    tell(s, "knizia-mount-doom", seat=s.active)
    s.causes = (MOUNT_DOOM,)
    return s.active


@step("destroy-the-ring")
def _destroy_the_ring(s: State, seat: int) -> None:
    take_big_shield(s, seat)
