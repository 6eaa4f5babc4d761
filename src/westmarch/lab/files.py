"""A report as JSON, and as CSV."""

import json
from collections.abc import Iterator
from typing import Final

import msgspec
from msgspec import Struct

from westmarch.lab.report import Comparison, DeckFigures, Estimate, Figures, Rate, Report, Suggestions
from westmarch.lab.sheets import Cell, as_text, sheet
from westmarch.lab.words import words
from westmarch.locale import Language, Text, translate

_COLUMNS: Final = ("measure", "deck", "against", "item", "count", "of", "value", "low", "high")


class _Row(Struct, frozen=True):
    """One figure. A single long table suits a spreadsheet's filters and pivot tables."""

    measure: str
    deck: Text | None = None
    against: Text | None = None
    item: Cell = None
    numbers: tuple[Cell, ...] = ()
    """As many as apply of the last five columns."""


def json_report(report: Report) -> bytes:
    """In ASCII, which any pipe can take."""
    return json.dumps(msgspec.to_builtins(report)).encode()


def csv_report(report: Report, language: Language) -> bytes:
    def cells(row: _Row) -> list[Cell]:
        filled = [translate(language, f"lab-measure-{row.measure}"), row.deck, row.against, row.item, *row.numbers]
        return filled + [None] * (len(_COLUMNS) - len(filled))

    headings = [translate(language, f"lab-column-{column}") for column in _COLUMNS]
    return sheet(headings, map(cells, _rows(report)), language)


def _rows(report: Report) -> Iterator[_Row]:
    yield _Row("note", item=report.wording.caveat)
    yield _Row("games", numbers=(report.done, report.total))
    yield _Row("seed", item=as_text(str(report.experiment.seed)))
    for deck in report.decks:
        yield from _deck_rows(deck)
    if report.comparison is not None:
        yield from _comparison_rows(report.comparison, report.decks[1].name)
    if report.suggestions is not None:
        yield from _swap_rows(report.suggestions, report.decks[0].name)


def _deck_rows(deck: DeckFigures) -> Iterator[_Row]:
    for figures in (deck.overall, *deck.against) if len(deck.against) > 1 else deck.against:
        for measure, item, numbers in _outcomes(figures):
            yield _Row(measure, deck.name, figures.label, item, numbers)
    for card in deck.cards:
        rates = {"played": card.played, "stuck": card.stuck, "early": card.won_if_early, "late": card.won_otherwise}
        for measure, rate in rates.items():
            yield _Row(measure, deck.name, None, card.name, _rate(rate))
    for failure in deck.failures:
        yield _Row("failure", deck.name, failure.against, as_text(f"{failure.seed}: {failure.reason}"))


def _outcomes(figures: Figures) -> Iterator[tuple[str, Cell, tuple[Cell, ...]]]:
    yield "wins", None, _rate(figures.win_rate)
    yield "losses", None, (figures.losses, figures.win_rate.of)
    yield "ties", None, (figures.ties, figures.win_rate.of)
    yield "errors", None, (figures.errors, figures.games)
    scored = sum(bar.games for bar in figures.scores)
    yield "mean-score", None, (None, scored, figures.mean_score)
    yield from (("score", None, (bar.games, scored, bar.value)) for bar in figures.scores)
    yield from (("win-turn", None, (bar.games, figures.wins, bar.value)) for bar in figures.win_turns)
    for loss in figures.causes:
        yield "cause", loss.label, (loss.games, figures.losses)
        yield from (("loss-turn", loss.label, (bar.games, loss.games, bar.value)) for bar in loss.turns)


def _comparison_rows(comparison: Comparison, second: Text) -> Iterator[_Row]:
    yield _Row("note", item=comparison.verdict)
    for each in (comparison.overall, *comparison.against) if len(comparison.against) > 1 else comparison.against:
        net = each.only_second_won - each.only_first_won
        yield _Row("difference", second, each.label, None, (net, each.pairs, *_estimate(each.estimate)))


def _swap_rows(suggestions: Suggestions, deck: Text) -> Iterator[_Row]:
    yield _Row("note", item=suggestions.verdict)
    for swap in suggestions.confirmed:
        change = words("lab-swap", copies=swap.copies, remove=swap.remove.name, add=swap.add.name)
        yield _Row("swap", deck, None, change, (None, swap.pairs, *_estimate(swap.gain)))
    for failure in suggestions.failures:
        yield _Row("failure", failure.swap, failure.against, as_text(f"{failure.seed}: {failure.reason}"))


def _rate(rate: Rate) -> tuple[Cell, ...]:
    return rate.count, rate.of, rate.rate, rate.low, rate.high


def _estimate(estimate: Estimate | None) -> tuple[Cell, ...]:
    return () if estimate is None else (estimate.value, estimate.low, estimate.high)
