"""The one reader: it recognises a file's game and format, and has the deck judged."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Final

from msgspec.structs import replace

from westmarch.games.decklists import octgn, typed
from westmarch.games.decklists.decoding import decode
from westmarch.games.decklists.dialect import Dialect, Listing
from westmarch.games.decklists.limits import printable
from westmarch.games.decklists.resolving import Placed, resolve
from westmarch.games.decklists.titles import titles_of
from westmarch.games.protocol import Deck, DeckCard, DeckRules, Picks, Problem, Reading
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import Text

_NOT_UNDERSTOOD: Final = ("unknown", "ambiguous", "misread")
_SUFFIX: Final = re.compile(r"(?<=.)\.(?:o8d|txt|text|json|md|bbcode|dck|deck|meccg|csv|xml)$", re.IGNORECASE)
_LONGEST_NAME: Final = 100
_FEWEST_UNKNOWN_LINES: Final = 3


def read(
    data: bytes,
    name: str,
    dialects: Sequence[Dialect],
    rules_of: Callable[[str], DeckRules],
    *,
    game: str | None,
    picks: Mapping[str, Picks],
) -> Reading:
    file = printable(name)
    dialect, listing = _recognise(decode(data, file), file, dialects, game)
    placed, problems = resolve(listing, dialect, picks.get(dialect.game, {}))
    deck, rules = _deck(listing, file, dialect, placed), rules_of(dialect.game)
    whole = not any(problem.kind in _NOT_UNDERSTOOD for problem in problems)
    problems.sort(key=lambda problem: problem.line or 0)
    # While cards are missing, a section's size is no fault of its own.
    problems += [_located(problem, listing, placed) for problem in rules.review(deck) if whole or problem.cards]
    report = rules.check(deck)
    return Reading(
        dialect.game, listing.format, deck, tuple(problems), whole and report.legal, whole and report.playable
    )


def read_strictly(data: bytes, name: str, dialect: Dialect) -> Deck:
    """Accepts a corrected line, and refuses the first that is not understood."""
    file = printable(name)
    _, listing = _recognise(decode(data, file), file, [dialect], dialect.game)
    placed, problems = resolve(listing, dialect, {})
    if doubts := [problem for problem in problems if problem.kind in _NOT_UNDERSTOOD]:
        first = min(doubts, key=lambda problem: problem.line or 0)
        raise WestmarchError("decklist-refused", {"file": file, "line": first.line or 1, "problem": first.message})
    return _deck(listing, file, dialect, placed)


def _recognise(text: str, file: str, dialects: Sequence[Dialect], game: str | None) -> tuple[Dialect, Listing]:
    """A list that could be either game's goes to the one asked for, or else to the first."""
    dialects = sorted(dialects, key=lambda dialect: dialect.game != game)
    if octgn.is_xml(text):
        document = octgn.Document(text, file)
        listings = [(each, octgn.parse(document, each)) for each in dialects if document.game in ("", each.octgn_game)]
    elif own := next(((each, listing) for each in dialects if (listing := each.parse(text, file))), None):
        listings = [own]
    else:
        listings = [(each, typed.parse(text, each, file)) for each in dialects]
        if not any(_is_a_list(*pair) for pair in listings):
            raise WestmarchError("decklist-not-a-deck", {"file": file})
    favoured = {game: 2}
    best = max(listings, key=lambda pair: _evidence(*pair) * favoured.get(pair[0].game, 1), default=None)
    if best is None or game not in (None, best[0].game):
        raise WestmarchError("decklist-other-game", {"file": file})
    return best


def _evidence(dialect: Dialect, listing: Listing) -> int:
    titles = titles_of(dialect)
    matches = (titles.exact(entry.text) for entry in listing.entries if not entry.id)
    named = sum(1 + titles.expects(match.ids) for match in matches if match)
    return named + 2 * sum(bool(entry.id) for entry in listing.entries) + len(listing.totals)


def _is_a_list(dialect: Dialect, listing: Listing) -> bool:
    titles, entries = titles_of(dialect), listing.entries
    return (
        any(entry.id or titles.exact(entry.text) or titles.near(entry.text) for entry in entries)
        or bool(listing.totals and (entries or listing.problems))
        or sum(entry.count is not None for entry in entries) >= max(_FEWEST_UNKNOWN_LINES, len(entries) / 2)
    )


def _deck(listing: Listing, file: str, dialect: Dialect, placed: Sequence[Placed]) -> Deck:
    counts: Counter[tuple[str, str]] = Counter()
    for each in placed:
        counts[each.id, each.section] += each.count
    known = titles_of(dialect).cards
    name = printable(listing.name or "").strip()[:_LONGEST_NAME] or _SUFFIX.sub("", file)
    cards = (DeckCard(card_id, known[card_id].name.en, count, section) for (card_id, section), count in counts.items())
    return Deck(Text(name, name), tuple(cards))


def _located(problem: Problem, listing: Listing, placed: Sequence[Placed]) -> Problem:
    """At the first card at fault, or else where the section starts, or else where the list does."""
    in_section = [each for each in placed if problem.section in (None, each.section)]
    at_fault = [each for each in in_section or placed if each.id in problem.cards]
    if at_fault:
        return replace(problem, line=at_fault[0].line)
    if not in_section:
        return replace(problem, line=min((entry.line for entry in listing.entries), default=1))
    first = in_section[0].line
    above = [total.line for total in listing.totals if total.line <= first < total.end]
    opens = above and not any(above[-1] <= each.line < first for each in placed)
    return replace(problem, line=above[-1] if opens else first)
