"""The Card Game, as the registry hands it out. What a game can start without is imported when first needed."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, NoReturn

from msgspec import Struct

from westmarch.games.lcg import catalogue, decks, integrity
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.decks.collection import collection
from westmarch.games.lcg.decks.ready_made import ready_made
from westmarch.games.lcg.opening import opening_state, scenario_is_playable
from westmarch.games.lcg.printed import printed_facts
from westmarch.games.lcg.rules import force
from westmarch.games.lcg.rules.setup import set_up
from westmarch.games.lcg.state import Attack, Bill, Event, State, Trial, Use
from westmarch.games.lcg.view_types import CardFace, LcgTable
from westmarch.games.protocol import (
    Corrections,
    Deck,
    DeckReport,
    GameDefinition,
    Glossary,
    Listed,
    Pacing,
    Particulars,
    Topic,
)
from westmarch.kernel.errors import WestmarchError
from westmarch.kernel.game import Game, start
from westmarch.kernel.records import Decision, Option, Record
from westmarch.locale import LANGUAGES, Text, translate


class PlayerDecks:
    find = staticmethod(decks.find_deck)
    read = staticmethod(decks.read_deck)
    review = staticmethod(decks.review_deck)
    export = staticmethod(decks.export_deck)
    collection = staticmethod(collection)

    @property
    def ready_made(self) -> Mapping[str, Deck]:
        return ready_made()

    def check(self, deck: Deck) -> DeckReport:
        return decks.check_deck(deck)

    def under(self, rules: str) -> NoReturn:
        raise WestmarchError("decklist-one-rule-set")


class CardGame:
    id = "lcg"
    state_type = State
    record_types: tuple[type[Record], ...] = (Attack, Bill, Event, Trial, Use)
    wire_types: tuple[type[Struct], ...] = (LcgTable, CardFace)
    turn_cap = 200
    decks = PlayerDecks()
    competitive = False

    @property
    def corrections(self) -> Corrections[State]:
        from westmarch.games.lcg import corrections

        return corrections

    @property
    def pacing(self) -> Pacing[State]:
        from westmarch.games.lcg import pacing

        return pacing

    def new_game(self, seed: int, options: Mapping[str, object]) -> Game[State]:
        return start(self, opening_state(seed, options), set_up)

    def table(self, state: State, seat: int, decision: Decision | None) -> LcgTable:
        from westmarch.games.lcg.view import table_for

        return table_for(state, seat, decision)

    def prepare_to_save(self, state: State) -> None:
        state.in_force = {}

    def restore(self, state: State) -> None:
        integrity.check(state)
        force.rebuild(state)

    def mend_resampled(self, state: State, seat: int) -> None:
        """The rules tell nothing about a face-down card."""

    def turn(self, game: Game[State]) -> int:
        return game.run.state.round

    def title(self, game: Game[State]) -> Text:
        return catalogue.scenarios()[game.run.state.scenario].title

    def public_table(self, state: State) -> LcgTable:
        from westmarch.games.lcg import spectators

        return spectators.public_table(state)

    def particulars(self, game: Game[State]) -> Particulars:
        s = game.run.state
        title = catalogue.scenarios()[s.scenario].title
        scenario = Text(*[translate(lang, "lcg-particulars", {"title": title, "mode": s.mode}) for lang in LANGUAGES])
        return Particulars(scenario, tuple(player.deck_name for player in s.players))

    def octgn_ids(self) -> Mapping[str, str]:
        return {key: card.code for card in catalogue.all_cards().values() for key in card.octgn_ids}

    def listing(self, topic: Topic) -> Sequence[Listed]:
        if topic == "cards":
            return [
                Listed(c.code, c.name, c.name_fr, is_playable(c.same_as or c.code))
                for c in catalogue.all_cards().values()
            ]
        if topic == "scenarios":
            return [Listed(s.id, s.name, s.name_fr, scenario_is_playable(s.id)) for s in catalogue.scenarios().values()]
        return [Listed(key, d.name.en, d.name.fr, decks.check_deck(d).playable) for key, d in ready_made().items()]

    def printed_facts(self, code: str) -> Mapping[str, str | Text]:
        return printed_facts(code)

    def glossary(self) -> Glossary:
        from westmarch.games.lcg.glossary import glossary

        return glossary()

    def routine_choice(self, game: Game[State]) -> Option | None:
        from westmarch.games.lcg import pacing

        return None if game.decision is None else pacing.routine_choice(game.run.state, game.decision)

    def heuristic(self, table: Any, decision: Decision) -> Option:
        from westmarch.games.lcg import bot

        return bot.choose(table, decision)


DEFINITION: Final[GameDefinition[State]] = CardGame()
