from contextlib import closing
from pathlib import Path

import pytest

from tests.server.records.played import ONLINE, SEED, add_table, course
from westmarch.server.store import Store


@pytest.fixture
def table(westmarch):
    with closing(Store(Path("here"))) as store:
        return add_table(store, finished=False, **ONLINE)


def test_an_unfinished_game_is_carried_whole(westmarch, table):
    assert westmarch("export", "--data-dir", "here").out.startswith(table.id)
    assert "every hidden card" in westmarch("export", table.id[:4], "--data-dir", "here").out
    (file,) = Path().glob("lcg-*.westmarch")
    assert "Forêt Noire" in westmarch("import", file, "--data-dir", "there", "--lang", "fr").out
    with closing(Store(Path("there"))) as store:
        (copy,) = store.tables()
        assert (copy.seed, copy.keys, copy.finished) == (SEED, {}, False)
        assert [store.position(copy.id, number).save for number in range(3)] == course("lcg")[:3]


def test_a_file_is_replaced_only_on_request(westmarch, table):
    Path("notes").write_text("mine")
    assert "--force" in westmarch("export", table.id, "notes", "--data-dir", "here").refusal
    assert Path("notes").read_text() == "mine"
    assert westmarch("export", table.id, "notes", "--force", "--data-dir", "here").status == 0
    assert westmarch("import", "notes", "--data-dir", "here").status == 0


def test_bad_input_gets_one_sentence(westmarch, table):
    assert "no games in elsewhere" in westmarch("export", table.id, "--data-dir", "elsewhere").refusal
    assert not Path("elsewhere").exists()
    assert "“xyz”" in westmarch("export", "xyz", "--data-dir", "here").refusal
    assert "cannot be written" in westmarch("export", table.id, "no/folder", "--data-dir", "here").refusal
    assert "cannot be read" in westmarch("import", "missing", "--data-dir", "here").refusal
    assert "not a game" in westmarch("import", __file__, "--data-dir", "here").refusal
