import io
import json
from contextlib import closing
from pathlib import Path

import pytest

from tests.server.decks.ringsdb import LINK, MISSING_LINK, ringsdb
from westmarch import games
from westmarch.cli import deck
from westmarch.cli.decks_given import given_deck, owned_products
from westmarch.cli.terminal import Terminal
from westmarch.kernel.errors import WestmarchError
from westmarch.server.decks.shelf import Shelf
from westmarch.server.store import FILE_NAME, Store

__all__ = ["ringsdb"]

DATA = ("--data-dir", "data")
LIST = "Héros\nEleanor\nAlliés\n3x Gandlaf (Core)\n2x Le Guetteur Oublié\n"


@pytest.fixture(autouse=True)
def my_list(westmarch):
    Path("mine.txt").write_text(LIST, encoding="utf-8")


@pytest.fixture
def counts(westmarch):
    def check(source, *flags):
        report = json.loads(westmarch("deck", "check", source, "--json", *DATA, *flags).out)
        return {card["id"]: card["count"] for card in report["cards"]}

    return check


def save(text, name):
    with closing(Store(Path("data"))) as store:
        return Shelf(store, "lcg").upload(text.encode(), name).id


def test_the_report_has_the_promised_keys_and_creates_nothing(westmarch):
    ran = westmarch("deck", "check", "mine.txt", "--json", *DATA)
    report = json.loads(ran.out)
    assert (ran.status, ran.err, [*report]) == (1, "", ["game", "cards", "problems", "legal", "playable"])
    assert (report["game"], report["legal"], report["playable"]) == ("lcg", False, False)
    assert report["cards"][0] == {"id": "01008", "name": "Eleanor", "count": 1, "section": "heroes"}
    assert [([*problem], problem["line"]) for problem in report["problems"]] == [
        (["line", "message"], 4),
        (["line", "message"], 5),
    ]
    assert "Candidates: " in report["problems"][1]["message"]
    assert [path.name for path in Path().iterdir()] == ["mine.txt"]


def test_a_sound_deck_has_status_0(westmarch):
    ran = westmarch("deck", "check", "challenge-b")
    assert (ran.status, ran.out.splitlines()[-1]) == (0, "Legal in a tournament: yes. Playable here: yes.")


def test_the_report_for_people_is_in_their_language(westmarch):
    out = westmarch("deck", "check", "mine.txt", "--lang", "fr", *DATA).out
    assert all(words in out for words in ("Héros (1)\n   1 Eleanor [01008]", "Ligne 5", "--pick 5="))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", "absent.txt"], "absent.txt"),
        (["check", "x" * 5000], "xxx"),
        (["check", "."], "folder"),
        (["check", "mine.txt", "--game", "knizia"], "knizia"),
        (["check", "mine.txt", "--pick", "5"], "--pick takes"),
        (["check", "mine.txt", "--pick", "2=01001"], "no title is in doubt"),
        (["check", "mine.txt", "--pick", "5=01045", "--pick", "4=TW-001"], "TW-001"),
        (["export", "mine.txt"], "Le Guetteur Oublié"),
        (["export", "core-lore", "--format", "pdf"], "pdf"),
        (["export", "challenge-b", "--format", "ringsdb"], "ringsdb"),
        (["export", "core-lore", "--output", "mine.txt"], "--force"),
        (["picks", "lcg", "--forget", "nothing"], "nothing"),
    ],
)
def test_bad_input_is_refused_and_changes_nothing(westmarch, arguments, cause):
    assert cause in westmarch("deck", *arguments, *DATA).refusal
    assert (Path("mine.txt").read_text(encoding="utf-8"), Path("data").exists()) == (LIST, False)


def test_standard_input_and_a_link(westmarch, counts, monkeypatch, ringsdb):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(LIST.encode("utf-16"))))
    assert counts("-") == counts("mine.txt") == {"01008": 1, "01073": 3}
    assert (counts(LINK), len(ringsdb)) == ({"01001": 1, "01073": 3}, 1)
    assert MISSING_LINK in westmarch("deck", "check", MISSING_LINK, *DATA).refusal


def test_a_pick_is_remembered_changed_listed_and_forgotten(westmarch, counts):
    assert counts("mine.txt", "--pick", "5=01044")["01044"] == counts("mine.txt")["01044"] == 2
    assert counts("mine.txt", "--pick", "le guetteur oublié=01045")["01045"] == 2
    key, _, card = westmarch("deck", "picks", "lcg", *DATA).out.partition(" = ")
    assert card == "01045 Northern Tracker\n"
    assert westmarch("deck", "picks", "lcg", "--forget", key, *DATA).out == "No choice of a title is remembered.\n"
    assert len(counts("mine.txt")) == 2


def test_a_terminal_is_asked_once(westmarch, counts, monkeypatch):
    monkeypatch.setattr(deck, "_is_interactive", lambda: True)
    monkeypatch.setattr("sys.stdin", io.StringIO("9\nwhat?\n1\n"))
    assert "Which card?" not in westmarch("deck", "check", "mine.txt", "--no-questions", *DATA).out
    assert westmarch("deck", "check", "mine.txt", *DATA).out.count("Which card?") == 3
    assert "Which card?" not in westmarch("deck", "check", "mine.txt", *DATA).out
    assert len(counts("mine.txt")) == 3


def test_a_store_that_cannot_be_opened_does_not_stop_a_check(westmarch):
    Path("data").mkdir()
    Path("data", FILE_NAME).write_text("my notes " * 50)
    ran = westmarch("deck", "check", "mine.txt", *DATA)
    assert (ran.status, "Eleanor" in ran.out, "Going on without" in ran.err) == (1, True, True)


@pytest.mark.parametrize("export_format", ["text", "o8d", "ringsdb"])
def test_an_export_reads_back_equal(westmarch, counts, export_format):
    flags = ("deck", "export", "core-lore", "--format", export_format)
    assert westmarch(*flags, "--output", "copy").status == 0
    assert (counts("copy"), westmarch(*flags).out) == (counts("core-lore"), Path("copy").read_bytes().decode())


def test_a_saved_deck_goes_by_its_id_or_name_unless_a_file_has_it(westmarch, counts):
    first = save("Eleanor\n3 Gandalf", "Riders")
    assert counts(first)["01073"] == counts("riders")["01073"] == 3
    assert save("Eleanor\n2 Gandalf", "Riders") in westmarch("deck", "check", "Riders", *DATA).refusal
    Path("Riders").write_text("Eleanor\n1 Gandalf (Core)")
    assert counts("Riders")["01073"] == 1


def test_a_deck_given_to_another_command_has_its_corrections_on_standard_error(counts, capsys):
    data = Path("data")
    assert given_deck(Terminal(), "core-lore", "lcg", data) == games.deck_rules("lcg").ready_made["core-lore"]
    with pytest.raises(WestmarchError, match="Le Guetteur Oublié"):
        given_deck(Terminal(), "mine.txt", "lcg", data)
    counts("mine.txt", "--pick", "5=")
    assert len(given_deck(Terminal(), "mine.txt", "lcg", data).cards) == 2
    assert capsys.readouterr() == ("", "mine.txt, line 4: “Gandlaf” was read as Gandalf.\n")


def test_everything_is_owned_until_products_are_chosen():
    assert (owned_products("lcg", Path("data")), Path("data").exists()) == (None, False)
    with closing(Store(Path("data"))) as store:
        Shelf(store, "lcg").own(["core-set"])
    assert owned_products("lcg", Path("data")) == {"core-set"}
