"""What the rest of this board promises, for any position of its markers."""

from functools import cache
from math import exp
from typing import Final, get_args

from westmarch.games.knizia.bot import dangers
from westmarch.games.knizia.bot.holdings import SHIELD, shields_worth
from westmarch.games.knizia.bot.odds import chance_of_events
from westmarch.games.knizia.bot.omens import OMENS, lacking_token, likely_cost
from westmarch.games.knizia.bot.situation import Situation
from westmarch.games.knizia.components import CARDS, HOBBITS, JOURNEY, PLACES, TILES, TOKENS, Space
from westmarch.games.knizia.terms import Activity, Token
from westmarch.games.knizia.view_types import KniziaHobbit

Markers = tuple[int, ...]
"""In the order of the board's tracks."""

_PACE: Final = 1.2
_PACE_TO_A_GOAL: Final = 1.6
_RINGS_HELP: Final = 0.25
_TURN: Final = 0.5
_TURN_IN_MORDOR: Final = 0.0
_MAIN_STEP: Final = 0.7
_GOAL_STEP: Final = 0.0
_TOKENS_A_TURN: Final = 1.0
_TOKEN_TO_COME: Final = 0.45
_DIE_THE_RING_MAY_SKIP: Final = 0.6
_FEATURE: Final = 0.45
_BURDEN: Final = 0.8
_BURDEN_IN_MORDOR: Final = 3.0
_SAMS_BURDEN: Final = 0.6

ACTIVITY_TILES: Final = tuple(f"tile-{activity}" for activity in get_args(Activity))


def _along(spaces: tuple[Space, ...]) -> tuple[int, int, int]:
    rewards = [space.reward for space in spaces]
    return len(rewards), rewards.count("die"), rewards.count("shield") + 2 * rewards.count("big-shield")


_ROADS: Final = {
    place.id: [_along(place.tracks[0].spaces[position:]) for position in range(len(place.tracks[0].spaces) + 1)]
    for place in PLACES.values()
    if place.tracks
}
"""By board and position on the main track: the steps, dice and shields that lie ahead."""


