import gzip
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.server.records.played import add_table, lines_of
from tests.server.test_images import ARAGORN, pack, picture
from westmarch.server.messages import Seat
from westmarch.server.store import Store


@pytest.fixture
def store(server):
    with closing(Store(server.data_dir)) as opened:
        yield opened


def download(page, button):
    with page.expect_download() as started:
        button.click()
    return started.value.path().read_bytes()


def test_a_finished_game_is_listed_exported_imported_and_stepped_through(player, store):
    add_table(store, corrected=True, seats=(Seat("<b>Lobelia</b>"), Seat("Otho")))
    page = player.page
    page.goto("/records")
    row = page.get_by_role("listitem").filter(has_text="<b>Lobelia</b>")
    expect(row).to_contain_text("Corrected by hand")
    assert b"<b>Lobelia</b>" in download(page, page.get_by_role("button", name="Games as CSV"))
    file = download(page, row.get_by_role("button", name="Export this game"))
    page.get_by_label("Import a game").set_input_files({"name": "a.westmarch", "mimeType": "", "buffer": file})

    bar = page.get_by_role("region", name="Replay")
    expect(bar).to_contain_text("Step 1 of 6")
    for key, step in [("End", 6), ("Home", 1)]:
        page.keyboard.press(key)
        expect(bar).to_contain_text(f"Step {step} of 6")
        expect(page.locator(f"[data-snapshot='{step - 1}/0']")).to_be_visible()
        expect(page.locator(".usable, [data-option]")).to_have_count(0)
    bar.get_by_label("Seat shown").select_option(label="Otho")
    bar.get_by_role("button", name="Next").click()
    expect(page.locator("[data-snapshot='1/1']")).to_be_visible()


def test_the_table_says_that_an_unfinished_game_is_exported_dealt_again(player):
    player.sit(seed=7_391_804_265)
    page = player.page
    page.get_by_role("button", name="Settings and keys").click()
    expect(page.get_by_role("dialog")).to_contain_text("dealt again at random")
    file = download(page, page.get_by_role("button", name="Export this game"))
    assert len(lines_of(file)) == 2
    assert b"7391804265" not in gzip.decompress(file)


@pytest.mark.slow
def test_images_are_imported_reported_shown_on_the_table_and_removed(player, tmp_path):
    (tmp_path / "01002.png").write_bytes(picture("PNG"))
    (tmp_path / "holiday.png").write_bytes(picture("PNG"))
    page = player.page
    page.goto("/images")
    page.get_by_label("Import a folder").set_input_files(tmp_path)
    expect(page.get_by_text("holiday.png")).to_be_visible()
    core_set = {"name": "core.o8c", "mimeType": "", "buffer": pack({f"{ARAGORN}.jpg": picture()})}
    page.get_by_label("Import OCTGN packs").set_input_files(core_set)
    expect(page.get_by_text("2 images", exact=True)).to_be_visible()

    player.sit()
    expect(page.locator("img[src*='01001.jpg']").first).to_have_js_property("naturalWidth", 50)

    page.goto("/images")
    page.get_by_role("button", name="Remove the image of 01002").click()
    expect(page.get_by_text("1 image", exact=True)).to_be_visible()
    page.get_by_role("button", name="Remove them all").click()
    page.get_by_role("button", name="Delete").click()
    expect(page.locator("img")).to_have_count(0)
