"""What the deck lab may ask of a game whose players bring a deck. It sees hidden cards, so no bot is given it."""

from collections.abc import Sequence, Set
from typing import Protocol, TypeVar

from westmarch.games.protocol.decks import Deck, DeckCard
from westmarch.kernel.game import Game
from westmarch.kernel.state import State

S = TypeVar("S", bound=State)


class Telemetry(Protocol[S]):
    """The messages `lab-<game>-score`, `-turn` and `-turns` say what the game means by those words."""

    @property
    def early_turns(self) -> int:
        """A card that is held within this many turns was drawn early."""

    @property
    def stuck_turns(self) -> int:
        """A card that stays in hand for this many turns is stuck."""

    def hand(self, game: Game[S], seat: int) -> tuple[int, ...]:
        """Empty until the opening hand is kept."""

    def played(self, game: Game[S], seat: int) -> Set[str]:
        """The codes of the cards that the seat has played or put into play."""

    def defeat(self, game: Game[S], seat: int) -> str:
        """The id of a message, without arguments, that says how the seat lost."""

    def forfeits(self, deck: Deck) -> Sequence[DeckCard]:
        """The entries that the rules allow only while the deck is unchanged, and that any swap must therefore drop."""

    def can_pay_for(self, deck: Deck, code: str) -> bool:
        """Whether the deck has what it takes to play this card."""
