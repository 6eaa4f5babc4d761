"""The board game's table, described for a learning program."""

from collections.abc import Iterator
from typing import Final, get_args

from westmarch.games.knizia.components import BIG_SHIELDS, CARDS, HOBBITS, PLACES, TILES
from westmarch.games.knizia.terms import Activity, Back, Colour, DieFace, HarmKind, Moment, Reward, Symbol, Token
from westmarch.games.knizia.view_types import KniziaBill, KniziaCard, KniziaTable
from westmarch.games.protocol.observing import (
    Features,
    Layout,
    Observer,
    Offered,
    Thing,
    choices,
    chosen,
    numbers,
    prefixed,
)
from westmarch.kernel.records import NOBODY, Option

_TABLE: Final = (
    "open_hands", "turn", "event", "score", "sauron", "sauron_start", "ring_used", "deck", "tiles", "sundial_chance",
    "ominous",
)  # fmt: skip
_HOBBIT: Final = ("corruption", "shields", "eliminated", "fatal_faces")
_COST: Final = ("cards", "any_tokens", "shields", "or_shields", "one_symbol_a_card")
_NAMING_A_SEAT: Final = ("give", "use", "hobbit")
"""The verbs whose number is a seat."""

_LAYOUT: Final = Layout(
    table=[
        *_TABLE, *choices("place", tuple(PLACES)), *choices("played", Colour), *choices("die", DieFace), "owed",
        *prefixed("cost_", _COST), *choices("cost_symbol", Symbol), *choices("cost_token", Token),
    ],
    seat=[
        *_HOBBIT, "from_sauron", "hand", "active", "bearer", "roller", "payer", *choices("hobbit", tuple(HOBBITS)),
        *choices("token", Token), *choices("holds", Symbol),
    ],
    thing=[
        *choices("back", Back), *choices("colour", Colour), *choices("symbol", Symbol), "symbols", "rolls_when_used",
        *choices("token", Token), "shields", "depth", "main_track", "marker", "spaces_left", *choices("next", Reward),
        *choices("after_next", Reward), *choices("ahead", Reward),
    ],
    option=["amount", *choices("activity", Activity), *choices("token", Token)],
    places=["track", "bill", "revealed", "next_tile", "last_tile", "gandalf", "feature"],
    piles=["hand", "turned_tile", "discard"],
    verbs=[
        "pass", "done", "pick", "play", "draw", "heal", "track", "pay", "use", "give", "roll", "volunteer", "gandalf",
        "gift", "hobbit", "stack", "the-ring",
    ],
    words=[
        *TILES, *BIG_SHIELDS, "yes", "no", "you", "group", "helper", "forced",
        *[word for kind in (Moment, HarmKind, Activity, Token) for word in get_args(kind)],
    ],
    rows=56,
    rows_a_seat=16,
    options_per_page=64,
)  # fmt: skip


class _KniziaObserver:
    layout = _LAYOUT

    def table(self, table: KniziaTable) -> Features:
        return {
            **numbers(table, _TABLE),
            **chosen("place", table.place),
            **chosen("played", *table.played),
            **chosen("die", table.die),
            **(_owing(table.bill) if table.bill else {}),
        }

    def seats(self, table: KniziaTable) -> Iterator[Features]:
        for hobbit in table.hobbits:
            known = [CARDS[card.code] for card in hobbit.hand if card.code is not None]
            yield {
                **numbers(hobbit, _HOBBIT),
                "from_sauron": table.sauron - hobbit.corruption,
                "hand": len(hobbit.hand),
                "active": hobbit.seat == table.active,
                "bearer": hobbit.seat == table.bearer,
                "roller": hobbit.seat == table.roller,
                "payer": table.bill is not None and table.bill.payer in (None, hobbit.seat),
                **chosen("hobbit", hobbit.character),
                **chosen("token", *hobbit.tokens),
                **chosen("holds", *[card.symbol for card in known for _ in range(card.count)]),
            }

    def things(self, table: KniziaTable) -> Iterator[Thing]:
        yield from _tracks(table)
        for hobbit in table.hobbits:
            yield from (_card("hand", card, hobbit.seat) for card in hobbit.hand)
        for offer in table.bill.offers if table.bill else ():
            if offer.card is not None:
                yield _card("bill", offer.card, offer.seat)
            else:
                paid = {"shields": offer.shields, **chosen("token", offer.token)}
                yield Thing("bill", "guidance" if offer.guidance else offer.token or "", paid, seat=offer.seat)
        yield from (_card("revealed", card, depth=depth) for depth, card in enumerate(table.revealed))
        yield from (_card("next_tile", tile, depth=depth) for depth, tile in enumerate(table.next_tiles))
        yield from (_card("last_tile", tile) for tile in table.turned_tiles[-1:])
        yield from (Thing("gandalf", code) for code in table.gandalf)
        yield from (Thing("feature", code, _printed(code)) for code in table.features)
        yield from (_card("turned_tile", tile) for tile in table.turned_tiles[:-1])
        yield from (_card("discard", card) for card in table.discard)

    def option(self, table: KniziaTable, index: int, option: Option) -> Offered:
        detail = option.detail
        if isinstance(detail, int):
            if option.verb in _NAMING_A_SEAT:
                return Offered([option.card], seat=detail)
            return Offered([option.card], features={"amount": detail})
        if detail is not None and detail in get_args(Activity):
            return Offered([option.card, _track_id(detail)], [detail], chosen("activity", detail))
        token = chosen("token", detail) if detail in get_args(Token) else {}
        return Offered([option.card], [detail] if detail else [], token)


def _owing(bill: KniziaBill) -> Features:
    return {
        "owed": bill.owed,
        **numbers(bill.cost, _COST, "cost_"),
        **chosen("cost_symbol", *bill.cost.symbols),
        **chosen("cost_token", *bill.cost.tokens),
    }


def _tracks(table: KniziaTable) -> Iterator[Thing]:
    for index, track in enumerate(PLACES[table.place].tracks):
        marker = table.markers.get(track.activity, 0)
        ahead = [space.reward for space in track.spaces[marker:]]
        features = {
            "main_track": index == 0,
            "marker": marker,
            "spaces_left": len(ahead),
            **chosen("symbol", track.activity),
            **chosen("next", *ahead[:1]),
            **chosen("after_next", *ahead[1:2]),
            **chosen("ahead", *ahead),
        }
        yield Thing("track", track.activity, features, _track_id(track.activity))


def _track_id(activity: str) -> int:
    """Below any card's."""
    return -2 - get_args(Activity).index(activity)


def _card(place: str, card: KniziaCard, seat: int = NOBODY, depth: int = 0) -> Thing:
    return Thing(place, card.code, {**_printed(card.code), **chosen("back", card.back), "depth": depth}, card.id, seat)


def _printed(code: str | None) -> Features:
    if (facts := CARDS.get(code or "")) is None:
        return {}
    return {
        **chosen("colour", facts.colour),
        **chosen("symbol", facts.symbol),
        "symbols": facts.count,
        "rolls_when_used": facts.rolls_when_used,
    }


OBSERVER: Final[Observer[KniziaTable]] = _KniziaObserver()
