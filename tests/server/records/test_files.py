import gzip

import pytest
from msgspec.structs import replace

import westmarch
from tests.server.records.played import ONLINE, OPTIONS, SEED, add_table, course, file_of, lines_of
from westmarch.server import store as storage
from westmarch.server.faults import report_for
from westmarch.server.messages import Seat
from westmarch.server.records import exports, game_file
from westmarch.server.records.exports import export_as_seen, export_whole
from westmarch.server.records.imports import import_game


def positions(store, table):
    return [store.position(table.id, number) for number in range(table.position + 1)]


def refusal(store, file):
    before = store.tables()
    with pytest.raises(westmarch.WestmarchError) as refused:
        import_game(store, file)
    assert refused.value.sentence("en") != refused.value.sentence("fr")
    assert store.tables() == before
    return refused.value.message_id


@pytest.mark.parametrize("game_id", OPTIONS)
def test_a_finished_game_travels_whole_without_its_keys_and_becomes_a_local_table(site, store, game_id):
    table = add_table(store, game_id, corrected=True, undid_reveal=True, hinted=True, **ONLINE)
    file = site.request("GET", f"/api/tables/{table.id}/export", Authorization="Bearer second-key").body
    assert [key for key in (b"first-key", b"second-key", b"the-invitation") if key in gzip.decompress(file)] == []
    copy = store.table(site.request("POST", "/api/imports", file).json["id"])
    assert copy == replace(table, id=copy.id, revision=0, invitation=None, keys={}, host_key=None)
    assert positions(store, copy) == positions(store, table)
    with site.tab(copy.id) as tab:
        assert tab.snapshot["view"]["result"] is not None


@pytest.mark.parametrize("game_id", OPTIONS)
def test_an_unfinished_game_leaves_as_its_seat_sees_it_and_can_be_played_on(site, store, game_id):
    table, real = add_table(store, game_id, finished=False, **ONLINE), westmarch.loads(course(game_id)[2])
    file = site.request("GET", f"/api/tables/{table.id}/export", Authorization="Bearer second-key").body
    heading, position = lines_of(file)
    assert (heading["seed"], position["save"]["checkpoint"]) == (None, None)
    assert [secret for secret in (SEED, real.run.state.rng) if str(secret).encode() in gzip.decompress(file)] == []
    copy = import_game(store, file)
    game = westmarch.loads(store.position(copy.id, 0).save)
    assert game.view(1) == real.view(1)
    assert game.run.state.codes != real.run.state.codes
    assert lines_of(export_as_seen(store, table, 1))[1] != position
    with site.tab(copy.id) as tab:
        assert tab.send("choose", option=tab.decision["options"][0])["type"] == "snapshot"


@pytest.mark.parametrize("game_id", OPTIONS)
def test_the_file_is_the_same_whatever_the_hidden_cards_are(store, monkeypatch, game_id):
    monkeypatch.setattr(exports.secrets, "randbits", lambda bits: 1)
    table = add_table(store, game_id, finished=False)
    file, position = export_as_seen(store, table, 0), store.position(table.id, table.position)
    other_world = westmarch.dumps(westmarch.loads(position.save).resample(0, 99))
    monkeypatch.setattr(store, "position", lambda *where: replace(position, save=other_world))
    assert export_as_seen(store, table, 0) == file


@pytest.mark.parametrize("game_id", OPTIONS)
def test_the_report_of_a_fault_holds_the_game_as_its_seat_sees_it(game_id):
    real = westmarch.loads(course(game_id)[2])
    reported = westmarch.loads(bytes(report_for("reference", real, 1).save))
    assert reported.view(1) == real.view(1)
    assert reported.run.state.codes != real.run.state.codes


def test_nobody_exports_a_seat_that_is_not_theirs(site, store):
    table = add_table(store, finished=False, **ONLINE)

    def ask(key, query=""):
        return site.request("GET", f"/api/tables/{table.id}/export{query}", Authorization=f"Bearer {key}").refusal

    assert ask("first-key", "?seat=1") == (400, "server-not-your-seat")
    assert ask("the-invitation") == (403, "records-spectator")
    assert ask("") == (404, "server-unknown-table")  # the host, who has no key


