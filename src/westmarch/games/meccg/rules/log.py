"""Writing the log."""

from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import FIRST_COMPANY
from westmarch.kernel.records import Entry


def log(s: State, line: str, cause: str = "", /, **args: int | str) -> None:
    s.log.append(Entry("meccg-" + line, args, edition_of(s).citations.get(cause, cause)))


def confide(s: State, seat: int, line: str, /, **args: int | str) -> None:
    s.log.append(Entry("meccg-" + line, args, only_for=seat))


def name_of(s: State, thing: int) -> str:
    """The term for a face-up card. A company goes by its first character, or by its site once it has none."""
    if thing < FIRST_COMPANY:
        return s.codes[thing]
    company = s.companies[thing]
    return s.codes[company.members[0] if company.members else company.site]
