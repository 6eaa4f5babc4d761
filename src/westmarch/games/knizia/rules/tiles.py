"""Turning event tiles, and climbing the ladder of events."""

from typing import Final

from westmarch.games.knizia.rules.causes import end_causes
from westmarch.games.knizia.rules.corruption import advance_sauron, corrupt
from westmarch.games.knizia.rules.costs import group_pays, someone_volunteers
from westmarch.games.knizia.rules.hooks import EVENTS, Play
from westmarch.games.knizia.rules.interruptions import window
from westmarch.games.knizia.rules.seats import ring_bearer, tell
from westmarch.games.knizia.rules.tracks import advance, ask_track, end_board
from westmarch.games.knizia.state import Cost, State
from westmarch.kernel.scripts import script, step
from westmarch.kernel.secrets import show_all

SUNDIAL_COSTS: Final = {
    "tile-sundial-cards": Cost(cards=3),
    "tile-sundial-items": Cost(cards=1, any_tokens=1, shields=1),
}


@script("knizia.tile", cleanup=end_causes)
def turn_a_tile(g: Play, seat: int) -> bool:
    """Whether the drawing is over. A tile acts even if its player has just fallen, but moves no marker for them."""
    if window(g, "before-tile"):
        return True
    tile = _turn_up(g, seat)
    if window(g, "tile-turned"):
        return False
    if tile == "tile-ring-bearer":
        corrupt(g, ring_bearer(g), 1)
    elif tile == "tile-sauron":
        if not someone_volunteers(g, 2):
            advance_sauron(g, 1)
    elif tile in SUNDIAL_COSTS:
        if not group_pays(g, SUNDIAL_COSTS[tile]):
            next_event(g)
    elif tile == "tile-sundial":
        next_event(g)
    else:
        track = ask_track(g, seat, 1, tile.removeprefix("tile-")).detail
        if isinstance(track, str) and advance(g, seat, track, 1):
            end_board(g)
        return True
    return False


@step("turn-tile")
def _turn_up(s: State, seat: int) -> str:
    """The pile cannot run out: its six plain sundials end any board."""
    tile, s.tiles = s.tiles[0], s.tiles[1:]
    s.turned_tiles += (tile,)
    show_all(s, tile)
    tell(s, "knizia-tile", seat=seat, tile=s.codes[tile])
    s.causes = ("cause:" + s.codes[tile],)
    return s.codes[tile]


@script("knizia.event")
def next_event(g: Play) -> None:
    """It runs to its end even if the active player falls. The last one ends the board."""
    place, index = reach_next_event(g)
    if not window(g, "event"):
        EVENTS[place][index].happen(g)
    if index == len(EVENTS[place]) - 1:
        end_board(g)


@step("reach-event")
def reach_next_event(s: State) -> tuple[str, int]:
    s.event += 1
    key = EVENTS[s.place][s.event - 1].key
    tell(s, "knizia-event", event=key)
    s.causes = (key,)
    return s.place, s.event - 1
