"""The numbers by which a position of the board game is judged, between two turns."""

from math import exp, sqrt
from typing import Final

from westmarch.games.knizia.bot.holdings import TOLL
from westmarch.games.knizia.bot.omens import OMENS
from westmarch.games.knizia.components import CARDS, HOBBITS, JOURNEY, PLACES
from westmarch.games.knizia.rules.cards import SYMBOLS
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.state import Hobbit, State
from westmarch.games.protocol import Feature
from westmarch.kernel.records import NOBODY

_YELLOW: Final = tuple([card.id for card in CARDS.values() if card.colour == "yellow"])
_GANDALF: Final = ("magic", "guidance", "healing", "foresight", "persistence")

FEATURES: Final = (
    Feature("boards ahead", 0),
    Feature("sundials left", 0),
    Feature("activity tiles left", 0),
    Feature("steps left", -1, "road"),
    Feature("rolls on the road", -1, "road"),
    Feature("steps left in Mordor", -1, "road"),
    Feature("events reached", -1, "events"),
    Feature("steps left by events reached", -1, "road"),
    Feature("steps to the goals", -1, "events"),
    Feature("goals unmet", -1, "events"),
    Feature("hobbits standing", 1, "safety"),
    Feature("bearer's margin", 1, "bearer"),
    Feature("bearer's danger", -1, "bearer"),
    Feature("bearer's danger in Mordor", -1, "bearer"),
    Feature("next bearer's margin", 1, "bearer"),
    Feature("next bearer is hardy", 1, "bearer"),
    Feature("mean margin", 1, "safety"),
    Feature("best margin", 1, "safety"),
    Feature("others' danger", -1, "safety"),
    Feature("tokens lacking", -1, "tokens"),
    Feature("tokens lacking near the end", -1, "tokens"),
    Feature("cards", 1, "cards"),
    Feature("short hands", -1, "cards"),
    Feature("bearer's hand is short", -1, "cards"),
    Feature("wilds", 1, "cards"),
    Feature("travelling symbols", 1, "cards"),
    Feature("symbols for the main track", 1, "cards"),
    Feature("extra symbols", 1, "cards"),
    Feature("steps that the cards cannot pay", -1, "cards"),
    Feature("unready for the toll", -1, "shields"),
    Feature("shields", 1, "shields"),
    Feature("calls on Gandalf", 1, "shields"),
    Feature("Ring unused", 1, "powers"),
    Feature("Ring unused in Mordor", 1, "powers"),
    *[Feature(f"{card} held", 1, "powers") for card in _YELLOW],
    *[Feature(f"Gandalf's {card} left", 1, "powers") for card in _GANDALF],
)


def settings(s: State) -> list[str]:
    return [s.place, f"{s.place} {s.event}", f"{s.seats} hobbits"]


def measure(s: State) -> list[float]:
    living = [hobbit for hobbit in s.hobbits if not hobbit.eliminated]
    bearer = s.hobbits[s.active if s.bearer == NOBODY else s.bearer]
    tracks = PLACES[s.place].tracks
    road = tracks[0].spaces[s.markers[tracks[0].activity] :] if tracks else ()
    in_mordor = s.place == JOURNEY[-1]
    tiles = [s.codes[tile] for tile in s.tiles]
    sundials = sum([tile.startswith("tile-sundial") for tile in tiles])
    goals = _steps_to_goals(s)
    heir = bearer if in_mordor else _heir(s)
    lacking = sum([_lacking(hobbit, in_mordor) for hobbit in living])
    symbols = _symbols(s, living)
    useful = symbols.get(tracks[0].activity, 0) if tracks else 0
    held = [s.codes[card] for hobbit in living for card in hobbit.hand]
    unused_ring = not s.ring_used and bool(road)
    numbers = [
        len(JOURNEY) - JOURNEY.index(s.place),
        sundials,
        len(tiles) - sundials,
        len(road),
        sum([space.reward == "die" for space in road]),
        len(road) * in_mordor,
        s.event,
        len(road) * s.event,
        sum(goals),
        sum([steps > 0 for steps in goals]),
        len(living) / s.seats,
        s.sauron - bearer.corruption,
        _danger(s, bearer),
        _danger(s, bearer) * in_mordor * len(road),
        s.sauron - heir.corruption,
        HOBBITS[heir.character].most_harm_from_a_roll == 1,
        sum([s.sauron - hobbit.corruption for hobbit in living]) / s.seats,
        max([s.sauron - hobbit.corruption for hobbit in living]),
        sum([1.0 if hobbit.eliminated else _danger(s, hobbit) for hobbit in s.hobbits]) / s.seats,
        lacking / s.seats,
        lacking / s.seats / sqrt(1 + len(road)),
        len(held),
        sum([1.0 if hobbit.eliminated else exp(-len(hobbit.hand) / 2) for hobbit in s.hobbits]) / s.seats,
        exp(-len(bearer.hand) / 2),
        symbols.get("wild", 0),
        symbols.get("travelling", 0),
        useful,
        sum([max(0, CARDS[code].count - 1) for code in held]),
        max(0, len(road) - useful - symbols.get("wild", 0)),
        sum([_cannot_pay_the_toll(s, hobbit) for hobbit in living]) / s.seats,
        sum([hobbit.shields for hobbit in living]),
        min(len(s.gandalf), sum([hobbit.shields // GANDALFS_PRICE for hobbit in living])),
        unused_ring * min(len(road), 4),
        unused_ring and in_mordor,
        *[card in held for card in _YELLOW],
        *[any(key.endswith(card) for key in s.gandalf) for card in _GANDALF],
    ]
    return [float(number) for number in numbers]


def _danger(s: State, hobbit: Hobbit) -> float:
    return exp((hobbit.corruption - s.sauron + 1) / 2)


def _steps_to_goals(s: State) -> list[int]:
    """For each coming event that the markers can avert."""
    coming = [omen for omen in OMENS.get(s.place, ())[s.event :] if omen.goals]
    return [sum([max(0, goal - s.markers[activity]) for activity, goal in omen.goals]) for omen in coming]


def _heir(s: State) -> Hobbit:
    """Who would bear the Ring if the board ended now."""
    from_the_left = s.hobbits[s.bearer + 1 :] + s.hobbits[: s.bearer + 1]
    return max([hobbit for hobbit in from_the_left if not hobbit.eliminated], key=lambda h: h.tokens.count("ring"))


def _lacking(hobbit: Hobbit, in_mordor: bool) -> int:
    kinds = len(set(hobbit.tokens))
    return 2 - kinds if in_mordor else max(0, HOBBITS[hobbit.character].tokens_needed - kinds)


def _symbols(s: State, living: list[Hobbit]) -> dict[str | None, int]:
    counts: dict[str | None, int] = {}
    for hobbit in living:
        for card in hobbit.hand:
            symbol = SYMBOLS[hobbit.character].get(s.codes[card])
            counts[symbol] = counts.get(symbol, 0) + CARDS[s.codes[card]].count
    return counts


def _cannot_pay_the_toll(s: State, hobbit: Hobbit) -> bool:
    is_near = s.place == "helms-deep" or (s.place == "shelobs-lair" and s.event < 2)
    if not is_near or hobbit.shields >= TOLL:
        return False
    return all(SYMBOLS[hobbit.character].get(s.codes[card]) != "wild" for card in hobbit.hand)
