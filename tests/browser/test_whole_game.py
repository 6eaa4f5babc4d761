import pytest
from playwright.sync_api import expect

import westmarch
from tests.browser.decks import write_deck
from tests.browser.player import MIRKWOOD, advice
from westmarch import games


def rehearse(deck, seed):
    """Play as the page will: the server takes the routine choices, and the bot advises on the rest."""
    game = westmarch.new_game("lcg", scenario=MIRKWOOD, decks=[deck], seed=seed)
    clicks = 0
    while game.decision is not None:
        routine = games.definition("lcg").routine_choice(game)
        clicks += routine is None
        game.choose(routine or advice(game.table(0), game.decision))
    return game, clicks


def quickest_win(deck):
    rehearsals = {seed: rehearse(deck, seed) for seed in range(30)}
    won = [seed for seed, (game, _) in rehearsals.items() if game.result.winners]
    seed = min(won, key=lambda seed: rehearsals[seed][1])
    return seed, rehearsals[seed][0].table(0).scores[0]


@pytest.mark.slow
def test_an_uploaded_deck_wins_passage_through_mirkwood_across_a_reload(player, tmp_path):
    deck = write_deck(tmp_path / "Riders and Rangers.o8d")
    seed, score = quickest_win(deck)
    page = player.page

    page.goto("/")
    page.get_by_role("link", name="New game").first.click()
    page.get_by_label("Load a file").set_input_files(deck)
    expect(page.get_by_text("Aragorn, Théodred, Éowyn · 31 cards")).to_be_visible()
    expect(page.get_by_text("Not tournament legal")).to_be_visible()
    page.get_by_label("Seed").fill(str(seed))
    player.button("Start the game").click()
    player.wait_for_table()

    player.play_until(lambda: player.table.round == 2 and player.prompt == "lcg-ask-commit")
    view, log = player.view, page.get_by_role("log").inner_text()
    player.snapshot = None
    page.reload()
    player.wait_for_table()
    assert (player.view, page.get_by_role("log").inner_text()) == (view, log)

    player.play_until(lambda: player.view.result is not None)
    ending = page.get_by_role("dialog", name="Victory")
    expect(ending.get_by_role("row", name="Rulebook score").get_by_role("cell")).to_have_text(str(score.by_rulebook))
    expect(ending.get_by_role("row", name="FAQ score").get_by_role("cell")).to_have_text(str(score.total))
