"""What someone with no seat may see."""

from westmarch.games.knizia.state import State
from westmarch.games.knizia.view import table_for
from westmarch.games.knizia.view_types import KniziaTable
from westmarch.kernel.secrets import as_seen_by_the_public


def public_table(s: State) -> KniziaTable:
    """Foreseen tiles and closed hands stay hidden even if every player knows them, as two can by passing a card."""
    offered = [] if s.bill is None else [offer.card for offer in s.bill.offers]
    held = [] if s.open_hands else [card for hobbit in s.hobbits for card in hobbit.hand if card not in offered]
    return table_for(as_seen_by_the_public(s, [*held, *s.tiles]), 0, None)
