"""The Card Game, as the deck lab watches it."""

from typing import Final

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.decks.sections import HEROES
from westmarch.games.lcg.state import State
from westmarch.games.protocol import Deck, DeckCard, Telemetry
from westmarch.kernel.game import Game


class CardGameTelemetry:
    early_turns = 2
    stuck_turns = 3

    def hand(self, game: Game[State], seat: int) -> tuple[int, ...]:
        s = game.run.state
        return () if s.phase == "setup" else s.players[seat].hand

    def played(self, game: Game[State], seat: int) -> set[str]:
        plays = [line.args for line in game.run.state.log if line.id in ("lcg-plays", "lcg-enters")]
        return {str(play["card"]) for play in plays if play["seat"] == seat}

    def defeat(self, game: Game[State], seat: int) -> str:
        """The players lose together: by the scenario's own rule, or else by what eliminated the last of them."""
        if game.result is not None and game.result.reason.id != "lcg-defeat":
            return game.result.reason.id
        last = next(line for line in reversed(game.run.state.log) if line.id == "lcg-eliminated")
        return "lab-lcg-lost-threat" if last.args["why"] == "threat" else "lab-lcg-lost-heroes"

    def forfeits(self, deck: Deck) -> list[DeckCard]:
        return []

    def can_pay_for(self, deck: Deck, code: str) -> bool:
        """It needs a hero of its sphere, and cannot enter play beside a unique hero of its title."""
        cards = catalogue.all_cards()
        card, heroes = cards[code], [cards[entry.id] for entry in deck.cards if entry.section == HEROES]
        if card.unique and any(hero.name == card.name for hero in heroes):
            return False
        return card.sphere == "Neutral" or any(hero.sphere == card.sphere for hero in heroes)


TELEMETRY: Final[Telemetry[State]] = CardGameTelemetry()
