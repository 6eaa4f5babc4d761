"""Positions of Middle-earth CCG, written in a line or two, and played through the options that a player has."""

import pytest

pytest.register_assert_rewrite("tests.kit.meccg.table")

from tests.kit.meccg.positions import Party, table  # noqa: E402
from tests.kit.meccg.props import FILLER, code_of, invent  # noqa: E402

__all__ = ["FILLER", "Party", "code_of", "invent", "table"]
