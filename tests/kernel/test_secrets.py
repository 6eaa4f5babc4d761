import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kernel.toy import DIGITS, advance, new_game, new_state, play_out
from westmarch import dumps
from westmarch.kernel.secrets import knows, resample, show, show_all, shuffle


def resampled(state, seat, seed):
    twin = state.copy()
    resample(twin, seat, seed)
    return twin


def places(state, seat, code):
    """Everywhere that the seat could imagine the card to be."""
    return {resampled(state, seat, seed).codes.index(code) for seed in range(200)}


def test_a_card_is_known_to_the_seats_that_were_shown_it():
    s = new_state()
    show(s, 0, 1)
    assert (knows(s, 0, 0), knows(s, 1, 0), knows(s, 1, 1)) == (False, True, False)
    show_all(s, 0)
    assert (knows(s, 0, 0), s.discoveries) == (True, 1)


def test_a_shuffle_deals_identities_over_the_same_ids_and_hides_them():
    s = new_state()
    for card in s.deck:
        show_all(s, card)
    shuffle(s, s.deck[:6])
    assert s.codes[:6] != sorted(s.codes[:6]) == list("123456")
    assert s.codes[6:] == list("789")
    assert [knows(s, 0, card) for card in s.deck] == [False] * 6 + [True] * 3


def test_resampling_moves_a_card_only_among_the_unseen_ones_of_its_pool():
    s = new_state(pools=(0, 0, 0, 0, 1, 1, 1, 1, 1))
    show(s, 1, 0)
    assert (places(s, 0, "2"), places(s, 0, "1"), places(s, 1, "1")) == ({1}, {0, 2, 3}, {0, 1, 2, 3})


def test_a_card_seen_and_shuffled_in_is_still_in_that_pile_for_the_seat_that_saw_it():
    s = new_state()
    show(s, 0, 0)
    shuffle(s, (0, 1, 2))
    assert (places(s, 0, "1"), places(s, 1, "1")) == ({0, 1, 2}, set(range(9)))


def test_a_second_shuffle_widens_where_a_remembered_card_may_be():
    s = new_state()
    show(s, 0, 0)
    shuffle(s, (0, 1, 2))
    shuffle(s, (2, 3))
    assert places(s, 0, "1") == {0, 1, 2, 3}


def test_a_remembered_card_that_has_turned_up_says_nothing_of_its_other_copy():
    s = new_state(codes="1231")
    show(s, 0, 0)
    shuffle(s, (0, 1))
    found = s.codes.index("1")
    show(s, found, 0)
    assert {resampled(s, 0, seed).codes[1 - found] for seed in range(50)} == {"1", "2", "3"}


@given(st.permutations(DIGITS[2:]))
def test_the_true_order_leaves_no_trace(hidden):
    one, other = new_state(seed=1), new_state(seed=2, codes=["1", "2", *hidden])
    for s in (one, other):
        show_all(s, 0)
        show(s, 1, 0)
        show(s, 2, 1)
    assert resampled(one, 0, 5) == resampled(other, 0, 5)


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize("decisions", range(7))
def test_a_seat_cannot_tell_a_resampled_game_from_the_real_one(decisions, seat):
    game = advance(new_game(), decisions)
    before = dumps(game)
    imagined = game.resample(seat, 3)
    assert imagined.view(seat) == game.view(seat)
    assert sorted(imagined.run.state.codes) == list(DIGITS)
    assert play_out(imagined).result is not None
    assert dumps(game) == before


def test_a_resampled_game_drops_the_checkpoint_the_generator_and_what_others_read_and_remember():
    game = advance(new_game(), 1)
    show(game.run.state, 8, 1)
    shuffle(game.run.state, (7, 8))
    run = game.resample(0, 3).run
    assert (run.checkpoint, run.state.traces) == (None, ())
    assert run.state.rng != game.run.state.rng
    assert [entry.only_for for entry in run.state.log if entry.id == "drew"] == [0]
