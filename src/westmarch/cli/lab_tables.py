"""A lab report, for a person at a terminal."""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from rich import box
from rich.console import Console
from rich.table import Column, Table

from westmarch.cli.terminal import Terminal, one_line
from westmarch.lab.report import Bar, Comparison, DeckFigures, Estimate, Rate, Report, Suggestions, Wording
from westmarch.locale import Text

_Cell = Text | str | int
_NO_FIGURE = "-"


def print_warnings(terminal: Terminal, report: Report) -> None:
    failures = [(deck.name, failure) for deck in report.decks for failure in deck.failures]
    in_search = [(failure.swap, failure) for failure in report.suggestions.failures] if report.suggestions else []
    for name, failure in failures + in_search:
        details = {"seed": str(failure.seed), "deck": name, "against": failure.against, "reason": failure.reason}
        terminal.warn("lab-cli-failure", details)
    if report.status == "cancelled":
        terminal.warn("lab-cli-cancelled", {"done": report.done, "total": report.total})


def print_report(terminal: Terminal, report: Report) -> None:
    """The answer comes last, where the eye is when the command ends."""
    page, wording = _Page(terminal, report.wording), report.wording
    terminal.say("lab-cli-played", {"done": report.done, "seed": str(report.experiment.seed)})
    page.say(wording.played, wording.stuck, wording.early)
    for deck in report.decks:
        page.deck(deck)
    if report.comparison is not None:
        page.comparison(report.comparison)
    if report.suggestions is not None:
        page.suggestions(report.suggestions)
    page.say(wording.caveat)


class _Page:
    def __init__(self, terminal: Terminal, wording: Wording) -> None:
        self._terminal, self._wording = terminal, wording
        self._console = Console(markup=False, emoji=False, highlight=False)
        if not self._console.is_terminal:
            self._console.width = 160

    def say(self, *sentences: Text | str) -> None:
        print()
        for sentence in sentences:
            print(self._written(sentence))

    def deck(self, deck: DeckFigures) -> None:
        self.say(deck.name)
        self._table(
            ["column-card", "measure-played", "measure-stuck", "measure-early", "measure-late"],
            (
                [
                    f"{card.copies} {self._written(card.name)}",
                    self._percent(card.played.rate),
                    self._percent(card.stuck.rate),
                    self._rate(card.won_if_early),
                    self._rate(card.won_otherwise),
                ]
                for card in deck.cards
            ),
        )
        self._table(
            ["measure-cause", "measure-games", "column-median", "column-range"],
            (
                [loss.label, loss.games, _median(loss.turns), f"{loss.turns[0].value}-{loss.turns[-1].value}"]
                for loss in deck.overall.causes
            ),
        )
        self._table(
            ["column-against", "measure-wins", "measure-losses", "measure-ties", "measure-errors", "column-win-rate"],
            (
                [each.label, each.wins, each.losses, each.ties, each.errors, self._rate(each.win_rate)]
                for each in ((*deck.against, deck.overall) if len(deck.against) > 1 else deck.against)
            ),
        )
        if scores := deck.overall.scores:
            spread = {"least": scores[0].value, "most": scores[-1].value, "median": _median(scores)}
            self.say(f"{self._terminal.words('lab-cli-scores', spread)} {self._written(self._wording.score)}")

    def comparison(self, comparison: Comparison) -> None:
        self._table(
            ["measure-difference", "measure-games", "column-only-first", "column-only-second", "column-points"],
            (
                [each.label, each.pairs, each.only_first_won, each.only_second_won, self._points(each.estimate)]
                for each in (
                    (*comparison.against, comparison.overall) if len(comparison.against) > 1 else comparison.against
                )
            ),
        )
        self.say(comparison.verdict)

    def suggestions(self, suggestions: Suggestions) -> None:
        rows: list[list[_Cell]] = []
        for swap in suggestions.confirmed:
            cards = {"copies": swap.copies, "remove": swap.remove.name, "add": swap.add.name}
            rows.append([self._terminal.words("lab-swap", cards), swap.pairs, self._points(swap.gain)])
        self._table(["measure-swap", "measure-games", "column-points"], rows)
        self.say(suggestions.verdict)

    def _table(self, headings: Sequence[str], rows: Iterable[Sequence[_Cell]]) -> None:
        first, *others = (self._terminal.words(f"lab-{key}", {"turn": self._wording.turn}) for key in headings)
        columns = [Column(first, overflow="fold"), *[Column(each, justify="right", overflow="fold") for each in others]]
        table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for row in rows:
            table.add_row(*map(self._written, row))
        if table.row_count:
            print()
            self._console.print(table)

    def _written(self, cell: _Cell) -> str:
        return one_line(cell.within(self._terminal.language) if isinstance(cell, Text) else str(cell))

    def _percent(self, rate: float | None) -> str:
        return _NO_FIGURE if rate is None else self._terminal.words("lab-cli-percent", {"value": round(100 * rate)})

    def _rate(self, rate: Rate) -> str:
        if rate.low is None or rate.high is None:
            return _NO_FIGURE
        figures = {"value": self._percent(rate.rate), "low": round(100 * rate.low), "high": round(100 * rate.high)}
        return self._terminal.words("lab-cli-interval", figures)

    def _points(self, estimate: Estimate | None) -> str:
        if estimate is None:
            return _NO_FIGURE
        figures = {"value": estimate.value, "low": estimate.low, "high": estimate.high}
        return self._terminal.words("lab-cli-interval", {key: round(100 * each, 1) for key, each in figures.items()})


def _median(bars: Sequence[Bar]) -> int:
    half = sum(bar.games for bar in bars) / 2
    so_far = accumulate(bar.games for bar in bars)
    return next(bar.value for bar, games in zip(bars, so_far, strict=True) if games >= half)
