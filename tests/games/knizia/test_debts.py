"""The arithmetic of a cost, whose results are shared by every game."""

import pytest

from westmarch.games.knizia.rules.debts import after_card, after_shields, after_token, card_worths, whole_debt
from westmarch.games.knizia.state import Cost


@pytest.mark.parametrize(
    ("cost", "character", "code", "worth"),
    [
        (Cost(symbols=("fighting",) * 5), "sam", "gimli", 2),
        (Cost(symbols=("fighting",) * 5), "sam", "white-hiding", 0),
        (Cost(symbols=("fighting",) * 5), "frodo", "white-hiding", 1),
        (Cost(symbols=("friendship", "fighting")), "sam", "aragorn", 2),
        (Cost(symbols=("friendship", "fighting"), one_symbol_a_card=True), "sam", "aragorn", 1),
        (Cost(cards=3), "sam", "staff", 1),
        (Cost(named_card="eowyn"), "sam", "aragorn", 0),
        (Cost(shields=5), "sam", "aragorn", 0),
    ],
)
def test_a_card_lowers_a_debt_by_its_worth(cost, character, code, worth):
    debt = whole_debt(cost)
    assert card_worths(debt, character)[code] == worth
    assert after_card(debt, character, code).total == debt.total - worth


def test_a_wild_leaves_either_symbol_to_be_paid_but_a_symbol_only_the_other():
    debt = whole_debt(Cost(symbols=("friendship", "fighting")))
    after_a_wild = card_worths(after_card(debt, "sam", "white-wild"), "sam")
    after_fighting = card_worths(after_card(debt, "sam", "grey-fighting"), "sam")
    assert (after_a_wild["grey-friendship"], after_a_wild["grey-fighting"]) == (1, 1)
    assert (after_fighting["grey-friendship"], after_fighting["grey-fighting"]) == (1, 0)


def test_a_named_token_counts_once():
    debt = after_token(whole_debt(Cost(tokens=("heart", "sun"))), "sun")
    assert (debt.total, after_token(debt, "sun").total, after_token(debt, "heart").total) == (1, 1, 0)


def test_shields_in_place_of_a_wild_settle_all_or_nothing():
    debt = whole_debt(Cost(symbols=("wild",), or_shields=3))
    assert [after_shields(debt, shields).total for shields in (2, 3, 4)] == [1, 0, 0]