class Outlook:
    """Weighs what `mover` would bring about. With `event_due`, a tile has just called for the next event."""

    def __init__(self, s: Situation, mover: KniziaHobbit, event_due: bool = False) -> None:
        table = s.table
        self.s, self.mover, self.event_due = s, mover, event_due
        self.markers: Markers = tuple([table.markers[track.activity] for track in s.tracks])
        self.index = {str(track.activity): n for n, track in enumerate(s.tracks)}
        turned = [tile.code for tile in table.turned_tiles]
        self._sundials = TILES["tile-sundial"] - turned.count("tile-sundial")
        self._activities = sum([TILES[tile] - turned.count(tile) for tile in ACTIVITY_TILES])
        self._coming = [(omen, likely_cost(s, omen)) for omen in OMENS[table.place][table.event :]]
        self._usual_roll = min(2.5, dangers.everyone_rolls(s) / len(s.living))
        self._step = min(4.0, dangers.corruption(s, mover, 1))
        others = [hobbit for hobbit in s.living if hobbit is not mover and _missing(hobbit, hobbit.tokens)]
        self._others_lack = [sum([token not in hobbit.tokens for hobbit in others]) for token in TOKENS]
        self._worths: dict[tuple[Markers, tuple[Token, ...]], float] = {}
        self._token_worths: dict[tuple[Token, ...], float] = {}

    def moved(self, markers: Markers, track: int, steps: int) -> Markers:
        moved = list(markers)
        moved[track] = min(len(self.s.tracks[track].spaces), markers[track] + steps)
        return tuple(moved)

    def ahead(self, track: int, steps: int) -> Markers:
        return self.moved(self.markers, track, steps)

    def ends_the_board(self, markers: Markers) -> bool:
        return markers[0] == len(self.s.tracks[0].spaces)

    def leap(self, markers: Markers) -> float:
        """The gain of moving the markers there, with no effect from the spaces."""
        return self.worth(markers, self.mover.tokens) - self.worth(self.markers, self.mover.tokens)

    def walk(self, markers: Markers, cards_spent: int = 0) -> float:
        """The gain of moving the markers there, the mover taking what each space gives."""
        s, mover = self.s, self.mover
        gain, shields, tokens = 0.0, 0, mover.tokens
        for n, track in enumerate(s.tracks):
            for space in track.spaces[self.markers[n] : markers[n]]:
                reward = space.reward
                if reward == "shield" or reward == "big-shield":
                    shields += 1 if reward == "shield" else 2
                elif reward == "die":
                    gain -= dangers.roll(s, mover, cards_spent)
                elif reward == "heal":
                    gain += dangers.healing(s, mover, 1)
                elif reward != "card":
                    tokens += (reward,)
                elif space.card in s.table.features:
                    gain += _FEATURE * CARDS[space.card].count
                    cards_spent -= 1
        if shields:
            gain += shields_worth(s, mover, shields)
        return gain + self.worth(markers, tokens) - self.worth(self.markers, mover.tokens)

    def worth(self, markers: Markers, tokens: tuple[Token, ...]) -> float:
        """With the mover holding these tokens. Only differences mean anything."""
        key = (markers, tokens)
        worth = self._worths.get(key)
        if worth is None:
            left = len(self.s.tracks[0].spaces) - markers[0]
            turns = _turns_for(left if self.s.table.ring_used else left - _RINGS_HELP * (left - 1), _PACE)
            worth = -self._events(markers, tokens, turns) - self._road(markers[0])
            if self.s.in_mordor:
                worth += _TURN_IN_MORDOR * turns
            else:
                worth += _TURN * turns + self._tokens_held(tokens) + self._tokens_to_come(markers, tokens, turns)
            self._worths[key] = worth
        return worth

    def _events(self, markers: Markers, tokens: tuple[Token, ...], turns: float) -> float:
        if not turns:
            return 0
        total = 0.0
        for wanted, (omen, cost) in enumerate(self._coming, 0 if self.event_due else 1):
            exposed = turns
            if omen.goals:
                steps = 0
                for activity, goal in omen.goals:
                    steps += max(0, goal - markers[self.index[activity]])
                if not steps:
                    continue
                exposed = min(turns, _turns_for(steps, _PACE_TO_A_GOAL))
                total += _GOAL_STEP * steps
            elif omen.token in tokens and omen.token not in self.mover.tokens:
                cost -= lacking_token(self.s, self.mover.seat)
            total += cost * chance_of_events(self._sundials, self._activities, wanted, exposed)
        return total

    def _road(self, position: int) -> float:
        """The cards and rolls that the rest of the main track will take from someone."""
        steps, dice, shields = _ROADS[self.s.table.place][position]
        die = self._usual_roll * (1.0 if self.s.table.ring_used else _DIE_THE_RING_MAY_SKIP)
        shield = 0.0 if self.s.in_mordor else SHIELD
        return _MAIN_STEP * steps + die * dice - shield * shields

    def _tokens_held(self, tokens: tuple[Token, ...]) -> float:
        if tokens not in self._token_worths:
            lack = _missing(self.mover, tokens) * self._step
            self._token_worths[tokens] = -lack - self._burden(tokens.count("ring"))
        return self._token_worths[tokens]

    def _burden(self, rings: int) -> float:
        """What the next board will cost whoever now stands to bear the Ring there."""
        s, mover = self.s, self.mover
        seats, first = len(s.table.hobbits), s.bearer.seat + 1
        heir = max(
            s.living, key=lambda h: (rings if h is mover else h.tokens.count("ring"), -((h.seat - first) % seats))
        )
        hardy = HOBBITS[heir.character].most_harm_from_a_roll == 1
        steps = _BURDEN_IN_MORDOR if s.table.place == JOURNEY[-2] else _BURDEN
        return dangers.strain(s, s.margin(heir), 1) * steps * (_SAMS_BURDEN if hardy else 1)

    def _tokens_to_come(self, markers: Markers, tokens: tuple[Token, ...], turns: float) -> float:
        supply = _tokens_beyond(self.s.table.place, markers)
        wanting = _missing(self.mover, tokens) > 0
        useful = 0
        for n, token in enumerate(TOKENS):
            useful += min(supply[n], self._others_lack[n] + (wanting and token not in tokens))
        return _TOKEN_TO_COME * useful * (1 - exp(-_TOKENS_A_TURN * turns / useful)) if useful else 0


@cache
def _tokens_beyond(place: str, markers: Markers) -> tuple[int, ...]:
    """How many of each token lie ahead, on all the tracks."""
    tracks = PLACES[place].tracks
    rewards = [space.reward for track, start in zip(tracks, markers, strict=True) for space in track.spaces[start:]]
    return tuple([rewards.count(token) for token in TOKENS])


def _turns_for(steps: float, pace: float) -> float:
    """Even a last step waits for a turn's tiles."""
    return 1 + (steps - 1) / pace if steps else 0


def _missing(hobbit: KniziaHobbit, tokens: tuple[Token, ...]) -> int:
    return max(0, HOBBITS[hobbit.character].tokens_needed - len(set(tokens)))
