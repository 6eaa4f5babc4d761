"""The heuristic bot, when one company may fight another."""

import pytest

from tests.kit.meccg.clashes import clash, meeting
from westmarch.games.meccg import bot


def answer(t):
    option = bot.choose(t.view(t.seat), t.game.decision)
    return option.verb, *t.names([option.card] if 0 <= option.card < len(t.state.codes) else [])


@pytest.mark.parametrize(
    ("attackers", "defenders", "verb"),
    [
        (["Gorbag", "Shagrat"], ["Arwen", "Anborn:tapped"], "choose"),
        (["Gorbag"], ["Celeborn"], "pass"),
        (["Arwen"], ["Gorbag"], "pass"),
    ],
)
def test_it_attacks_only_when_clearly_stronger(attackers, defenders, verb):
    assert answer(meeting(attackers, defenders).until("clash")) == (verb,)


def test_it_puts_its_champion_forward_and_supports_him():
    t = clash(["Gorbag"], ["Arwen", "Beorn"]).until("pair")
    assert answer(t) == ("face", "Beorn")
    assert answer(t.do("face", "Beorn").until("strike")) == ("support", "Arwen")


def test_it_cancels_a_fight_that_it_would_lose_and_not_one_that_it_would_win():
    weak = clash(["Gorbag", "Shagrat"], ["Arwen"], their_hand=["Concealment"])
    strong = clash(["Orc Brawler"], ["Aragorn II"], their_hand=["Concealment"])
    assert (answer(weak), answer(strong)) == (("play", "Concealment"), ("pass",))


def test_it_plays_a_strike_card_as_the_attacker():
    assert answer(clash(["Faramir"], ["Gorbag"], hand=["Risky Blow"]).until("striking")) == ("play", "Risky Blow")


def test_it_sees_a_whole_fight_through():
    t = clash(["Gorbag + War-wolf", "Shagrat", "Lagduf:tapped"], ["Arwen:tapped", "Beorn"], luck=10)
    while t.state.attack is not None:
        t.take(bot.choose(t.view(t.seat), t.game.decision))
    assert len(t.logged("duels")) == 4
