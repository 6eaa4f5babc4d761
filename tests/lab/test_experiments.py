"""Experiments whose answers are known."""

import csv
import io
import signal
from itertools import count

import msgspec
import pytest
from msgspec.structs import replace

from tests.lab.larder import HUNGRY, POISONED, deck
from westmarch.games.protocol import DeckCard
from westmarch.lab import running
from westmarch.lab.counts import EXAMPLES
from westmarch.lab.experiment import Experiment, SwapSearch
from westmarch.lab.files import csv_report, json_report
from westmarch.lab.observation import HandWatch, observe
from westmarch.lab.report import Report
from westmarch.lab.running import run_experiment
from westmarch.lab.schedule import deal

pytestmark = pytest.mark.usefixtures("larder")

EVEN = deck(loaf=4, stone=4)
PADDED = deck(loaf=2, stone=6)


def run(first, games=100, cancelled=lambda: False, seed=1, **more):
    return run_experiment(Experiment("lcg", first, games, seed, **more), workers=1, cancelled=cancelled)


def covers(rate, truth):
    return rate.low < truth < rate.high


def after(polls):
    asked = count()
    return lambda: next(asked) >= polls


def test_the_figures_match_the_odds():
    figures = run(EVEN, 800).decks[0]
    overall, (loaf, stone) = figures.overall, figures.cards
    assert covers(overall.win_rate, 53 / 70)
    assert overall.wins == sum(bar.games for bar in overall.scores if bar.value >= 2) == 800 - overall.losses
    assert overall.mean_score == pytest.approx(2, abs=0.1)
    assert [(loss.cause, loss.turns[0].value, loss.games) for loss in overall.causes] == [(HUNGRY, 4, overall.losses)]
    assert (loaf.played.rate, loaf.stuck.rate, stone.played.rate) == (1, 0, 0)
    assert covers(stone.stuck, 35 / 69)
    assert covers(loaf.won_if_early, 31 / 35)
    assert covers(loaf.won_otherwise, 22 / 35)
    assert [example.outcome for example in figures.examples] == ["won"] * EXAMPLES + ["lost"] * EXAMPLES


def test_games_that_end_within_the_early_turns_count_on_neither_side():
    figures = run(deck(loaf=4, toadstool=4)).decks[0]
    poisoned = next(loss.games for loss in figures.overall.causes if loss.cause == POISONED)
    loaf = figures.cards[0]
    assert (loaf.won_if_early.of, loaf.won_otherwise.of) == (100 - poisoned, 0)


def test_turns_run_on_when_a_campaign_counts_them_again():
    watch = HandWatch(early_turns=2, stuck_turns=3)
    for hand, turn in [((0,), 1), ((0, 1), 2), ((1,), 3), ((), 1), ((1, 2), 1), ((1, 2), 3)]:
        watch.look(hand, "abc", turn)
    assert (watch.turn, watch.early, watch.stuck, watch.held) == (6, {"a", "b"}, set(), {"a", "b", "c"})


def test_an_error_is_no_loss_and_is_listed_with_its_seed():
    report = run(deck(loaf=7, wasp=1))
    overall, failures = report.decks[0].overall, report.decks[0].failures
    assert 30 < overall.errors == len(failures) == 100 - overall.wins < 70
    assert (overall.losses, overall.win_rate.rate) == (0, 1)
    again = deal(report.experiment, failures[-1].index)
    assert (again.seed, observe(again).reason) == (failures[-1].seed, "KeyError: 'stung'")
    assert len(again.choices()) < 4


def test_a_cancelled_batch_is_its_first_games():
    report = run(EVEN, second=PADDED, cancelled=after(41))
    shorter = run(EVEN, 20, second=PADDED)
    assert (report.status, report.done, report.total) == ("cancelled", 40, 200)
    assert (report.decks, report.comparison) == (shorter.decks, shorter.comparison)


