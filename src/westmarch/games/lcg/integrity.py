"""What must hold of any state, checked on one that comes from a save."""

from collections import Counter

from westmarch.games.lcg import catalogue
from westmarch.games.lcg.cards import is_playable
from westmarch.games.lcg.rules.faces import ABILITIES, MODIFIERS
from westmarch.games.lcg.rules.places import every_piece
from westmarch.games.lcg.state import ENCOUNTER, MOST_PLAYERS, State
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.rules import require


def check(s: State) -> None:
    """Raise ValueError, naming the first fault."""
    seats, cards = range(s.seats), range(len(s.codes))
    pieces = [*every_piece(s), *s.departed.values()]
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
    hung = sorted((piece.id, card) for piece in every_piece(s) for card in piece.attachments)
    require(hung == sorted((p.host, p.id) for p in every_piece(s) if p.host != NOTHING), "its attachments")
    require(s.quest == NOTHING or s.quest in s.pieces, "its quest")
    for attack in s.attacks:
        require(attack.seat in seats and all(card in s.pieces for card in attack.characters), "its attacks")
    away = [seat for seat in seats if s.players[seat].away]
    require(sorted(seat for party in s.apart for seat in party.seats) == away, "its staging areas")
    require(all(any(p.id == party.quest for p in party.pieces) for party in s.apart), "its staging areas")
    require(s.token in seats if s.apart else s.token in (NOBODY, *seats), "its staging areas")
    require(all(t.code in s.codes and set(t.seats) <= set(seats) for t in s.trials), "its escape tests")
    for effect in (*s.lasting, *[effect for party in s.apart for effect in party.lasting]):
        known = effect.use.ability in ABILITIES or effect.use.ability in MODIFIERS
        require(known and effect.use.card in cards, "its lasting effects")


def whereabouts(s: State) -> list[int]:
    """Every card, once for each place that it is in."""
    piles = [pile for holder in (s.encounter, *s.players) for pile in (holder.deck, holder.hand, holder.discard)]
    piles += [s.quest_deck, s.victory, s.removed, s.box, *[(p.id, *p.shadows) for p in every_piece(s)]]
    return [card for pile in piles for card in pile]
