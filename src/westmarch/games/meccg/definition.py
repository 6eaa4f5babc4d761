"""Middle-earth CCG, as the registry hands it out."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from msgspec import Struct

from westmarch.games.meccg import bot, catalogue, corrections, decks, integrity, pacing, secrecy, spectators
from westmarch.games.meccg.cards import is_playable
from westmarch.games.meccg.decks.collection import collection
from westmarch.games.meccg.glossary import glossary
from westmarch.games.meccg.opening import DEFAULT_RULES, opening_state, rule_set
from westmarch.games.meccg.printed import printed_facts
from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.setup import set_up
from westmarch.games.meccg.state import Check, Foe, State, Strike, Use
from westmarch.games.meccg.terms import RuleSet
from westmarch.games.meccg.view import table_for
from westmarch.games.meccg.view_types import MeccgFace, MeccgTable
from westmarch.games.protocol import (
    Corrections,
    Deck,
    DeckReport,
    ExportFormat,
    GameDefinition,
    Glossary,
    Listed,
    Pacing,
    Particulars,
    Problem,
    Topic,
)
from westmarch.kernel.game import Game, start
from westmarch.kernel.records import Decision, Option, Record
from westmarch.kernel.run import Run
from westmarch.locale import LANGUAGES, Text, translate


class Decks:
    ready_made = decks.CHALLENGE_DECKS
    find = staticmethod(decks.find_deck)
    collection = staticmethod(collection)
    read = staticmethod(decks.read_deck)

    def __init__(self, rules: RuleSet = DEFAULT_RULES) -> None:
        self._rules = rules

    def under(self, rules: str) -> "Decks":
        return Decks(rule_set(rules))

    def check(self, deck: Deck) -> DeckReport:
        return decks.check_deck(deck, is_playable, rules=self._rules)

    def review(self, deck: Deck) -> Sequence[Problem]:
        return decks.review_deck(deck, is_playable, rules=self._rules)

    def export(self, deck: Deck, export_format: ExportFormat) -> bytes:
        from westmarch.games.meccg.decks.export import export

        return export(deck, export_format)


class MiddleEarth:
    id = "meccg"
    state_type = State
    record_types: tuple[type[Record], ...] = (Check, Foe, Strike, Use)
    wire_types: tuple[type[Struct], ...] = (MeccgTable, MeccgFace)
    turn_cap = 1000  # a player with no character left draws one card a turn, and a campaign lasts four decks
    decks = Decks()
    competitive = True

    @property
    def corrections(self) -> Corrections[State]:
        return corrections

    @property
    def pacing(self) -> Pacing[State]:
        return pacing

    def new_game(self, seed: int, options: Mapping[str, object]) -> Game[State]:
        return start(self, opening_state(seed, options), set_up)

    def table(self, state: State, seat: int, decision: Decision | None) -> MeccgTable:
        return table_for(state, seat, decision)

    def prepare_to_save(self, state: State) -> None:
        state.in_force = {}

    def restore(self, state: State) -> None:
        integrity.check(state)
        force.rebuild(state)

    def forget_secret_choices(self, run: Run[State], seat: int) -> list[str]:
        return secrecy.forget_choices(run, seat)

    def mend_resampled(self, state: State, seat: int) -> None:
        integrity.make_destinations_legal(state, seat)

    def turn(self, game: Game[State]) -> int:
        return game.run.state.turn

    def title(self, game: Game[State]) -> Text:
        first, second = (player.deck_name for player in game.run.state.players)
        return Text(f"{first.en} v. {second.en}", f"{first.fr} contre {second.fr}")

    def public_table(self, state: State) -> MeccgTable:
        return spectators.public_table(state)

    def particulars(self, game: Game[State]) -> Particulars:
        s = game.run.state
        scenario = Text(*[translate(lang, "meccg-particulars", {"length": s.length}) for lang in LANGUAGES])
        return Particulars(scenario, tuple(player.deck_name for player in s.players))

    def octgn_ids(self) -> Mapping[str, str]:
        return {card.octgn_id: card.id for card in catalogue.all_cards().values()}

    def listing(self, topic: Topic) -> Sequence[Listed]:
        if topic == "cards":
            cards = catalogue.all_cards().values()
            return [Listed(c.id, c.name, c.name_fr, is_playable(c.id)) for c in cards]
        if topic == "scenarios":
            return []
        return [
            Listed(key, d.name.en, d.name.fr, self.decks.check(d).playable) for key, d in decks.CHALLENGE_DECKS.items()
        ]

    def printed_facts(self, code: str) -> Mapping[str, str | Text]:
        return printed_facts(code)

    def glossary(self) -> Glossary:
        return glossary()

    def routine_choice(self, game: Game[State]) -> Option | None:
        return None if game.decision is None else pacing.routine_choice(game.run.state, game.decision)

    def heuristic(self, table: Any, decision: Decision) -> Option:
        return bot.choose(table, decision)


DEFINITION: Final[GameDefinition[State]] = MiddleEarth()
