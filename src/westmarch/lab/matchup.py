"""One set-up of a game, played by bots from one seed after another."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from time import process_time
from typing import Any, Final

from msgspec import Struct

from westmarch import games
from westmarch.bots import Bot, BotName, Vantage, new_bot
from westmarch.bots.limits import DECISION_CAP, Stalled
from westmarch.games.protocol import GameDefinition
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game
from westmarch.kernel.records import Decision, Option
from westmarch.lab.own_bots import OwnBot, UnloadableBot
from westmarch.lab.tally import Failure, Tally
from westmarch.lab.workers import still_working

SEED_STRIDE: Final = 1_000_000_007
"""Between the seeds of a batch, so that batches with neighbouring seeds share no game."""

_PATIENCE: Final = 600
_QUICK_BOTS: Final = ("heuristic", "random")


def patience(iterations: int | None) -> int:
    """Seconds after which a worker is taken to be in a loop between two decisions, where no cap can see it."""
    return _PATIENCE + (iterations or 0)


def check_iterations(bots: Iterable[BotName | OwnBot], iterations: int | None) -> None:
    if iterations is not None and all(isinstance(bot, OwnBot) or bot in _QUICK_BOTS for bot in bots):
        raise WestmarchError("lab-idle-iterations")


class Matchup(Struct, frozen=True):
    """Plain data, so that it can be sent to a worker."""

    game: str
    options: Mapping[str, object]
    bots: tuple[BotName | OwnBot, ...]
    """One for each seat."""
    iterations: int | None = None
    """The search bots' budget, in place of their level's."""

    @classmethod
    def checked(
        cls, game: str, options: Mapping[str, object], bots: Sequence[BotName | OwnBot], iterations: int | None = None
    ) -> "Matchup":
        """Refuse bad options now, rather than in every game. A single bot takes all the seats."""
        seats = games.definition(game).new_game(0, options).seats
        if len(bots) not in (1, seats):
            raise WestmarchError("lab-bot-count", {"bots": len(bots), "seats": seats})
        check_iterations(bots, iterations)
        return cls(game, options, tuple(bots) * (seats // len(bots)), iterations)

    @property
    def is_quick(self) -> bool:
        """Whether a game is sure to take a moment. With other bots, it may take minutes."""
        return all(bot in _QUICK_BOTS for bot in self.bots)

    def play(self, seeds: Iterable[int]) -> Tally:
        definition = games.definition(self.game)
        tally = Tally([0] * len(self.bots))
        started = process_time()
        for seed in seeds:
            tally.games += 1
            try:
                self._play_one(definition, seed, tally)
            except UnloadableBot:
                raise
            except Exception as error:
                tally.failures.append(Failure(seed, f"{type(error).__name__}: {error}"))
        tally.cpu_seconds = process_time() - started
        return tally

    def moves(self, game: Game[Any], seed: int) -> Iterator[tuple[Decision, Option]]:
        """Plays a new game to its end, and yields each choice once it is made; or raises Stalled."""
        definition = games.definition(self.game)
        bots = [self._new_bot(bot, definition, f"{seed}/{seat}") for seat, bot in enumerate(self.bots)]
        vantages = [Vantage(game, seat) for seat in range(game.seats)]
        turn, turn_cap, is_quick = definition.turn, definition.turn_cap, self.is_quick
        for _ in range(DECISION_CAP):
            decision = game.decision
            if decision is None:
                return
            if turn(game) >= turn_cap:
                raise Stalled(f"turn {turn_cap} reached")
            option = bots[decision.seat].choose(decision, vantages[decision.seat])
            game.choose(option)
            if not is_quick:
                still_working()
            yield decision, option
        if game.result is None:
            raise Stalled(f"{DECISION_CAP} decisions made")

    def _new_bot(self, bot: BotName | OwnBot, definition: GameDefinition[Any], seed: str) -> Bot:
        return bot.new(seed) if isinstance(bot, OwnBot) else new_bot(bot, definition, seed, self.iterations)

    def _play_one(self, definition: GameDefinition[Any], seed: int, tally: Tally) -> None:
        game = definition.new_game(seed, self.options)
        for decision, _ in self.moves(game, seed):
            tally.decisions += len(decision.options) > 1
        for seat in game.result.winners if game.result else ():
            tally.wins[seat] += 1
