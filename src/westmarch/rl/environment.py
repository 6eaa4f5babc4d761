"""A game behind PettingZoo's agent-environment cycle."""

from collections.abc import Mapping
from numbers import Integral
from random import Random
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from westmarch import games
from westmarch.bots.limits import DECISION_CAP
from westmarch.kernel.errors import IllegalChoice, WestmarchError
from westmarch.kernel.game import Game, checked_seed
from westmarch.kernel.records import NOBODY, Result
from westmarch.rl.arrays import Encoder
from westmarch.rl.description import Describer, Description
from westmarch.rl.rendering import render

_RENDER_MODES: Final = ("ansi", "human")
_LARGEST_PAGE: Final = 1024


class GameEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """An action is an index among the options on the decision's current page; the last action turns the page."""

    def __init__(
        self, game: str, options: Mapping[str, object], render_mode: str | None, options_per_page: int | None
    ) -> None:
        super().__init__()
        self._definition, self._options = games.definition(game), options
        seats = self._definition.new_game(0, options).seats
        page_size = games.observer(game).layout.options_per_page if options_per_page is None else options_per_page
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise _bad_option("render_mode", render_mode, ", ".join(_RENDER_MODES))
        if not isinstance(page_size, int) or not 1 <= page_size <= _LARGEST_PAGE:
            raise _bad_option("options_per_page", page_size, f"1…{_LARGEST_PAGE}")
        self.metadata = {"name": f"westmarch_{game}_v0", "render_modes": [*_RENDER_MODES], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self.agents, self.agent_selection = self.possible_agents[:], self.possible_agents[0]
        self._terms = self._definition.glossary().terms
        self._describer = Describer(game, seats, page_size)
        self._encoder = Encoder(self._describer, seats, self._terms)
        self.feature_names = self._describer.names
        """Of the columns of `table`, `seats`, `things` and `options`."""
        self.words = self._encoder.words
        """What the numbers in `prompt_words`, `thing_words` and `option_words` stand for."""
        self.next_page = page_size
        """The action that shows more options."""
        self.action_spaces = {agent: spaces.Discrete(page_size + 1) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._encoder.space(), action_mask=spaces.Box(0, 1, (page_size + 1,), np.int8)
            )
            for agent in self.possible_agents
        }
        self._seeds = Random()
        self._game: Game[Any] | None = None
        self._page = self._steps = 0
        self._is_cut_short = False

    @property
    def game(self) -> Game[Any]:
        """The real game, hidden cards included: for the trainer, not for a policy."""
        if self._game is None:
            raise WestmarchError("rl-not-started")
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self.possible_agents[self._seat(agent)]]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[self.possible_agents[self._seat(agent)]]

    def reset(self, seed: int | None = None, options: Mapping[str, object] | None = None) -> None:
        """A seed gives `new_game`'s game of that seed, and settles those of the resets that follow without one.

        `options={"game": game}` goes on from a copy of a game that has these rules and seats.
        """
        if seed is not None:
            seed = checked_seed(int(seed) if isinstance(seed, Integral) else seed)
            self._seeds.seed(str(seed))
        if (given := (options or {}).get("game")) is None:
            self._game = self._definition.new_game(self._seeds.getrandbits(64) if seed is None else seed, self._options)
        elif isinstance(given, Game) and (given.rules.id, given.seats) == (self._definition.id, self.max_num_agents):
            self._game = given.clone()
        else:
            raise WestmarchError("rl-other-game", {"game": self._definition.id, "seats": self.max_num_agents})
        self._page = self._steps = 0
        self._is_cut_short = False
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._move_on()

    def step(self, action: object) -> None:
        """An action that the mask forbids raises IllegalChoice, and changes nothing."""
        game = self.game
        if not self.agents:
            raise IllegalChoice("error-game-over")
        if game.decision is None or self._is_cut_short:
            self._was_dead_step(action)
            return
        index = np.asarray(action)
        mask = self._mask(game.decision.seat)
        if index.shape or index.dtype.kind not in "iu" or not 0 <= index < len(mask) or not mask[index]:
            raise IllegalChoice("rl-illegal-action", {"action": repr(action)})
        if index == self.next_page:
            self._page = (self._page + 1) % self._describer.pages(game.decision)
        else:
            game.choose(self._describer.on_page(game.decision, self._page)[int(index)])
            self._page = 0
        self._steps += 1
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat(agent)
        return {"observation": self._encoder.encode(self._describe(seat)), "action_mask": self._mask(seat)}

    def render(self) -> str | None:
        """What the agent whose turn it is observes."""
        if self.render_mode is None:
            return None
        text = render(self._describe(self._seat(self.agent_selection)), self.agent_selection, self._terms)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _move_on(self) -> None:
        game = self.game
        if game.result is not None:
            self._reward(game.result)
        elif self._definition.turn(game) >= self._definition.turn_cap or self._steps >= DECISION_CAP:
            self._is_cut_short = True
            self.truncations = dict.fromkeys(self.agents, True)
        elif game.decision is not None:
            self.agent_selection = self.possible_agents[game.decision.seat]

    def _reward(self, result: Result) -> None:
        is_tie = self._definition.competitive and not result.winners
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 0.0 if is_tie else 1.0 if seat in result.winners else -1.0
            self.terminations[agent] = True
            self.infos[agent] = {"score": None if result.scores is None else result.scores[seat]}
        self._accumulate_rewards()

    def _describe(self, seat: int) -> Description:
        decision = self.game.decision
        deciding = NOBODY if decision is None else decision.seat
        own = decision if deciding == seat else None
        return self._describer.describe(self.game.table(seat), seat, deciding, own, self._page)

    def _mask(self, seat: int) -> "np.typing.NDArray[np.int8]":
        mask, decision = np.zeros(self.next_page + 1, np.int8), self.game.decision
        if decision is not None and decision.seat == seat and not self._is_cut_short:
            mask[: len(self._describer.on_page(decision, self._page))] = 1
            mask[self.next_page] = self._describer.pages(decision) > 1
        return mask

    def _seat(self, agent: str) -> int:
        if agent not in self.possible_agents:
            raise WestmarchError("rl-unknown-agent", {"agent": str(agent), "known": ", ".join(self.possible_agents)})
        return self.possible_agents.index(agent)


def _bad_option(name: str, value: object, expected: str) -> WestmarchError:
    return WestmarchError("error-bad-option", {"option": name, "value": str(value), "expected": expected})
