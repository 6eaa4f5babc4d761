"""The board game, as the registry hands it out."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec import Struct

from westmarch.games.knizia import bot, corrections, integrity, pacing, spectators
from westmarch.games.knizia.components import CARDS, PLACES
from westmarch.games.knizia.glossary import glossary
from westmarch.games.knizia.opening import opening_state
from westmarch.games.knizia.rules.hooks import GANDALF_CARDS
from westmarch.games.knizia.rules.journey import set_up
from westmarch.games.knizia.state import Cost, Harm, State
from westmarch.games.knizia.view import table_for
from westmarch.games.knizia.view_types import KniziaFace, KniziaTable
from westmarch.games.protocol import Corrections, GameDefinition, Glossary, Listed, Pacing, Particulars, Topic
from westmarch.kernel.game import Game, start
from westmarch.kernel.records import Decision, Option, Record
from westmarch.locale import LANGUAGES, Text, translate


class BoardGame:
    id = "knizia"
    state_type = State
    record_types: tuple[type[Record], ...] = (Cost, Harm)
    wire_types: tuple[type[Struct], ...] = (KniziaTable, KniziaFace)
    turn_cap = 100  # a board has 12 activity tiles, so the journey at most 52 turns, and a few that the Phial adds
    decks = None
    competitive = False

    @property
    def corrections(self) -> Corrections[State]:
        return corrections

    @property
    def pacing(self) -> Pacing[State]:
        return pacing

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

    def public_table(self, state: State) -> KniziaTable:
        return spectators.public_table(state)

    def particulars(self, game: Game[State]) -> Particulars:
        args = {"players": game.seats, "sauron": game.run.state.sauron_start}
        return Particulars(Text(*[translate(lang, "knizia-particulars", args) for lang in LANGUAGES]), ())

    def octgn_ids(self) -> Mapping[str, str]:
        return {}

    def listing(self, topic: Topic) -> Sequence[Listed]:
        if topic == "cards":
            names = {key: card.name for kind in (CARDS, GANDALF_CARDS) for key, card in kind.items()}
        else:
            names = {key: place.name for key, place in PLACES.items() if place.tracks and topic == "scenarios"}
        return [Listed(key, name.en, name.fr, playable=True) for key, name in names.items()]

    def printed_facts(self, code: str) -> Mapping[str, str | Text]:
        return {}  # every card is playable

    def glossary(self) -> Glossary:
        return glossary()

    def routine_choice(self, game: Game[State]) -> Option | None:
        return None if game.decision is None else pacing.routine_choice(game.run.state, game.decision)

    def heuristic(self, table: Any, decision: Decision) -> Option:
        return bot.choose(table, decision)


DEFINITION: Final[GameDefinition[State]] = BoardGame()
