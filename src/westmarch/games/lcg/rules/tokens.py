"""Damage, progress and resources, and exhausting and readying."""

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.leaving import announce_departures, take_defeated
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import zone_of
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.state import Event, State
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.scripts import script, step


@script("lcg.damage")
def deal_damage(g: Play, cards: tuple[int, ...], amount: int) -> None:
    """To all the cards at once. Those that it destroys are gone before anything answers it."""
    if amount > 0:
        _wound(g, cards, amount)
        settle(g)
        for card in cards:
            announce(g, Event("damaged", (card,), NOBODY, amount))


@step("wound")
def _wound(s: State, cards: tuple[int, ...], amount: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        piece.damage += amount
        tell(s, "lcg-damaged", card=piece.code, amount=amount)


@step("heal")
def heal(s: State, cards: tuple[int, ...], most: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        healed = min(most, piece.damage)
        piece.damage -= healed
        tell(s, "lcg-healed", card=piece.code, amount=healed)


@script("lcg.quest-progress")
def advance_quest(g: Play, amount: int) -> None:
    """The active location takes what it needs first, and answers only once the quest has moved on."""
    location, taken, explored = _fill_active_location(g, amount)
    gone = take_defeated(g, (location,), "explored") if explored else ()
    quest = _progress_on_quest(g, amount - taken)
    settle(g)
    if explored:
        announce_departures(g, (location,), gone, "explored")
    if amount > taken and zone_of(g, quest) == "quest":
        announce(g, Event("progress-placed", (quest,), NOBODY, amount - taken))


@step("fill-active-location")
def _fill_active_location(s: State, amount: int) -> tuple[int, int, bool]:
    for piece in s.pieces.values():
        if piece.zone == "active":
            needed = max(0, stat(s, piece, "quest_points") - piece.progress)
            taken = min(amount, needed)
            if taken and s.causes:
                tell(s, "lcg-progress-diverted")
            _progress(s, (piece.id,), taken)
            return piece.id, taken, taken == needed
    return NOTHING, 0, False


@step("progress-on-quest")
def _progress_on_quest(s: State, amount: int) -> int:
    _progress(s, (s.quest,), amount)
    return s.quest


def place_progress(g: Play, cards: tuple[int, ...], amount: int) -> None:
    """On those very cards: nothing stands in the way, and nothing overflows."""
    _add_progress(g, cards, amount)
    settle(g)
    announce(g, Event("progress-placed", cards, NOBODY, amount))


def _progress(s: State, cards: tuple[int, ...], amount: int) -> None:
    for card in cards if amount else ():
        piece = s.pieces[card]
        piece.progress += amount
        tell(s, "lcg-progress", card=piece.code, amount=amount)


_add_progress = step("progress")(_progress)


@step("remove-progress")
def remove_progress(s: State, cards: tuple[int, ...], most: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        removed = min(most, piece.progress)
        piece.progress -= removed
        tell(s, "lcg-progress-removed", card=piece.code, amount=removed)


@step("add-resources")
def add_resources(s: State, cards: tuple[int, ...], amount: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        piece.resources += amount
        tell(s, "lcg-resources", card=piece.code, amount=amount)


@step("turn")
def turn(s: State, cards: tuple[int, ...], exhausted: bool) -> None:
    for card in cards:
        piece = s.pieces[card]
        piece.exhausted = exhausted
        tell(s, "lcg-exhausted" if exhausted else "lcg-readied", card=piece.code)
