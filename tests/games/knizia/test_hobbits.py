import pytest

import westmarch
from tests.games.knizia.scenes import (
    ALL_TOKENS,
    acting,
    draws,
    facing,
    hand_sizes,
    rolling,
)
from tests.kit.knizia import Table, hobbit, table


@pytest.mark.ruling("knizia-34")
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_the_hobbits_of_each_player_count_are_dealt_at_random_and_frodo_bears_the_ring(players):
    tables = [Table(westmarch.new_game("knizia", players=players, seed=seed)) for seed in range(8)]
    seatings = {tuple(h.character for h in t.state.hobbits) for t in tables}
    assert {frozenset(seating) for seating in seatings} == {
        frozenset(["frodo", "sam", "pippin", "merry", "fatty"][:players])
    }
    assert len(seatings) > 1
    assert {t.bearer for t in tables} == {"frodo"}


@pytest.mark.ruling("knizia-35")
def test_frodo_plays_a_white_hobbit_card_as_a_wild():
    t = acting(frodo=hobbit("white-friendship", "anduril")).play("white-friendship", on="fighting").play("anduril")
    assert t.markers["fighting"] == 3


@pytest.mark.ruling("knizia-35")
@pytest.mark.parametrize(("name", "card"), [("frodo", "gimli"), ("frodo", "grey-fighting"), ("sam", "white-fighting")])
def test_no_feature_card_no_grey_card_and_nobody_elses_card_is_wild(name, card):
    t = acting(active=name, **{name: hobbit(card)})
    assert [o.detail for o in t.options() if o.verb == "play"] == ["fighting"]


@pytest.mark.ruling("knizia-35", "knizia-10")
def test_frodo_opens_the_doors_with_any_two_white_hobbit_cards():
    t = facing("moria", 1, frodo=hobbit("white-fighting", "white-travelling")).pay("white-fighting", "white-travelling")
    assert (t.sauron, t.frodo.hand) == (15, [])


@pytest.mark.ruling("knizia-36")
@pytest.mark.parametrize(
    ("face", "corruption", "sauron"),
    [("blank", 0, 15), ("sauron", 0, 14), ("corruption-1", 1, 15), ("corruption-2", 1, 15), ("corruption-3", 1, 15)],
)
def test_a_roll_moves_sam_one_step_at_most(face, corruption, sauron):
    t = rolling(face, active="sam").proceed()
    assert (t.sam.corruption, t.sauron) == (corruption, sauron)


@pytest.mark.ruling("knizia-36")
def test_a_roll_costs_sam_one_card():
    t = rolling("discard-2", active="sam", sam=hobbit("bow", "boat")).pay("bow").proceed()
    assert (t.sam.hand, t.prompt) == (["boat"], "move")


@pytest.mark.ruling("knizia-37")
@pytest.mark.parametrize("cards", [("gimli", "boromir", "legolas"), ("bow", "anduril", "boat")])
def test_pippin_plays_two_of_a_colour_but_no_third(cards):
    t = acting(active="pippin", pippin=hobbit(*cards)).play(cards[0]).play(cards[1]).proceed()
    assert (t.pippin.hand, t.active) == ([cards[2]], "frodo")


@pytest.mark.ruling("knizia-38")
@pytest.mark.parametrize(
    ("tokens", "steps"), [(ALL_TOKENS, 0), (["heart", "ring"], 0), (["sun", "sun"], 1), (["ring"], 1), ([], 2)]
)
def test_merry_needs_two_different_tokens(tokens, steps):
    t = table("helms-deep", at="board-ends", merry=hobbit(tokens=tokens))
    assert t.merry.corruption == steps


@pytest.mark.ruling("knizia-39", "knizia-69")
@pytest.mark.parametrize("place", ["moria", "helms-deep", "shelobs-lair"])
def test_fatty_draws_two_after_the_new_bearer(place):
    t = table(place, at="board-ends", players=5)
    assert draws(t) == [("sam", 2), ("fatty", 2)]


@pytest.mark.ruling("knizia-39", "knizia-68", "knizia-69")
def test_fatty_as_the_new_bearer_draws_four():
    t = table("helms-deep", at="board-ends", fatty=hobbit(tokens=["ring"]))
    assert hand_sizes(t) == [0, 0, 0, 0, 4]


@pytest.mark.ruling("knizia-69", "knizia-71")
def test_an_eliminated_fatty_draws_nothing():
    assert draws(table("helms-deep", at="board-ends", fatty=hobbit(eliminated=True))) == [("sam", 2)]


def test_frodo_may_use_a_white_card_as_a_wild_or_throw_it_away():
    t = acting(frodo=hobbit("white-friendship"))
    assert [o.detail for o in t.options() if o.verb == "play"] == ["fighting", "hiding", "travelling", None]
