from collections import Counter

from tests.bots.orchard import REST, OrchardTable
from westmarch.bots import Vantage, new_bot


def random_choices(orchard, seed, count):
    game = orchard.new_game(1, {})
    bot = new_bot("random", orchard, seed)
    return [bot.choose(game.decision, Vantage(game, 0)) for _ in range(count)]


def test_the_random_bot_takes_each_option_about_equally(orchard):
    counts = Counter(random_choices(orchard, "a", 6000))
    assert set(counts) == set(orchard.new_game(1, {}).decision.options)
    assert all(900 < count < 1100 for count in counts.values())


def test_the_random_bot_follows_its_seed(orchard):
    assert random_choices(orchard, "a", 30) == random_choices(orchard, "a", 30) != random_choices(orchard, "b", 30)


def test_the_heuristic_is_given_its_own_seats_table_and_nothing_more(orchard):
    given = []
    orchard.heuristic = lambda *args: given.append(args) or REST
    game = orchard.new_game(1, {"players": 2})
    assert new_bot("heuristic", orchard, "").choose(game.decision, Vantage(game, 1)) == REST
    assert given == [(OrchardTable(seat=1, turn=1), game.decision)]
