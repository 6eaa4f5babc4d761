import json
import re
from pathlib import Path

import pytest

from tests.server.deck_files import o8d, unplayable_ally
from westmarch.cli.values import game_options

MIRKWOOD = ["simulate", "lcg", "--scenario", "passage-through-mirkwood"]
COIN_TOSSES = ["simulate", "orchard", "--bot", "random", "--games", 40, "--seed", 1, "--workers", 1]


def test_json_has_the_promised_keys(westmarch):
    ran = westmarch(*MIRKWOOD, "--deck", "core-lore", "--deck", "core-spirit", "--games", 5, "--seed", 1, "--json")
    report = json.loads(ran.out)
    assert list(report) == ["games", "wins", "errors", "decisions", "cpu_seconds", "win_rate", "interval"]
    assert (ran.status, ran.err, report["games"], len(report["wins"]), report["errors"]) == (0, "", 5, 2, 0)
    assert report["interval"][0] <= report["win_rate"] == report["wins"][0] / 5 <= report["interval"][1]


def test_a_file_plays_as_the_deck_that_it_lists(westmarch):
    Path("lore.o8d").write_bytes(o8d("core-lore"))
    by_id, by_file = (
        json.loads(westmarch(*MIRKWOOD, "--deck", deck, "--games", 3, "--seed", 1, "--json").out)
        for deck in ("core-lore", "lore.o8d")
    )
    assert by_file["errors"] == 0
    assert by_id | {"cpu_seconds": 0} == by_file | {"cpu_seconds": 0}


def test_people_get_the_rate_in_their_own_notation(westmarch, orchard):
    wins = json.loads(westmarch(*COIN_TOSSES, "--verbs", "win lose", "--json").out)["wins"][0]
    assert f"first seat: {wins * 2.5:g}% (95% interval" in westmarch(*COIN_TOSSES, "--verbs", "win lose").out
    assert re.search(r"de \d+,\d", westmarch(*COIN_TOSSES, "--verbs", "win lose", "--lang", "fr").out)


def test_each_error_is_reported_with_a_seed_that_repeats_it(westmarch, orchard):
    ran = westmarch(*COIN_TOSSES, "--verbs", "win trip", "--json")
    seeds = re.findall(r"seed (\d+) ended in an error: KeyError", ran.err)
    assert 0 < len(seeds) == json.loads(ran.out)["errors"] < 40
    again = westmarch(*COIN_TOSSES, "--verbs", "win trip", "--games", 1, "--seed", seeds[-1])
    assert (again.err, "rate" in again.out) == (ran.err.splitlines(keepends=True)[-1], False)


def test_a_terminal_gets_a_progress_bar_apart_from_the_results(westmarch, orchard, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    ran = westmarch(*COIN_TOSSES, "--verbs", "win lose", "--json")
    assert ("40/40" in ran.err, json.loads(ran.out)["games"]) == (True, 40)


def test_other_flags_become_the_games_options():
    flags = ["--players", "4", "--open-hands", "--no-big-map", "--rules=1998", "--bonus", "-1", "--last"]
    expected = {"players": "4", "open_hands": True, "big_map": False, "rules": "1998", "bonus": "-1", "last": True}
    assert game_options(flags) == expected


@pytest.mark.parametrize("language", ["en", "fr"])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--deck core-lore --scenario moria", "moria"),
        ("--deck missing.o8d", "missing.o8d"),
        ("--deck notes.txt", "notes.txt"),
        ("--deck core-lore --deck core-lore", "Denethor"),
        ("--deck core-lore --games 0", "--games"),
        ("--deck core-lore --games 1.5", "1.5"),
        ("--deck core-lore --workers -1", "--workers"),
        ("--deck core-lore --seed one", "--seed"),
        ("--deck core-lore --bot oracle", "oracle"),
        ("--deck core-lore --bot random --bot random", "2"),
        ("--deck core-lore --mode gentle", "gentle"),
        ("--deck core-lore --mode", "mode"),
        ("--deck core-lore --luck 3", "luck"),
        ("--deck core-lore core-spirit", "core-spirit"),
    ],
)
def test_bad_input_gets_one_sentence_with_its_cause(westmarch, arguments, cause, language):
    Path("notes.txt").write_text("three Gandalfs")
    assert cause in westmarch("--lang", language, *MIRKWOOD, *arguments.split()).refusal


def test_a_card_that_is_not_playable_is_named(westmarch):
    ally = unplayable_ally()
    Path("later.o8d").write_bytes(o8d("core-lore", ally))
    assert ally.name in westmarch(*MIRKWOOD, "--deck", "later.o8d").refusal
