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
    plays = [option for option in decision.options + decision.twins if option.verb == "play" and option.detail]
    if not plays:
        return []
    outlook = Outlook(s, s.me)
    any_colours = HOBBITS[s.me.character].plays_any_colours
    walks: dict[tuple[Markers, int], float] = {}
    prices: dict[tuple[int, ...], float] = {}

    def after(markers: Markers, play: Option) -> Markers:
        return outlook.moved(markers, outlook.index[str(play.detail)], s.hand[play.card].count)

    def gain(markers: Markers, *cards: int) -> float:
        key = (markers, len(cards))
        if key not in walks:
            walks[key] = outlook.walk(*key)
        if cards not in prices:
            rolls = sum([s.hand[card].rolls_when_used for card in cards])
            prices[cards] = spending(s, cards) + (rolls and dangers.roll(s, s.me, len(cards)))
        return walks[key] - prices[cards]

    weighed = []
    for first in plays:
        if first not in decision.options:
            continue
        markers = after(outlook.markers, first)
        best = gain(markers, first.card)
        if not s.table.played and not outlook.ends_the_board(markers):
            for second in plays:
                if second.card != first.card and (
                    any_colours or s.hand[second.card].colour != s.hand[first.card].colour
                ):
                    best = max(best, gain(after(markers, second), *sorted((first.card, second.card))))
        weighed.append((best, first))
    return weighed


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