def test_an_interrupt_keeps_the_results_and_progress_shows_them(monkeypatch):
    monkeypatch.setattr(running, "_PROGRESS_SECONDS", 0)
    seen = []

    def watch(report):
        seen.append((report.status, report.decks[0].overall.games))
        if report.done == 3:
            signal.raise_signal(signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    report = run_experiment(Experiment("lcg", EVEN), workers=1, on_progress=watch)
    assert signal.signal(signal.SIGINT, before) is signal.default_int_handler
    assert (report.status, report.done, seen) == ("cancelled", 3, [("running", games) for games in (1, 2, 3)])


def test_identical_decks_differ_by_exactly_nothing():
    comparison = run(EVEN, second=deck("Twin", stone=4, loaf=4)).comparison
    overall = comparison.overall
    assert (overall.only_first_won, overall.only_second_won, overall.estimate.value) == (0, 0, 0)
    assert "do not show" in comparison.verdict.en


def test_the_better_deck_is_named_and_the_interval_holds_the_true_difference():
    comparison = run(PADDED, 300, second=EVEN).comparison
    assert covers(comparison.overall.estimate, (53 - 15) / 70)
    assert comparison.verdict.en.startswith("The second deck")
    assert run(EVEN, 30, second=PADDED).comparison.verdict.en.startswith("The first deck")


def test_a_seed_on_which_either_deck_fails_is_no_pair():
    report = run(deck(loaf=8), second=deck(loaf=7, wasp=1))
    assert report.comparison.overall.pairs == 100 - report.decks[1].overall.errors < 100
    assert report.comparison.overall.estimate.value == 0


def test_a_padded_deck_gets_a_swap_that_is_playable_payable_and_legal():
    with_a_spare = replace(PADDED, cards=(*PADDED.cards, DeckCard("stone", "Pebble", 1, "sideboard")))
    report = run(with_a_spare, 60, swaps=SwapSearch(("bakery", "quarry")))
    assert report.suggestions.verdict.en.endswith("without its spare Pebble.")
    assert [(swap.remove.id, swap.add.id, swap.copies) for swap in report.suggestions.confirmed] == [
        ("stone", "loaf", 4)
    ]
    assert covers(report.suggestions.confirmed[0].gain, 55 / 70)
    assert report.done == report.total


def test_no_swap_is_confirmed_among_equally_useless_cards():
    found = run(EVEN, 60, swaps=SwapSearch(("quarry",))).suggestions
    assert (found.screened, found.finalists, found.confirmed) == (15, 3, ())
    assert found.verdict.en.startswith("No swap was confirmed")


def test_each_stage_of_a_search_has_seeds_of_its_own(monkeypatch):
    played = []
    monkeypatch.setattr(running, "observe", lambda dealt: played.append(dealt.seed) or observe(dealt))
    run(EVEN, 10, swaps=SwapSearch(("quarry",)))
    baseline, screening, confirming = set(played[:10]), set(played[10:-40]), set(played[-40:])
    assert (len(confirming), confirming & (baseline | screening), baseline & screening) == (10, set(), set())


def test_a_search_says_why_it_has_nothing_and_lists_its_failures():
    assert run(PADDED, 5, swaps=SwapSearch(())).suggestions.verdict.en.startswith("No swap was tried")
    stopped = run(PADDED, 60, swaps=SwapSearch(("bakery",)), cancelled=after(170)).suggestions
    assert (stopped.confirmed, "cancelled" in stopped.verdict.en) == ((), True)
    failures = run(PADDED, 5, swaps=SwapSearch(("nest",), 1)).suggestions.failures
    assert {failure.reason for failure in failures} == {"KeyError: 'stung'"}


def test_json_reads_back_equal():
    report = run(PADDED, 20, swaps=SwapSearch())
    assert msgspec.json.decode(json_report(report), type=Report) == report


@pytest.mark.parametrize(("language", "separator", "wins"), [("en", ",", "Wins"), ("fr", ";", "Victoires")])
def test_names_stay_text_in_csv(language, separator, wins):
    report = run(deck("=1+1", loaf=8), 4, second=deck("12/3", loaf=7, wasp=1))
    rows = list(csv.reader(io.StringIO(csv_report(report, language).decode("utf-8-sig")), delimiter=separator))
    assert {len(row) for row in rows} == {9}
    assert {row[1] for row in rows[1:]} == {"", "'=1+1", "'12/3"}
    assert next(row for row in rows if row[0] == wins)[4:6] == ["4", "4"]
    assert rows[1][3] == report.wording.caveat.within(language)
