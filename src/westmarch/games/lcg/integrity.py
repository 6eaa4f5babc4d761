"""What must hold of any state, checked on one that comes from a save."""

from collections import Counter

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.opening import MOST_PLAYERS
from westmarch.games.lcg.rules.faces import ABILITIES, MODIFIERS
from westmarch.games.lcg.state import ENCOUNTER, State
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.rules import require


def check(s: State) -> None:
    """Raise ValueError, naming the first fault."""
    seats, cards = range(s.seats), range(len(s.codes))
    pieces = [*s.pieces.values(), *s.departed.values()]
    require(1 <= s.seats <= MOST_PLAYERS and len(s.players) == s.seats and s.first_player in seats, "its seats")
    require(all(name in catalogue.scenarios() for name in (s.scenario, *s.scenarios_ahead)), "its scenario")
    require(all(is_playable(code) for code in (*s.codes, *s.causes, *[p.code for p in pieces])), "its cards")
    require(all(pool == ENCOUNTER or pool in seats for pool in s.pools), "who owns its cards")
    require(Counter(whereabouts(s)) == Counter(cards), "where its cards lie")
    require(all(card == piece.id for card, piece in s.pieces.items()), "the cards on its table")
    require(
        all(seat == NOBODY or seat in seats for p in pieces for seat in (p.controller, p.area)), "who controls them"
    )
    require(all(0 <= piece.shadows_turned <= len(piece.shadows) for piece in pieces), "its shadow cards")
    hung = sorted((piece.id, card) for piece in s.pieces.values() for card in piece.attachments)
    require(hung == sorted((p.host, p.id) for p in s.pieces.values() if p.host != NOTHING), "its attachments")
    require(s.quest == NOTHING or s.quest in s.pieces, "its quest")
    for attack in s.attacks:
        require(attack.seat in seats and all(card in s.pieces for card in attack.characters), "its attacks")
    for effect in s.lasting:
        known = effect.use.ability in ABILITIES or effect.use.ability in MODIFIERS
        require(known and effect.use.card in cards, "its lasting effects")


def whereabouts(s: State) -> list[int]:
    """Every card, once for each place that it is in."""
    piles = [pile for holder in (s.encounter, *s.players) for pile in (holder.deck, holder.hand, holder.discard)]
    piles += [s.quest_deck, s.victory, s.removed, s.box, tuple(s.pieces), *[p.shadows for p in s.pieces.values()]]
    return [card for pile in piles for card in pile]
