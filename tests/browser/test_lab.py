from collections import Counter
from contextlib import closing
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from tests.browser.axe import Audit
from westmarch import games
from westmarch.lab.experiment import Experiment, SwapSearch
from westmarch.lab.report import Estimate, FailedGame, Suggestions, Swap, SwappedCard
from westmarch.lab.running import run_experiment
from westmarch.locale import Text
from westmarch.server.decks.shelf import Shelf
from westmarch.server.lab.archive import Archive, Dossier
from westmarch.server.lab.messages import Batch
from westmarch.server.lab.page import html_report
from westmarch.server.store import Store

NAME = "</script><!--<img src=x> {script}"
FARAMIR, GANDALF = SwappedCard("01014", Text("Faramir", "Faramir")), SwappedCard("01073", Text("Gandalf", "Gandalf"))


@pytest.fixture(scope="module")
def report():
    """A real comparison, to which an error and a swap are added, so that one page has every part."""
    decks = games.deck_rules("lcg").ready_made
    deck = replace(decks["core-leadership"], name=Text(NAME, NAME))
    played = run_experiment(Experiment("lcg", deck, games=6, second=decks["core-tactics"]), workers=1)
    first, second = played.decks
    failure = FailedGame(5, 123456789012, first.against[0].label, "KeyError: <b>7</b>")
    swap = Swap(FARAMIR, GANDALF, 2, "deck", 400, Estimate(0.05, 0.01, 0.09))
    return replace(
        played,
        experiment=replace(played.experiment, swaps=SwapSearch()),
        decks=(replace(first, overall=replace(first.overall, errors=1), failures=(failure,)), second),
        suggestions=Suggestions(32, 4, (swap,), (), Text("One swap.", "Un échange.")),
    )


def test_the_report_is_read_a_swap_is_saved_and_a_game_is_watched(player, server, report):
    batch = Batch("a" * 16, "lcg", datetime.now(UTC), (Text(NAME, NAME),), True, "finished", 12, 12, None)
    Archive(server.data_dir / "lab").write(Dossier(batch, replace(report.experiment, swaps=None), report))
    page, audit = player.page, Audit()
    page.goto("/lab")
    expect(page.get_by_role("checkbox", name="Passage Through Mirkwood")).to_be_checked()
    audit(page, "form")
    page.get_by_role("listitem").filter(has_text=NAME).get_by_role("link", name="Open").click()
    expect(page.get_by_text(report.wording.caveat.en)).to_be_visible()
    expect(page.get_by_role("listitem").filter(has_text="KeyError: <b>7</b>")).to_contain_text("seed 123456789012")
    audit(page, "report")
    assert audit.findings == []

    cards = page.get_by_role("table", name="Cards")
    cards.get_by_role("button", name="Copies").click()
    copies = [int(text) for text in cards.locator("td:nth-child(2)").all_inner_texts()]
    assert copies == sorted([card.copies for card in report.decks[0].cards], reverse=True)

    page.get_by_role("button", name="Save as a copy").click()
    saved = page.get_by_role("link", name="Open the copy").get_attribute("href").rpartition("/")[2]
    with closing(Store(server.data_dir)) as store:
        copy = Shelf(store, "lcg").deck(saved)
    page.request.delete(f"/api/games/lcg/decks/{saved}")
    expected = Counter({card.id: card.count for card in report.experiment.deck.cards})
    expected.update({FARAMIR.id: -2, GANDALF.id: 2})
    assert {card.id: card.count for card in copy.cards} == +expected

    page.get_by_role("button", name="Watch the bot").last.click()
    expect(page.get_by_role("region", name="Replay")).to_contain_text("Step 1 of")


def test_the_html_file_needs_no_network_and_keeps_names_as_text(browser, report, tmp_path):
    file = tmp_path / "report.html"
    file.write_bytes(html_report(report, "fr"))
    faults = []
    with browser.new_context(offline=True, locale="en-GB") as context:
        context.route(lambda url: url != file.as_uri(), lambda route: route.abort())
        page = context.new_page()
        page.on("request", lambda request: request.url.startswith((file.as_uri(), "data:")) or faults.append(request))
        page.on("pageerror", faults.append)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.goto(file.as_uri())
        expect(page.get_by_role("heading", level=1)).to_contain_text(NAME)
        expect(page.get_by_role("img", name="Graphique des écarts").locator("circle")).to_have_count(1)
        page.get_by_role("button", name="English").click()
        expect(page.get_by_text("Replace 2 × Faramir with Gandalf")).to_be_visible()
        expect(page.locator("img")).to_have_count(0)
    assert faults == []
