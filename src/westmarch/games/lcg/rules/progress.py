"""Progress tokens, on the quest and on locations."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import cannot, is_immune
from westmarch.games.lcg.rules.leaving import announce_departures, take_defeated
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import zone_of
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.timing import announce, as_altered
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.state import Event, Piece, State
from westmarch.kernel.records import NOBODY, NOTHING, Decision
from westmarch.kernel.scripts import question, script, step

Shares = tuple[tuple[int, int], ...]
"""Locations, each with an amount."""


@script("lcg.quest-progress")
def advance_quest(g: Play, amount: int, by: int) -> None:
    """An active location takes what it needs first, and answers only once the quest has moved on.

    Nothing gets past one that is left unexplored, even if it refused the progress (FAQ 1.27).
    """
    shares = _share_out(g, amount)
    placed = [_place(g, location, share, by) for location, share in shares]
    explored, blocked, quest = _weigh_active_locations(g) if shares else ((), False, _current_quest(g))
    gone = take_defeated(g, explored, "explored") if explored else ()
    rest = amount - sum([share for _, share in shares])
    if rest and not blocked:
        placed.append(_place(g, quest, rest, by))
    settle(g)
    if explored:
        announce_departures(g, explored, gone, "explored")
    _announce_placed(g, placed)


def place_progress(g: Play, cards: tuple[int, ...], amount: int, by: int) -> None:
    """On those very cards: nothing stands in the way, and nothing overflows."""
    placed = [_place(g, card, amount, by) for card in cards]
    settle(g)
    _announce_placed(g, placed)


def _announce_placed(g: Play, placed: list[Event | None]) -> None:
    for event in placed:
        if event is not None and zone_of(g, event.cards[0]) != "off-table":
            announce(g, event)


def _share_out(g: Play, amount: int) -> Shares:
    """The first player divides it between two active locations, one token at a time (FAQ 1.34)."""
    needs = _needs(g, amount)
    if len(needs) < 2 or amount >= sum([need for _, need in needs]):
        return tuple([(location, min(amount, need)) for location, need in needs])
    given: list[int] = []
    for left in range(amount, 0, -1):
        wanting = tuple([location for location, need in needs if given.count(location) < need])
        given.append(_ask_location(g, wanting, left).card)
    return tuple([(location, given.count(location)) for location, _ in needs if location in given])


def _active(s: State) -> list[Piece]:
    return [piece for piece in s.pieces.values() if piece.zone == "active"]


def _need(s: State, location: Piece, without_end: int) -> int:
    if not FACES[location.code].has_quest_points:
        return without_end
    return max(0, stat(s, location, "quest_points") - location.progress)


@step("active-needs")
def _needs(s: State, amount: int) -> Shares:
    needs = tuple([(location.id, _need(s, location, amount)) for location in _active(s)])
    if s.causes and any(need for _, need in needs):
        tell(s, "lcg-progress-diverted")
    return needs


@question("which-active-location")
def _ask_location(s: State, wanting: tuple[int, ...], left: int) -> Decision:
    options = offer("choose", [s.pieces[location] for location in wanting])
    return decide(s, s.first_player, "lcg-ask-active-location", {"amount": left}, options)


@step("weigh-active-locations")
def _weigh_active_locations(s: State) -> tuple[tuple[int, ...], bool, int]:
    """Those that are explored, whether any is not, and the quest."""
    active = _active(s)
    explored = tuple([location.id for location in active if not _need(s, location, 1)])
    return explored, len(explored) < len(active), s.quest


@step("current-quest")
def _current_quest(s: State) -> int:
    return s.quest


def _place(g: Play, card: int, amount: int, by: int) -> Event | None:
    causes = () if by == NOTHING else (by,)
    return _add_progress(g, as_altered(g, Event("would-receive-progress", (card,), NOBODY, amount, by=causes)))


def can_receive_progress(s: State, card: int, by: int) -> bool:
    return not cannot(s, "receive-progress", card, by) and (by == NOTHING or not is_immune(s, card, by))


@step("progress")
def _add_progress(s: State, change: Event) -> Event | None:
    piece = s.pieces.get(change.cards[0])
    if piece is None or not change.amount:
        return None
    if not can_receive_progress(s, piece.id, change.by[0] if change.by else NOTHING):
        tell(s, "lcg-progress-refused", card=piece.code)
        return None
    piece.progress += change.amount
    tell(s, "lcg-progress", card=piece.code, amount=change.amount)
    return replace(change, kind="progress-placed")


@step("remove-progress")
def remove_progress(s: State, cards: tuple[int, ...], most: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        removed = min(most, piece.progress)
        piece.progress -= removed
        tell(s, "lcg-progress-removed", card=piece.code, amount=removed)
