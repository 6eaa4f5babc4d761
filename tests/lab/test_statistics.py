from math import comb

import pytest

from westmarch.lab.statistics import paired_interval, wilson_interval


@pytest.mark.parametrize(
    ("successes", "trials", "expected"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_the_interval_has_the_values_of_the_formula(successes, trials, expected):
    assert wilson_interval(successes, trials) == pytest.approx(expected, abs=5e-5)


def test_the_interval_always_holds_the_rate_and_stays_between_0_and_1():
    for trials in range(1, 60):
        for successes in range(trials + 1):
            low, high = wilson_interval(successes, trials)
            assert 0 <= low <= successes / trials <= high <= 1


def test_the_paired_interval_matches_a_known_value():

    assert paired_interval(gained=1, lost=7, pairs=21) == pytest.approx((-0.517, -0.026), abs=0.001)


@pytest.mark.parametrize(("gain", "loss"), [(0.2, 0.2), (0.3, 0.05), (0.05, 0.02)])
def test_the_paired_interval_covers_the_truth_about_as_often_as_it_claims(gain, loss):
    pairs, coverage = 30, 0
    for gained in range(pairs + 1):
        for lost in range(pairs + 1 - gained):
            low, high = paired_interval(gained, lost, pairs)
            chance = gain**gained * loss**lost * (1 - gain - loss) ** (pairs - gained - lost)
            coverage += comb(pairs, gained) * comb(pairs - gained, lost) * chance * (low <= gain - loss <= high)
    assert 0.94 < coverage < 0.995


def test_the_paired_interval_is_never_a_point_and_widens_with_the_comparisons():
    assert paired_interval(0, 0, 100) == pytest.approx((-0.037, 0.037), abs=0.001)
    assert paired_interval(5, 0, 5)[1] == 1
    assert paired_interval(12, 3, 100, comparisons=5)[0] < 0 < paired_interval(12, 3, 100)[0]
