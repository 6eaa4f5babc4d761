"""How playouts are shared among lines, in games whose luck the test decides."""

from collections import Counter
from itertools import count
from types import SimpleNamespace

from westmarch.bots.playouts import Leaf
from westmarch.bots.race import by_race
from westmarch.games.protocol import Tuning


class Scripted:
    """Each line's chance is a function of the deal's number."""

    guide = SimpleNamespace(tuning=Tuning(iterations=0, caution=1.0, margin=0.04))

    def __init__(self, stamina=1000, **lines):
        self.lines, self.stamina, self.played = lines, stamina, Counter()
        self.deals = (SimpleNamespace(clone=lambda number=number: number) for number in count())

    def play(self, deal, line):
        self.played[line] += 1
        return Leaf(self.lines[line](deal)) if self.played.total() <= self.stamina else None

    def winner(self, iterations=60):
        usual, *others = self.lines
        return by_race(usual, others, self, iterations)


def luck(deal):
    return 0.2 + 0.6 * (deal % 2)


def test_a_small_gain_shows_through_great_luck_as_both_lines_share_it():
    assert Scripted(usual=luck, better=lambda deal: luck(deal) + 0.02).winner() == "better"


def test_a_gain_that_luck_could_explain_does_not_move_the_bot():
    assert Scripted(usual=lambda deal: 0.48, erratic=lambda deal: luck(deal + 1)).winner() == "usual"


def test_a_gain_within_the_evaluations_error_does_not_move_the_bot():
    assert Scripted(usual=luck, alike=lambda deal: luck(deal) + 0.005).winner() == "usual"


def test_a_line_that_falls_behind_leaves_the_iterations_to_the_others():
    race = Scripted(usual=luck, worse=lambda deal: luck(deal) - 0.1, better=lambda deal: luck(deal) + 0.1)
    assert race.winner(iterations=43) == "better"
    assert race.played == {"usual": 20, "worse": 3, "better": 20}


def test_a_rare_disaster_outweighs_a_steady_small_gain():
    assert Scripted(usual=lambda deal: 0.6, rash=lambda deal: 0.0 if deal == 9 else 0.63).winner() == "usual"


def test_too_few_deals_leave_the_heuristics_choice():
    assert Scripted(stamina=9, usual=lambda deal: 0.1, better=lambda deal: 0.9).winner() == "usual"


def test_a_line_that_comes_to_the_same_position_is_tried_once():
    race = Scripted(usual=luck, reordered=luck)
    race.play = lambda deal, line: Scripted.play(race, deal, line)._replace(measures=[1.0, 2.0])
    assert (race.winner(), race.played.total()) == ("usual", 2)


def test_a_game_as_good_as_won_is_hardly_searched():
    race = Scripted(usual=lambda deal: 0.99, better=lambda deal: 1.0)
    assert (race.winner(), race.played.total()) == ("usual", 4)
