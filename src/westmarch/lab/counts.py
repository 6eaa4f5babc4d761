"""Running totals of observed games. But for failures, their size does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cache
from typing import Final

from westmarch.games.protocol import Deck
from westmarch.lab import report
from westmarch.lab.observation import Fault, Observation, Observed
from westmarch.lab.report import Bar, Estimate, Outcome, Rate
from westmarch.lab.schedule import Schedule
from westmarch.lab.statistics import paired_interval, wilson_interval
from westmarch.lab.words import words
from westmarch.locale import Text

DRAWN_FROM: Final = "deck"
"""The section whose cards are followed, and swapped."""

EXAMPLES: Final = 10
"""Of each outcome."""

_cause_label = cache(words)


def copies_in(deck: Deck) -> Counter[str]:
    return Counter(card.id for card in deck.cards if card.section == DRAWN_FROM for _ in range(card.count))


class OutcomeCounts:
    def __init__(self) -> None:
        self._errors = 0
        self._outcomes: Counter[Outcome] = Counter()
        self._scores: Counter[int] = Counter()
        self._win_turns: Counter[int] = Counter()
        self._loss_turns: defaultdict[str, Counter[int]] = defaultdict(Counter)

    def add(self, game: Observed) -> None:
        if isinstance(game, Fault):
            self._errors += 1
            return
        self._outcomes[game.outcome] += 1
        if game.score is not None:
            self._scores[game.score] += 1
        if game.outcome == "won":
            self._win_turns[game.turn] += 1
        if game.cause is not None:
            self._loss_turns[game.cause][game.turn] += 1

    @property
    def win_rate(self) -> Rate:
        return _rate(self._outcomes["won"], self._outcomes.total())

    def figures(self, label: Text) -> report.Figures:
        outcomes, scores = self._outcomes, self._scores
        losses = [
            report.Loss(cause, _cause_label(cause), turns.total(), _bars(turns))
            for cause, turns in self._loss_turns.items()
        ]
        return report.Figures(
            label,
            games=outcomes.total() + self._errors,
            wins=outcomes["won"],
            losses=outcomes["lost"],
            ties=outcomes["tied"],
            errors=self._errors,
            win_rate=self.win_rate,
            mean_score=sum(score * games for score, games in scores.items()) / scores.total() if scores else None,
            scores=_bars(scores),
            win_turns=_bars(self._win_turns),
            causes=tuple(sorted(losses, key=lambda loss: (-loss.games, loss.cause))),
        )


class CardCounts:
    def __init__(self) -> None:
        self._held: Counter[str] = Counter()
        self._played: Counter[str] = Counter()
        self._stuck: Counter[str] = Counter()
        self._early: Counter[str] = Counter()
        self._early_wins: Counter[str] = Counter()
        self._long_games = self._long_wins = 0

    def add(self, game: Observation) -> None:
        self._held.update(game.held)
        self._played.update(game.played)
        self._stuck.update(game.stuck)
        if game.early is not None:
            self._long_games += 1
            self._early.update(game.early)
            if game.outcome == "won":
                self._long_wins += 1
                self._early_wins.update(game.early)

    def figures(self, code: str, name: Text, copies: int) -> report.CardFigures:
        held, early, early_wins = self._held[code], self._early[code], self._early_wins[code]
        return report.CardFigures(
            code,
            name,
            copies,
            played=_rate(self._played[code], held),
            stuck=_rate(self._stuck[code], held),
            won_if_early=_rate(early_wins, early),
            won_otherwise=_rate(self._long_wins - early_wins, self._long_games - early),
        )


class DeckCounts:
    def __init__(self, schedule: Schedule, deck: Deck) -> None:
        self._schedule, self._deck = schedule, deck
        self._overall = OutcomeCounts()
        self._against = [OutcomeCounts() for _ in schedule.labels]
        self._cards = CardCounts()
        self._examples: dict[Outcome, list[report.Example]] = {"won": [], "lost": [], "tied": []}
        self._failures: list[report.FailedGame] = []

    def add(self, index: int, game: Observed) -> None:
        self._overall.add(game)
        self._against[self._schedule.setting_of(index)].add(game)
        deal = self._schedule.deal(self._deck, index)
        if isinstance(game, Fault):
            self._failures.append(report.FailedGame(index, deal.seed, deal.against, game.reason))
            return
        self._cards.add(game)
        if len(examples := self._examples[game.outcome]) < EXAMPLES:
            cause = None if game.cause is None else _cause_label(game.cause)
            examples.append(report.Example(index, deal.seed, deal.against, game.outcome, game.turn, game.score, cause))

    def figures(self, titles: Mapping[str, Text]) -> report.DeckFigures:
        return report.DeckFigures(
            self._deck.name,
            self._overall.figures(words("lab-overall")),
            tuple(map(OutcomeCounts.figures, self._against, self._schedule.labels)),
            tuple(self._cards.figures(code, titles[code], count) for code, count in copies_in(self._deck).items()),
            tuple(example for examples in self._examples.values() for example in examples),
            tuple(self._failures),
        )


class PairCounts:
    """Two decks on the same seeds. A seed on which either failed says nothing of the difference."""

    def __init__(self) -> None:
        self.pairs = self._gained = self._lost = 0

    def add(self, first: Observed, second: Observed) -> None:
        if isinstance(first, Observation) and isinstance(second, Observation):
            self.pairs += 1
            self._gained += second.outcome == "won" != first.outcome
            self._lost += first.outcome == "won" != second.outcome

    def estimate(self, comparisons: int = 1) -> Estimate | None:
        if not self.pairs:
            return None
        interval = paired_interval(self._gained, self._lost, self.pairs, comparisons)
        return Estimate((self._gained - self._lost) / self.pairs, *interval)

    def figures(self, label: Text) -> report.Difference:
        return report.Difference(label, self.pairs, self._lost, self._gained, self.estimate())


def _rate(count: int, of: int) -> Rate:
    return Rate(count, of, count / of, *wilson_interval(count, of)) if of else Rate(0, 0, None, None, None)


def _bars(counts: Counter[int]) -> tuple[Bar, ...]:
    return tuple(Bar(value, games) for value, games in sorted(counts.items()))
