"""How long a game has left to run."""

from typing import Final

from westmarch.games.meccg.rules.scoring import GAME_LENGTHS
from westmarch.games.meccg.view_types import MeccgPlayer, MeccgTable

_CARDS_A_TURN: Final = 6.0
"""What each player draws in a turn, his own or not."""
_POINTS_A_TURN: Final = 1.5
_CHANCE_OF_A_CALL: Final = 0.6


def turns_left(table: MeccgTable) -> float:
    """Those of both players, after the one under way."""
    if table.phase == "council":
        return 0.0
    if table.caller is not None:
        return float(table.caller == table.active)
    enough, decks = GAME_LENGTHS[table.length]
    to_the_end = max([_turns_to_exhaust(player, decks) for player in table.players])
    leader = max(table.players, key=lambda player: player.score.at_council)
    to_a_call = 2 + max(_turns_to_exhaust(leader, decks - 1), (enough - leader.score.total) / _POINTS_A_TURN)
    return to_the_end - _CHANCE_OF_A_CALL * max(0.0, to_the_end - to_a_call)


def _turns_to_exhaust(player: MeccgPlayer, times: int) -> float:
    if player.exhaustions >= times:
        return 0.0
    deck = player.counts["deck"]
    return (deck + (times - player.exhaustions - 1) * (deck + player.counts["discard"])) / _CARDS_A_TURN
