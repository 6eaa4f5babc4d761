from collections import Counter

from tests.kernel.toy import new_state
from westmarch.kernel.randomness import below, permute, seeded


def test_the_generator_gives_the_published_values_of_splitmix64():
    s = new_state()
    s.rng = 1234567
    assert [below(s, 1 << 64) for _ in range(3)] == [6457827717110365317, 3203168211198807973, 9817491932198370423]


def test_a_seed_gives_the_same_shuffle_in_every_release():
    items = list(range(10))
    permute(new_state(seed=1), items)
    assert items == [3, 2, 8, 7, 4, 1, 6, 5, 9, 0]


def test_a_seed_of_any_size_or_sign_fits_the_generator():
    states = {seeded(seed) for seed in (0, 1, -1, 1 << 63, 10**40)}
    assert len(states) == 5
    assert all(0 <= state < 1 << 64 for state in states)


def test_every_order_is_as_likely_as_any_other():
    s, orders = new_state(), Counter()
    for _ in range(6000):
        items = [1, 2, 3]
        permute(s, items)
        orders[tuple(items)] += 1
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())
