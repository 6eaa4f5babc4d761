import csv
import io

import pytest

from tests.server.records.played import ONLINE, add_table
from westmarch.games.protocol import Particulars
from westmarch.kernel.records import Message, Result
from westmarch.lab.sheets import as_text
from westmarch.locale import Text
from westmarch.server.messages import Seat
from westmarch.server.records.ledger import Scores, read_records
from westmarch.server.records.sheets import games_sheet, rates_sheet

WOOD, RIVER, LORE, SPIRIT = (Text(name, f"{name} (fr)") for name in ("Wood", "River", "Lore", "Spirit"))


def add(store, scenario, decks, winners, scores, game="lcg", **fields):
    result = Result(winners, scores, Message("ui-victory"))
    return add_table(store, game, particulars=Particulars(scenario, decks), result=result, **fields)


def figures(records):
    return {(tally.scenario, tally.deck): (tally.played, tally.won, tally.scores) for tally in records.tallies}


def rows(sheet, delimiter=","):
    assert sheet.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline=""), delimiter=delimiter))


@pytest.fixture
def season(store):
    add(store, WOOD, (LORE, SPIRIT), (0, 1), (100, 100))
    add(store, WOOD, (LORE, LORE), (0, 1), (121, 121), corrected=True)
    add(store, WOOD, (LORE, SPIRIT), (), None, undid_reveal=True)
    add(store, RIVER, (LORE, SPIRIT), (), None)
    add_table(store, finished=False)
    return store


def test_finished_games_add_up_by_scenario_by_deck_and_by_both(season):
    assert figures(read_records(season)) == {
        (WOOD, None): (3, 2, Scores(110.5, 100, 121)),
        (RIVER, None): (1, 0, None),
        (None, LORE): (4, 2, Scores(110.5, 100, 121)),
        (None, SPIRIT): (3, 1, Scores(100, 100, 100)),
        (WOOD, LORE): (3, 2, Scores(110.5, 100, 121)),
        (WOOD, SPIRIT): (2, 1, Scores(100, 100, 100)),
        (RIVER, LORE): (1, 0, None),
        (RIVER, SPIRIT): (1, 0, None),
    }


def test_marked_games_can_be_left_out(season):
    assert figures(read_records(season, unmarked=True))[WOOD, None] == (1, 1, Scores(100, 100, 100))


def test_between_rivals_a_scenario_counts_for_the_hosts_seat_and_each_deck_for_itself(store):
    add(store, WOOD, (LORE, SPIRIT), (1,), (20, 30), "meccg", **ONLINE | {"host_key": "second-key"})
    add(store, WOOD, (LORE, SPIRIT), (), (25, 25), "meccg")
    records = read_records(store)
    assert [[player.outcome for player in game.players] for game in records.games] == [["tie", "tie"], ["loss", "win"]]
    assert figures(records)[WOOD, None] == (2, 1, Scores(27.5, 25, 30))
    assert figures(records)[None, LORE] == (2, 0, Scores(22.5, 20, 25))


def test_a_table_stored_without_its_result_is_read_from_its_last_position_unless_that_is_damaged(store):
    known = add_table(store)
    add_table(store, result=None, particulars=None)
    damaged = add_table(store, result=None, particulars=None)
    with store.transaction() as db:
        db.execute("UPDATE positions SET save = x'00' WHERE table_id = ?", (damaged.id,))
    old, new = read_records(store).games
    assert (old.players, old.scenario) == (new.players, known.particulars.scenario)


def test_the_sheet_of_games_has_a_row_for_each_seat_with_its_marks(season):
    sheet = rows(games_sheet(read_records(season), "en"))
    columns = ("Number", "Name", "Deck", "Outcome", "Score", "Corrected", "Reveal undone")
    assert [tuple(row[column] for column in columns) for row in sheet[1:5]] == [
        ("1", "Sam", "Spirit", "win", "100", "0", "0"),
        ("2", "Éowyn", "Lore", "win", "121", "1", "0"),
        ("2", "Sam", "Lore", "win", "121", "1", "0"),
        ("3", "Éowyn", "Lore", "loss", "", "0", "1"),
    ]


def test_a_french_sheet_has_semicolons_and_decimal_commas(season):
    sheet = rows(rates_sheet(read_records(season), "fr"), ";")
    (wood,) = [row for row in sheet if (row["Scénario"], row["Deck"]) == ("Wood (fr)", "")]
    assert (wood["Taux de victoire"], wood["Score moyen"]) == ("0,667", "110,5")


@pytest.mark.parametrize(
    ("words", "written"),
    [
        ("=1+1", "'=1+1"),
        ("+33", "'+33"),
        ("-Sam-", "'-Sam-"),
        ("@home", "'@home"),
        ("\t=1+1", "' =1+1"),
        ("＝1", "'＝1"),
        ("a;=1,=2", "a;'=1,'=2"),
        ("a\r\n=1", "a  =1"),
        ("007", "'007"),
        ("1/2", "'1/2"),
        ('Jean-Luc, "4 hobbits"', 'Jean-Luc, "4 hobbits"'),
    ],
)
def test_words_stay_words_in_a_spreadsheet(words, written):
    assert as_text(words) == written


def test_names_and_decks_reach_the_sheet_as_text(site, store):
    add(store, WOOD, (Text("@deck", "@deck"), LORE), (), (-3, -3), seats=(Seat('=SUM("a")'), Seat("")))
    answer = site.request("GET", "/api/records/games.csv")
    first, _ = rows(answer.body)
    assert (first["Name"], first["Deck"], first["Score"]) == ('\'=SUM("a")', "'@deck", "-3")
    assert answer.headers["content-disposition"] == 'attachment; filename="westmarch-games.csv"'


def test_the_records_and_imports_are_the_hosts(start_site, store):
    site = start_site(loopback=False)
    add_table(store, **ONLINE)
    for method, path in [("GET", "records"), ("GET", "records/rates.csv"), ("POST", "imports")]:
        answer = site.request(method, f"/api/{path}", Authorization="Bearer first-key")
        assert answer.refusal == (403, "server-host-only")
    secret = (store.folder / "host-secret").read_text()
    assert len(site.request("GET", "/api/records", Authorization=f"Bearer {secret}").json["games"]) == 1
