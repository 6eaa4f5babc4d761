"""The board game, as the registry hands it out."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec import Struct

from westmarch.games.knizia import bot, integrity, pacing
from westmarch.games.knizia.components import CARDS, PLACES
from westmarch.games.knizia.glossary import glossary
from westmarch.games.knizia.opening import opening_state
from westmarch.games.knizia.rules.hooks import GANDALF_CARDS
from westmarch.games.knizia.rules.journey import set_up
from westmarch.games.knizia.state import Cost, Harm, State
from westmarch.games.knizia.view import table_for
from westmarch.games.knizia.view_types import KniziaFace, KniziaTable
from westmarch.games.protocol import GameDefinition, Glossary, Listed, Topic
from westmarch.kernel.game import Game, start
from westmarch.kernel.records import Decision, Option, Record
from westmarch.locale import Text


class BoardGame:
    id = "knizia"
    state_type = State
    record_types: tuple[type[Record], ...] = (Cost, Harm)
    wire_types: tuple[type[Struct], ...] = (KniziaTable, KniziaFace)
    turn_cap = 100  # a board has 12 activity tiles, so the journey at most 52 turns, and a few that the Phial adds
    decks = None

    def new_game(self, seed: int, options: Mapping[str, object]) -> Game[State]:
        return start(self, opening_state(seed, options), set_up)

    def table(self, state: State, seat: int, decision: Decision | None) -> KniziaTable:
        return table_for(state, seat, decision)

    def prepare_to_save(self, state: State) -> None:
        """Nothing in the state is derived."""

    def restore(self, state: State) -> None:
        integrity.check(state)

    def mend_resampled(self, state: State, seat: int) -> None:
        """The rules tell nothing about a face-down card."""

    def turn(self, game: Game[State]) -> int:
        return game.run.state.turn

    def title(self, game: Game[State]) -> Text:
        return PLACES[game.run.state.place].name

    def listing(self, topic: Topic) -> Sequence[Listed]:
        if topic == "cards":
            names = {key: card.name for kind in (CARDS, GANDALF_CARDS) for key, card in kind.items()}
        else:
            names = {key: place.name for key, place in PLACES.items() if place.tracks and topic == "scenarios"}
        return [Listed(key, name.en, name.fr, playable=True) for key, name in names.items()]

    def glossary(self) -> Glossary:
        return glossary()

    def routine_choice(self, game: Game[State]) -> Option | None:
        return None if game.decision is None else pacing.routine_choice(game.run.state, game.decision)

    def heuristic(self, table: Any, decision: Decision) -> Option:
        return bot.choose(table, decision)


DEFINITION: Final[GameDefinition[State]] = BoardGame()