def test_a_spectator_gets_no_file_even_at_the_end(start_site, store):
    site, table = start_site(loopback=False), add_table(store, **ONLINE)
    answer = site.request("GET", f"/api/tables/{table.id}/export", Authorization="Bearer the-invitation")
    assert answer.refusal == (403, "records-spectator")


def test_a_table_that_still_gathers_has_no_game_to_export(store):
    table = add_table(store, seats=(Seat("Host"), Seat("", open=True)))
    with pytest.raises(westmarch.WestmarchError, match="still waits"):
        export_whole(store, table)


@pytest.fixture
def file(store):
    return export_whole(store, add_table(store))


@pytest.mark.parametrize(
    ("line", "path", "value", "expected"),
    [
        (0, "format", "another", "records-not-a-game"),
        (0, "version", 2, "records-newer-file"),
        (0, "game", "chess", "error-unknown-game"),
        (0, "game", "knizia", "records-misfit"),
        (0, "seats", [{"name": "Alone"}], "records-misfit"),
        (0, "seats", [{"name": "", "bot": "random"}] * 2, "server-nobody-seated"),
        (0, "seats", [{"name": "", "open": True}] * 2, "records-not-started"),
        (0, "updated", "2026-01-01T00:00:00", "records-damaged"),
        (0, "positions", 5, "records-cut-short"),
        (0, "positions", 7, "records-cut-short"),
        (0, "positions", 10_001, "records-too-many-positions"),
        (2, "chooser", 2, "records-misfit"),
        (2, "trail", {"save": "{}", "steps": [{"option": {"verb": "pass"}}]}, "records-bad-position"),
        (3, "save.state.codes", [], "records-bad-position"),
        (3, "save.format", 99, "records-bad-position"),
        (6, "save.result.winners", [5], "records-misfit"),
        (6, "save.result.scores", [1], "records-misfit"),
    ],
)
def test_a_file_that_is_wrong_anywhere_is_refused_whole(store, file, line, path, value, expected):
    lines = lines_of(file)
    *parents, name = path.split(".")
    place = lines[line]
    for parent in parents:
        place = place[parent]
    place[name] = value
    assert refusal(store, file_of(lines)) == expected


def test_other_files_and_cut_ones_are_refused(store, file):
    for other in (b"", b"Name,Score\n", gzip.compress(b""), gzip.compress(b"\xff\n"), course("lcg")[0]):
        assert refusal(store, other) == "records-not-a-game"
    for cut in (file[:30], file[: len(file) // 2], file[:-1], file[:-8] + bytes(8)):
        assert refusal(store, cut) == "records-cut-short"


def test_keys_and_options_in_a_file_are_ignored(store, file):
    heading, *rest = lines_of(file)
    heading |= {"invitation": "x", "keys": {"x": [0]}, "options": {"decks": ["a/path"]}, "id": "chosen"}
    table = import_game(store, file_of([heading, *rest]))
    assert (table.invitation, table.keys, table.options, len(table.id)) == (None, {}, None, 16)


@pytest.mark.parametrize(
    ("module", "limit", "value", "expected"),
    [
        (game_file, "MOST_BYTES", 1000, "records-too-large"),
        (game_file, "MOST_UNPACKED_BYTES", 30_000, "records-unpacks-too-large"),
        (game_file, "MOST_POSITION_BYTES", 1000, "records-position-too-large"),
        (storage, "MOST_TABLES", 1, "server-too-many-tables"),
    ],
)
def test_the_limits_hold(store, file, monkeypatch, module, limit, value, expected):
    monkeypatch.setattr(module, limit, value)
    assert refusal(store, file) == expected


def test_nesting_is_limited_but_brackets_in_a_name_are_not_nesting(store, file):
    heading, *rest = lines_of(file)
    heading["seats"][0]["name"] = '\\"' + "[" * 50
    assert import_game(store, file_of([heading, *rest])).seats[0].name == '\\"' + "[" * 50
    deep = file_of([heading]) + gzip.compress(b'{"save":' + b"[" * 100_000)
    assert refusal(store, deep) == "records-too-deep"
