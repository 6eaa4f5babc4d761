"""What the lab is asked to find out, as plain data."""

from typing import Final

from msgspec import Struct

from westmarch.bots import BotName
from westmarch.games.protocol import Deck

MOST_GAMES: Final = 1_000_000
MOST_SEED: Final = 10**15
"""With MOST_GAMES, it keeps every game's seed exact in a browser's numbers."""
MOST_SETTINGS: Final = 200
MOST_CANDIDATES: Final = 512
MOST_ITERATIONS: Final = 100_000


class SwapSearch(Struct, frozen=True, forbid_unknown_fields=True):
    owned: tuple[str, ...] | None = None
    """The ids of the products from which cards may come; None for all."""
    candidates: int = 32
    """How many swaps are screened."""


class Experiment(Struct, frozen=True, forbid_unknown_fields=True):
    """A deck alone; or, with one of `second` and `swaps`, a comparison or a search for swaps."""

    game: str
    deck: Deck
    games: int = 200
    """For each deck, dealt in turn among the scenarios or the opponents."""
    seed: int = 0
    scenarios: tuple[str, ...] = ()
    """Of a cooperative game; none for its usual one."""
    partners: tuple[Deck, ...] = ()
    opponents: tuple[Deck, ...] = ()
    """Of a competitive game; none for every ready-made deck that can face this one."""
    options: dict[str, str | int | bool] = {}
    """The game's other options, such as its mode."""
    bot: BotName = "heuristic"
    second: Deck | None = None
    swaps: SwapSearch | None = None
    iterations: int | None = None
    """A search bot's budget, in place of its level's."""
    own_bot: str | None = None
    """The name of a user's bot that played in place of `bot`. It is only a label: nothing is ever loaded from it."""

    @property
    def decks(self) -> tuple[Deck, ...]:
        return (self.deck,) if self.second is None else (self.deck, self.second)
