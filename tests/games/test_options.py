from pathlib import Path

import pytest

from westmarch.games.options import deck_sources


@pytest.mark.parametrize(
    ("given", "sources"),
    [(None, ["usual"]), ("mine", ["mine"]), (Path("a.o8d"), [Path("a.o8d")]), (("a", "b"), ["a", "b"]), ([], [])],
)
def test_decks_are_given_alone_or_in_a_list_or_not_at_all(given, sources):
    assert list(deck_sources({"decks": given}, ["usual"])) == sources
