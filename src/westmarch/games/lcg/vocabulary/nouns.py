"""Where selectors start: the cards in play by type, the pronouns, and the piles."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Final

from westmarch.games.lcg.rules.places import piece_or_card
from westmarch.games.lcg.rules.removal import is_unclaimed_objective
from westmarch.games.lcg.rules.seats import living
from westmarch.games.lcg.rules.timing import as_it_stands
from westmarch.games.lcg.state import ENCOUNTER, IN_PLAY, OUT_OF_PLAY, Piece, State, Use
from westmarch.games.lcg.vocabulary.amounts import ALL, Amount, value_of
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import YOU, Players, players
from westmarch.kernel.records import NOTHING


def _in_play(*types: str) -> Cards:
    def source(s: State, use: Use) -> list[int]:
        return [piece.id for piece in s.pieces.values() if piece.type in types and piece.zone in IN_PLAY]

    def member(s: State, use: Use, card: int) -> Piece | None:
        piece = s.pieces.get(card) or s.departed.get(card)
        return piece if piece is not None and piece.type in types and piece.zone not in OUT_OF_PLAY else None

    return Cards(source, member)


def cards_found(find: Callable[[State, Use], Collection[int]]) -> Cards:
    return Cards(find)


def _pronoun(find: Callable[[State, Use], tuple[int]], *, is_local: bool = False) -> Cards:
    return Cards(find, fixed=True, is_local=is_local)


def _bearer(s: State, use: Use) -> tuple[int]:
    piece = s.pieces.get(use.card) or s.departed.get(use.card)
    return (NOTHING if piece is None or is_unclaimed_objective(piece) else piece.host,)


def _in_attack(by_enemy: bool, enemy: bool) -> Cards:
    def find(s: State, use: Use) -> tuple[int, ...]:
        for attack in reversed(s.attacks):
            if attack.by_enemy == by_enemy:
                return tuple([card for card in ((attack.enemy,) if enemy else attack.characters) if card in s.pieces])
        return ()

    return cards_found(find).currently


heroes: Final = _in_play("Hero")
allies: Final = _in_play("Ally")
characters: Final = _in_play("Hero", "Ally")
enemies: Final = _in_play("Enemy")
locations: Final = _in_play("Location")
treacheries: Final = _in_play("Treachery")
objectives: Final = _in_play("Objective")
attachments: Final = _in_play("Attachment") | objectives.where(lambda s, use, piece: piece.zone == "attached")
encounters: Final = _in_play("Enemy", "Location", "Treachery", "Objective")

ACTIVE_LOCATION: Final = replace(locations.active, picking="choice", first_player_picks=True)
"""Of two, the one that the first player names (FAQ 1.34)."""

any_card: Final = Cards(lambda s, use: s.pieces, lambda s, use, card: piece_or_card(s, card))
"""For triggers and modifiers: a card wherever it lies. Listed, it gives those on the table."""

any_encounter_card: Final = any_card.where(lambda s, use, piece: s.pools[piece.id] == ENCOUNTER)

set_aside_cards: Final = cards_found(lambda s, use: [p.id for p in s.pieces.values() if p.zone == "aside"])
prisoners: Final = set_aside_cards.of_type("Hero")

THIS: Final = _pronoun(lambda s, use: (use.card,), is_local=True)
"""This very copy (FAQ 1.31)."""

BEARER: Final = _pronoun(_bearer, is_local=True)
"""The card that this one is attached to. An objective's guard is not its bearer."""

CHOSEN: Final = _pronoun(lambda s, use: (use.chosen,))
"""The card that the ability's `choose` settled on."""

THAT: Final = cards_found(lambda s, use: as_it_stands(s, use.event).cards if use.event else ()).currently
"""The card that the trigger is about."""

THAT_OTHER_CARD: Final = _pronoun(lambda s, use: (use.event.other if use.event else NOTHING,))
"""The second card in the trigger: the enemy that characters fight, or the shadow card that an enemy is dealt."""

THAT_SHADOW_CARD: Final = THAT_OTHER_CARD

THOSE: Final = cards_found(lambda s, use: use.those).currently
"""The cards that `with_those` settled on."""

CAUSES: Final = cards_found(lambda s, use: use.event.by if use.event else ()).currently
"""The card whose ability the trigger comes from, or those that dealt combat damage."""

IT: Final = _pronoun(lambda s, use: (use.it,))
"""The card that `such_that` or `with_most` is trying."""

PINNED: Final = _pronoun(lambda s, use: (use.pinned,))
QUEST: Final = _pronoun(lambda s, use: (s.quest,))
ATTACKING_ENEMY: Final = _in_attack(by_enemy=True, enemy=True)
DEFENDERS: Final = _in_attack(by_enemy=True, enemy=False)
ATTACKED_ENEMY: Final = _in_attack(by_enemy=False, enemy=True)
ATTACKERS: Final = _in_attack(by_enemy=False, enemy=False)


def hand_of(owners: Players) -> Cards:
    def member(s: State, use: Use, card: int) -> Piece | None:
        owner = s.pools[card]
        return piece_or_card(s, card) if owner in owners.seats(s, use) and card in s.players[owner].hand else None

    def source(s: State, use: Use) -> tuple[int, ...]:
        cards: tuple[int, ...] = ()
        for seat in owners.seats(s, use):
            cards += s.players[seat].hand
        return cards

    return Cards(source, member)


def discard_pile_of(owners: Players) -> Cards:
    """Topmost first."""

    def source(s: State, use: Use) -> tuple[int, ...]:
        cards: tuple[int, ...] = ()
        for seat in owners.seats(s, use):
            cards += s.players[seat].discard[::-1]
        return cards

    return Cards(source)


def top_of_deck(count: Amount, of: Players = YOU) -> Cards:
    def find(s: State, use: Use) -> list[int]:
        return [card for seat in of.seats(s, use) for card in s.players[seat].deck[: value_of(count, s, use)]]

    return replace(cards_found(find), hidden=True)


def deck_of(owners: Players) -> Cards:
    return top_of_deck(ALL, owners)


def top_encounter_cards(count: Amount) -> Cards:
    return replace(cards_found(lambda s, use: s.encounter.deck[: value_of(count, s, use)]), hidden=True)


def shadow_cards_of(bearers: Cards, *, face_down: bool = False) -> Cards:
    def find(s: State, use: Use) -> list[int]:
        return [card for p in bearers.pieces(s, use) for card in p.shadows[p.shadows_turned if face_down else 0 :]]

    return cards_found(find)


def controller_of(cards: Cards) -> Players:
    return Players(lambda s, use: tuple([x for x in living(s) if any(p.controller == x for p in cards.pieces(s, use))]))


your_deck: Final = deck_of(YOU)
your_hand: Final = hand_of(YOU)
hands: Final = hand_of(players)
your_discard_pile: Final = discard_pile_of(YOU)
discard_piles: Final = discard_pile_of(players)
encounter_deck: Final = replace(cards_found(lambda s, use: s.encounter.deck), hidden=True)
encounter_discard_pile: Final = cards_found(lambda s, use: s.encounter.discard[::-1])
encounter_deck_and_discard_pile: Final = encounter_deck | encounter_discard_pile
victory_display: Final = cards_found(lambda s, use: s.victory)
top_encounter_card: Final = cards_found(lambda s, use: s.encounter.deck[:1])
