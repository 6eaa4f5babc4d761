"""What the bot knows about particular cards, a file a product. No other part of it names a card."""

from collections.abc import Mapping
from typing import Final

from westmarch.games.lcg.bot.hints import core_set
from westmarch.games.lcg.bot.hints.kinds import Hint

HINTS: Final[Mapping[str, Hint]] = {**core_set.HINTS}
"""By English title. A quest goes by its side B."""
