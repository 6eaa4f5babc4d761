"""The activity tracks: moving a marker, and what its spaces give."""

from typing import Final, NoReturn, get_args

from westmarch.games.knizia.components import BIG_SHIELDS, PLACES, Track
from westmarch.games.knizia.rules.cards import win_feature_card
from westmarch.games.knizia.rules.causes import SPACE, end_cause
from westmarch.games.knizia.rules.corruption import step_back
from westmarch.games.knizia.rules.die import roll
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.seats import decide, tell
from westmarch.games.knizia.state import State
from westmarch.games.knizia.terms import Activity
from westmarch.kernel.records import NOTHING, Decision, Option
from westmarch.kernel.scripts import question, script, step, turn_to
from westmarch.kernel.secrets import show_all

_TRACKS: Final[dict[str, dict[str, Track]]] = {
    place.id: {track.activity: track for track in place.tracks} for place in PLACES.values()
}
_LENGTHS: Final = {place: {name: len(t.spaces) for name, t in tracks.items()} for place, tracks in _TRACKS.items()}
_TO_TRACK: Final[dict[str, Option]] = {activity: Option("track", NOTHING, activity) for activity in get_args(Activity)}


def open_tracks(s: State) -> list[str]:
    """Those of this board that are not complete."""
    lengths = _LENGTHS[s.place]
    tracks: list[str] = []
    for activity, position in s.markers.items():
        if position < lengths[activity]:
            tracks.append(activity)
    return tracks


def steps_to_finish(s: State) -> int:
    """On the main track."""
    main = PLACES[s.place].tracks[0]
    return len(main.spaces) - s.markers[main.activity]


@step("complete")
def are_complete(s: State, activities: tuple[str, ...]) -> bool:
    return not set(activities).intersection(open_tracks(s))


@step("first-part-complete")
def first_part_is_complete(s: State, activity: str) -> bool:
    track = _TRACKS[s.place][activity]
    return s.markers[track.activity] >= (track.first_part or len(track.spaces))


@question("track")
def ask_track(s: State, seat: int, steps: int, wanted: str) -> Decision:
    """The wanted track if it is open, otherwise any that is. A fallen player moves none."""
    tracks = [] if s.hobbits[seat].eliminated else open_tracks(s)
    options = [_TO_TRACK[wanted]] if wanted in tracks else [_TO_TRACK[track] for track in tracks]
    return decide(s, seat, "knizia-ask-track", {"amount": steps}, options)


@step("move-marker")
def move_marker(s: State, seat: int, activity: str, steps: int) -> tuple[int, int, bool]:
    """All the way, unless the track ends first. Returns where from, where to, and whether that finishes the board."""
    track = _TRACKS[s.place][activity]
    start = s.markers[track.activity]
    end = min(len(track.spaces), start + steps)
    s.markers = {**s.markers, track.activity: end}
    place = PLACES[s.place]
    is_main = track is place.tracks[0]
    if is_main:
        s.score = place.scores[end]
    tell(s, "knizia-advances", seat=seat, track=activity, amount=end - start)
    return start, end, is_main and end == len(track.spaces)


def _leave_the_spaces(s: State) -> None:
    if s.causes and s.causes[-1] == SPACE:
        end_cause(s)


@script("knizia.advance", scopes=("player",), cleanup=_leave_the_spaces)
def advance(g: Play, seat: int, activity: str, steps: int) -> bool:
    """Whether this finishes the board. The player gets what each space gives, for as long as they are in the game."""
    start, end, finished = move_marker(g, seat, activity, steps)
    for index in range(start, end):
        if _take_reward(g, seat, activity, index):
            roll(g, seat)
    return finished


@step("reward")
def _take_reward(s: State, seat: int, activity: str, index: int) -> bool:
    """Whether the space calls for a roll instead."""
    space = _TRACKS[s.place][activity].spaces[index]
    hobbit, reward = s.hobbits[seat], space.reward
    if not s.causes or s.causes[-1] != SPACE:
        s.causes += (SPACE,)
    if reward == "shield":
        hobbit.shields += 1
        tell(s, "knizia-gains-shield", seat=seat)
    elif reward == "big-shield":
        take_big_shield(s, seat)
    elif reward == "heal":
        step_back(s, seat, 1)
    elif reward == "heart" or reward == "sun" or reward == "ring":
        hobbit.tokens += (reward,)
        tell(s, "knizia-gains-token", seat=seat, token=reward)
    elif space.card is not None:
        win_feature_card(s, seat, space.card)
    return reward == "die"


def take_big_shield(s: State, seat: int) -> None:
    shield, s.big_shields = s.big_shields[0], s.big_shields[1:]
    show_all(s, shield)
    s.gone += (shield,)
    s.hobbits[seat].shields += BIG_SHIELDS[s.codes[shield]]
    tell(s, "knizia-gains-big-shield", seat=seat, amount=BIG_SHIELDS[s.codes[shield]])


def end_board(g: Play) -> NoReturn:
    """Whatever else was pending, such as the tile just turned, is dropped."""
    turn_to(g, "knizia.board-ends")


@step("main-track-complete")
def main_track_is_complete(s: State) -> bool:
    return steps_to_finish(s) == 0
