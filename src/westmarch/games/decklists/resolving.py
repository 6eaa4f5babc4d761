"""From a listing's entries to cards, and to a problem for each that is in doubt."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from westmarch.games.decklists.dialect import Dialect, Entry, Listing, fold, sentence
from westmarch.games.decklists.limits import quote
from westmarch.games.decklists.titles import Match, readings, titles_of
from westmarch.games.protocol import Candidate, Picks, Problem, ProblemKind
from westmarch.locale import Text

_MOST_DOUBTS_WEIGHED: Final = 200
_UNKNOWN_SHARE: Final = 0.1
"""With more of its lines unknown, the rest of a list is no guide to a shared title."""


class Placed(Struct, frozen=True):
    line: int
    id: str
    count: int
    section: str


class _Doubt(Struct):
    entry: Entry
    title: str
    candidates: Sequence[str]
    corrected: bool = False


def resolve(listing: Listing, dialect: Dialect, picks: Picks) -> tuple[list[Placed], list[Problem]]:
    resolver = _Resolver(dialect, picks)
    previous = None
    for position, entry in enumerate(listing.entries):
        resolver.identify(replace(entry, position=position), previous)
        previous = entry
    unknown = sum(problem.kind == "unknown" for problem in resolver.problems)
    if unknown <= max(2, _UNKNOWN_SHARE * len(listing.entries)):
        resolver.weigh()
    placed = list(resolver.conclude())
    return placed, [*listing.problems, *resolver.problems, *_wrong_totals(listing)]


class _Resolver:
    def __init__(self, dialect: Dialect, picks: Picks) -> None:
        self.dialect = dialect
        self.titles = titles_of(dialect)
        self.picks = {key: pick for key, pick in picks.items() if not pick or pick in self.titles.cards}
        self.doubts: list[_Doubt] = []
        self.problems: list[Problem] = []

    def identify(self, entry: Entry, previous: Entry | None) -> None:
        if entry.id:
            self.doubts.append(_Doubt(entry, entry.text, [entry.id]))
            return
        if not entry.foreign_id and (match := self.titles.exact(entry.text)):
            self._consider(entry, match, corrected=False)
            return
        title = min((title for title, _ in readings(entry.text)), key=len, default=entry.text)
        key = _key(entry, title)
        if key in self.picks:
            if self.picks[key]:
                self.doubts.append(_Doubt(entry, title, [self.picks[key]]))
        elif entry.foreign_id:
            likeliest = self.titles.likeliest(title, entry.kind)
            details = {"card": quote(entry.text), "id": quote(entry.foreign_id)}
            self._report("unknown", entry, sentence("decklist-unknown-id", **details), key, likeliest)
        elif match := self.titles.near(entry.text) or (self.titles.leading(entry.text) if entry.count else None):
            self._consider(entry, replace(match, title=title), corrected=True)
        elif _reads_as_a_remark(entry, previous):
            likeliest = self.titles.likeliest(title, entry.kind)
            self._report("corrected", entry, sentence("decklist-remark", text=quote(entry.text)), key, likeliest)
        else:
            likeliest = self.titles.likeliest(title, entry.kind)
            self._report("unknown", entry, sentence("decklist-unknown-title", text=quote(title)), key, likeliest)

    def weigh(self) -> None:
        """Let the cards that are known settle the others, for as long as that helps."""
        open_doubts = [doubt for doubt in self.doubts if len(doubt.candidates) > 1][:_MOST_DOUBTS_WEIGHED]
        settled = [self._place(doubt) for doubt in self.doubts if len(doubt.candidates) == 1]
        known = 0
        while known < len(settled):
            known = len(settled)
            for doubt in open_doubts:
                doubt.candidates = self.dialect.narrow(doubt.entry, doubt.candidates, settled)
                if len(doubt.candidates) == 1:
                    settled.append(self._place(doubt))
            open_doubts = [doubt for doubt in open_doubts if len(doubt.candidates) > 1]

    def conclude(self) -> Iterator[Placed]:
        for doubt in self.doubts:
            entry, key = doubt.entry, _key(doubt.entry, doubt.title)
            if len(doubt.candidates) > 1:
                if self.picks.get(key) == "":
                    continue
                if self.picks.get(key) not in doubt.candidates:
                    message = sentence("decklist-ambiguous", text=quote(doubt.title), cards=self._labels(doubt))
                    self._report("ambiguous", entry, message, key, doubt.candidates)
                    continue
                doubt.candidates = [self.picks[key]]
            elif doubt.corrected:
                card = self.titles.cards[doubt.candidates[0]]
                others = dict.fromkeys([card.id, *self.titles.likeliest(doubt.title, entry.kind)])
                message = sentence("decklist-corrected", text=quote(doubt.title), card=card.name)
                self._report("corrected", entry, message, key, others, cards=(card.id,))
            card_id, section = self._place(doubt)
            yield Placed(entry.line, card_id, entry.count or 1, section)

    def _consider(self, entry: Entry, match: Match, *, corrected: bool) -> None:
        entry = replace(entry, remarks=(*entry.remarks, *match.remarks))
        candidates = self.dialect.narrow(entry, match.ids, ()) if len(match.ids) > 1 else match.ids
        self.doubts.append(_Doubt(entry, match.title, candidates, corrected))

    def _place(self, doubt: _Doubt) -> tuple[str, str]:
        return doubt.candidates[0], self.dialect.section(doubt.entry, doubt.candidates[0])

    def _labels(self, doubt: _Doubt) -> Text:
        labels = [self.titles.cards[card_id].label for card_id in doubt.candidates]
        return Text("; ".join(label.en for label in labels), "\u202f; ".join(label.fr for label in labels))

    def _report(
        self, kind: ProblemKind, entry: Entry, message: Text, key: str, ids: Iterable[str], cards: tuple[str, ...] = ()
    ) -> None:
        candidates = tuple(Candidate(card_id, self.titles.cards[card_id].label) for card_id in ids)
        self.problems.append(Problem(kind, message, entry.line, cards, entry.section, key, candidates))


def _key(entry: Entry, title: str) -> str:
    """A title may stand for one card among the heroes and for another among the allies."""
    if entry.foreign_id:
        return quote(entry.foreign_id.lower())
    words = quote(fold(title) or title)
    return f"{words} ({entry.kind.lower()})" if entry.kind else words


def _reads_as_a_remark(entry: Entry, previous: Entry | None) -> bool:
    """Words without a count, set apart from a list that has counts or punctuated as a sentence is."""
    if entry.count is not None:
        return False
    if entry.text.endswith((".", "?", ":")):
        return True
    return (
        previous is not None
        and previous.count is not None
        and previous.kind == entry.kind
        and (entry.line > previous.line + 1)
    )


def _wrong_totals(listing: Listing) -> Iterator[Problem]:
    """A total that its lines do not add up to may mean that one was lost in copying."""
    for total in listing.totals:
        if total.count is None or total.heading.kind is None:
            continue
        entries = [entry for entry in listing.entries if total.line <= entry.line < total.end]
        sums = list(accumulate(entry.count or 1 for entry in entries))
        if sums and total.count not in (*sums, len(entries)):
            yield Problem("corrected", sentence("decklist-wrong-total", said=total.count, found=sums[-1]), total.line)
