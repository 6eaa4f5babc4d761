import json
import signal
from pathlib import Path

import pytest

from westmarch.bots.random import RandomBot
from westmarch.lab import matchup, running

QUICK = ("--games", 4, "--seed", 1, "--workers", 1, "--bot", "random")


def test_run_prints_tables_and_says_that_a_bot_played(westmarch):
    ran = westmarch("lab", "run", "core-lore", "--partner", "core-tactics", "--mode", "easy", *QUICK)
    assert (ran.status, ran.err) == (0, "")
    assert all(words in ran.out for words in ("Gandalf", "How it lost", "Mirkwood", "0% (0 to 49)", "a bot's play"))


def test_compare_in_french_with_a_spreadsheet(westmarch):
    ran = westmarch("lab", "compare", "core-lore", "core-lore", *QUICK, "--lang", "fr", "--csv", "out.csv")
    assert "0 (-49 à 49)" in ran.out
    assert "jeu d’un robot" in ran.out
    assert "Second deck moins premier;" in Path("out.csv").read_text(encoding="utf-8-sig")


def test_suggest_says_plainly_that_it_confirmed_nothing(westmarch):
    assert "No swap was confirmed" in westmarch("lab", "suggest", "core-lore", "--candidates", 1, *QUICK).out


def test_a_game_of_a_report_joins_the_tables(westmarch):
    Path("report.json").write_text(westmarch("lab", "run", "core-lore", *QUICK, "--json").out)
    assert "from 0 to 3" in westmarch("lab", "open", "report.json", 4).refusal
    assert westmarch("lab", "open", "report.json", 3, "--data-dir", "data").status == 0
    assert "Mirkwood" in westmarch("export", "--data-dir", "data").out


def test_an_interrupt_prints_the_results_so_far(westmarch, monkeypatch):
    observe = running.observe
    monkeypatch.setattr(running, "observe", lambda deal: signal.raise_signal(signal.SIGINT) or observe(deal))
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    ran = westmarch("lab", "run", "core-lore", *QUICK, "--json")
    signal.signal(signal.SIGINT, before)
    assert (ran.status, json.loads(ran.out)["done"]) == (130, 1)
    assert "Cancelled after 1 of 4" in ran.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run core-lore --csv taken", "taken"),
        ("run core-lore --html nowhere/report.html", "folder does not exist"),
        ("run core-lore --csv same --html ./same", "same file"),
        ("run core-lore --games 0", "--games"),
        ("run --mode easy core-lore", "before “--mode”"),
        ("compare core-lore challenge-b", "challenge-b"),
        ("open taken 0", "not a report"),
    ],
)
def test_bad_input_is_refused_before_any_game(westmarch, arguments, cause):
    Path("taken").write_text("mine")
    assert cause in westmarch("lab", *arguments.split()).refusal
    assert Path("taken").read_text() == "mine"


def test_a_search_bots_budget_is_kept_in_the_report_and_its_deals(westmarch, monkeypatch):
    made = []
    monkeypatch.setattr(
        matchup, "new_bot", lambda name, _, seed, budget: made.append((name, budget)) or RandomBot(seed)
    )
    flags = ["--bot", "search-deep", "--iterations", 7, "--games", 1, "--workers", 1, "--json"]
    ran = westmarch("lab", "run", "core-lore", *flags)
    assert "tries its choices out" in ran.out
    Path("searched.json").write_text(ran.out)
    assert westmarch("lab", "open", "searched.json", 0, "--watch").status == 0
    assert made == [("search-deep", 7)] * 2
