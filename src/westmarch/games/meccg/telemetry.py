"""Middle-earth CCG, as the deck lab watches it."""

from typing import Final

from westmarch.games.meccg import catalogue
from westmarch.games.meccg.cards import is_playable
from westmarch.games.meccg.decks.challenge import published
from westmarch.games.meccg.decks.sections import SIDEBOARD, SITES
from westmarch.games.meccg.rules import scoring
from westmarch.games.meccg.rules.companies import characters_of
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.rules.sites import suits
from westmarch.games.meccg.state import State
from westmarch.games.protocol import Deck, DeckCard, Telemetry
from westmarch.kernel.game import Game

_PLAYS: Final = frozenset(
    {"meccg-plays", "meccg-plays-on", "meccg-plays-with", "meccg-plays-against", "meccg-recruits"}
)


class MiddleEarthTelemetry:
    early_turns = 2  # one for each player
    stuck_turns = 6

    def hand(self, game: Game[State], seat: int) -> tuple[int, ...]:
        return game.run.state.players[seat].hand

    def played(self, game: Game[State], seat: int) -> set[str]:
        plays = [line.args for line in game.run.state.log if line.id in _PLAYS]
        return {str(play["card"]) for play in plays if play["seat"] == seat}

    def defeat(self, game: Game[State], seat: int) -> str:
        s = game.run.state
        if game.result is not None and game.result.reason.id == "meccg-result-ring":
            return "lab-meccg-lost-ring"
        if not characters_of(s, seat):
            return "lab-meccg-lost-characters"
        return "lab-meccg-lost-wizard" if scoring.penalty(s, seat) else "lab-meccg-lost-points"

    def forfeits(self, deck: Deck) -> list[DeckCard]:
        """A Challenge Deck may have a fourth Wizard, in its sideboard, only as printed."""
        spares = [entry for entry in deck.cards if entry.section == SIDEBOARD] if published(deck) else []
        return [entry for entry in spares if catalogue.all_cards()[entry.id].avatar]

    def can_pay_for(self, deck: Deck, code: str) -> bool:
        """An item, an ally or a faction needs a site in the location deck at which it can be played."""
        if not is_playable(code):
            return False
        card = FACES[code]
        if not card.is_item and card.kind not in ("ally", "faction"):
            return True
        sites = [FACES[entry.id] for entry in deck.cards if entry.section == SITES and is_playable(entry.id)]
        return any(suits(card, site, site.site.type, hoard=site.site.hoard) for site in sites)


TELEMETRY: Final[Telemetry[State]] = MiddleEarthTelemetry()
