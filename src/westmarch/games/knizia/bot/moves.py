"""The active player's turn: which cards to play and where, or whether to draw or heal."""

from typing import Final

from westmarch.games.knizia.bot import dangers, interruptions
from westmarch.games.knizia.bot.holdings import draw_worth, shields_worth, spending
from westmarch.games.knizia.bot.outlook import Markers, Outlook
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.bot.window import tile_brings_an_event
from westmarch.games.knizia.components import HOBBITS
from westmarch.kernel.records import PASS, Decision, Option

_DRAWING: Final = 1.0


def move(s: Situation, decision: Decision) -> Option:
    power = interruptions.best_power(s, decision, interruptions.OWN_TURN)
    if power != PASS:
        return power
    weighed = [(_rest_worth(s, option), option) for option in decision.options if option.verb in ("draw", "heal")]
    return max([(0.0, PASS), *weighed, *_weigh_plays(s, decision)], key=lambda entry: entry[0])[1]


def _weigh_plays(s: Situation, decision: Decision) -> list[tuple[float, Option]]:
    """Each card alone, and with each card that could follow it."""
    firsts = [option for option in decision.options if option.verb == "play" and option.detail]
    if not firsts:
        return []
    plays = firsts + [twin for twin in decision.twins if twin.verb == "play" and twin.detail]
    turns = _Turns(s)
    return [(turns.best_from(first, plays), first) for first in firsts]


class _Turns:
    """Weighs the ways to play a turn. Many reach the same markers or spend the same cards, which are weighed once."""

    def __init__(self, s: Situation) -> None:
        self._s = s
        self._outlook = Outlook(s, s.me)
        self._walks: dict[tuple[Markers, int], float] = {}
        self._prices: dict[tuple[str, ...], float] = {}

    def best_from(self, first: Option, plays: list[Option]) -> float:
        s, outlook = self._s, self._outlook
        markers = self._after(outlook.markers, first)
        best = self._walk(markers, 1) - self._price((first.card,))
        if s.table.played or outlook.ends_the_board(markers):
            return best
        barred = None if HOBBITS[s.me.character].plays_any_colours else s.hand[first.card].colour
        for second in plays:
            if second.card != first.card and s.hand[second.card].colour != barred:
                cards = (first.card, second.card) if first.card < second.card else (second.card, first.card)
                best = max(best, self._walk(self._after(markers, second), 2) - self._price(cards))
        return best

    def _after(self, markers: Markers, play: Option) -> Markers:
        return self._outlook.moved(markers, self._outlook.index[str(play.detail)], self._s.hand[play.card].count)

    def _walk(self, markers: Markers, cards_spent: int) -> float:
        key = (markers, cards_spent)
        gain = self._walks.get(key)
        if gain is None:
            gain = self._walks[key] = self._outlook.walk(markers, cards_spent)
        return gain

    def _price(self, cards: tuple[int, ...]) -> float:
        s = self._s
        key = tuple([s.hand[card].id for card in cards])
        price = self._prices.get(key)
        if price is None:
            price = spending(s, cards)
            if any(s.hand[card].rolls_when_used for card in cards):
                price += dangers.roll(s, s.me, len(cards))
            self._prices[key] = price
        return price


def track(s: Situation, decision: Decision) -> Option:
    """For a tile whose own track is closed, or for the Ring, which moves a single step only on the worst roll."""
    table, steps = s.table, int(decision.prompt.args["amount"])
    by_ring = steps > 1 or (
        table.ring_used and table.roller == s.me.seat == table.bearer and table.die == "corruption-3"
    )
    outlook = Outlook(s, s.me, event_due=tile_brings_an_event(s))
    weigh = outlook.leap if by_ring else outlook.walk
    return max(decision.options, key=lambda option: weigh(outlook.ahead(outlook.index[str(option.detail)], steps)))


def rest(s: Situation, decision: Decision) -> Option:
    price = -shields_worth(s, s.me, -int(decision.prompt.args["amount"]))
    return max(decision.options, key=lambda option: price if option == PASS else _rest_worth(s, option))


def _rest_worth(s: Situation, way: Option) -> float:
    return _DRAWING * draw_worth(s.me, 2) if way.verb == "draw" else dangers.healing(s, s.me, 1)
