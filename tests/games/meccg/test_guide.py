"""What the search bot is told of the game."""

import pytest

import westmarch
from tests.kit.meccg import Party, table
from westmarch.bots import evaluation
from westmarch.games.meccg import bot
from westmarch.games.meccg.bot.reflexes import reflex
from westmarch.games.meccg.bot.style import PLAIN, SHARP
from westmarch.games.meccg.glance import glance
from westmarch.games.meccg.guide import GUIDE


def chance(game, seat):
    return evaluation.load(GUIDE.weights).chance(GUIDE.measure(game, seat), GUIDE.settings(game, seat))


@pytest.mark.parametrize("decks", [("challenge-h", "challenge-d")])
def test_the_shortcuts_change_no_choice_and_the_estimate_finds_the_winner(decks):
    game = westmarch.new_game("meccg", decks=list(decks), length="starter", seed=2)
    times, last = [], None
    while (decision := game.decision) is not None:
        times.append(GUIDE.clock(game))
        option = decision.options[0]
        if len(decision.options) > 1:
            view, brief = game.table(decision.seat), glance(game.run.state, decision.seat, decision)
            assert (reflex(decision) or bot.choose(brief, decision)) == bot.choose(view, decision)
            option = GUIDE.playout_choice(game, decision)
            assert option == GUIDE.counsel(view, decision)
        if game.run.state.phase != "council":
            last = game.clone()
        game.choose(option)
    assert times == sorted(times)
    assert chance(last, game.result.winners[0]) > 0.5
    assert chance(last, 0) + chance(last, 1) == pytest.approx(1, abs=0.02)
    assert GUIDE.outcome(game, game.result.winners[0]) > 0.7


def organized(t, style):
    while t.game.run.state.phase == "organization":
        t.game.choose(bot.choose(t.game.table(t.game.decision.seat), t.game.decision, style))
    return [company for company in t.game.table(0).companies if company.seat == 0]


@pytest.mark.parametrize(("style", "count"), [(PLAIN, 1), (SHARP, 2)])
def test_only_the_sharper_style_splits_a_strong_company_with_two_errands(style, count):
    party = Party("Beretar", "Boromir II", "Faramir", "Imrahil", at="Edhellond")
    hand, sites = ["Men of Anfalas", "Men of Lebennin"], ["Lond Galen", "Pelargir"]
    companies = organized(table(party, phase="organization", hand=hand, sites=sites), style)
    assert len({company.destination.card.code for company in companies}) == count
