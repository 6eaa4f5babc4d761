"""The log, and the notes that the rules keep for a phase, a round or a game."""

from westmarch.games.lcg.state import State
from westmarch.games.lcg.terms import Period
from westmarch.kernel.records import Args, Entry


def tell(s: State, message_id: str, **args: int | str) -> None:
    """Log a line. Its cause is the card whose ability is resolving."""
    s.log.append(Entry(message_id, args, s.causes[-1] if s.causes else ""))


def tell_choice(s: State, message_id: str, seat: int, code: str) -> None:
    """Log what a player chose to do with a card, which no other card caused."""
    s.log.append(Entry(message_id, {"seat": seat, "card": code}))


def tell_only(s: State, seat: int, message_id: str, args: Args) -> None:
    s.log.append(Entry(message_id, args, s.causes[-1] if s.causes else "", seat))


def note(s: State, period: Period, fact: str) -> None:
    s.notes += ((period, fact),)


def times_noted(s: State, period: Period, fact: str) -> int:
    return s.notes.count((period, fact))


def take_note(s: State, period: Period, fact: str) -> bool:
    """Whether the fact was noted; it no longer is."""
    noted = (period, fact)
    if noted not in s.notes:
        return False
    s.notes = tuple([other for other in s.notes if other != noted])
    return True


def forget(s: State, period: Period) -> None:
    if s.notes:
        s.notes = tuple([noted for noted in s.notes if noted[0] != period])
