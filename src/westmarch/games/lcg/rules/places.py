"""Moving a card from one place to another, with no rule attached."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.faces import FACES
from westmarch.games.lcg.rules.force import activate, deactivate, release
from westmarch.games.lcg.state import ENCOUNTER, IN_PLAY, Piece, Piles, State
from westmarch.games.lcg.terms import Pile, Zone
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.scripts import step
from westmarch.kernel.secrets import show, show_all, shuffle


def piles_of(s: State, owner: int) -> Piles:
    return s.encounter if owner == ENCOUNTER else s.players[owner]


def piece_or_card(s: State, card: int) -> Piece:
    """The card's piece, or a stand-in with its printed face if it lies in a pile."""
    return s.pieces.get(card) or stand_in(s, card)


def stand_in(s: State, card: int) -> Piece:
    code = s.codes[card]
    return Piece(card, code, FACES[code].type, "off-table", 0, s.pools[card])


def every_piece(s: State) -> list[Piece]:
    """Those at other staging areas too."""
    return [*s.pieces.values(), *[piece for party in s.apart for piece in party.pieces]]


def in_play(s: State, card: int) -> bool:
    piece = s.pieces.get(card)
    return piece is not None and piece.zone in IN_PLAY


@step("zone")
def zone_of(s: State, card: int) -> Zone:
    piece = s.pieces.get(card)
    return "off-table" if piece is None else piece.zone


def place(s: State, card: int, zone: Zone, controller: int = NOBODY, area: int = NOBODY) -> Piece:
    """Put a card on the table, face up, or move it there with its tokens and attachments."""
    piece = s.pieces.get(card)
    if piece is None:
        show_all(s, card)
        piece = lay(s, card, s.codes[card])
    deactivate(s, piece)
    _detach(s, piece)
    piece.zone = zone
    piece.controller = controller
    piece.area = area
    activate(s, piece)
    return piece


def lay(s: State, card: int, code: str) -> Piece:
    """Take a card from its pile to the table, unseen, to count as the card of that code."""
    _take_from_pile(s, card)
    s.last_serial += 1
    piece = s.pieces[card] = Piece(card, code, FACES[code].type, "resolving", s.last_serial)
    activate(s, piece)
    return piece


def fasten(s: State, card: int, host: int, controller: int) -> Piece:
    piece = place(s, card, "attached", controller)
    piece.host = host
    s.pieces[host].attachments += (card,)
    return piece


def retype(s: State, piece: Piece, card_type: str) -> None:
    deactivate(s, piece)
    piece.type = card_type
    activate(s, piece)


def _detach(s: State, piece: Piece) -> None:
    if piece.host != NOTHING:
        host = s.pieces[piece.host]
        host.attachments = without(host.attachments, piece.id)
        piece.host = NOTHING


def put(s: State, card: int, pile: Pile) -> None:
    """Put a card in a pile, from anywhere. It must have no attachments left."""
    lift(s, card)
    owner = s.pools[card]
    piles = piles_of(s, owner)
    if pile == "hand":
        piles.hand += (card,)
        show(s, card, owner)
    elif pile == "deck-top":
        piles.deck = (card, *piles.deck)
    elif pile == "deck-bottom" or pile == "shuffled-in":
        piles.deck += (card,)
        if pile == "shuffled-in":
            shuffle(s, piles.deck)
    else:
        show_all(s, card)
        if pile == "discard":
            piles.discard += (card,)
        elif pile == "victory":
            s.victory += (card,)
        else:
            s.removed += (card,)


def lift(s: State, card: int) -> None:
    """Take a card from wherever it is. The caller gives it a new place."""
    piece = s.pieces.get(card)
    if piece is None:
        _take_from_pile(s, card)
        return
    discard_shadows(s, piece)
    deactivate(s, piece)
    release(s, card)
    _detach(s, piece)
    del s.pieces[card]
    s.departed = {**s.departed, card: piece}
    if s.attacks:
        s.attacks = tuple(
            [replace(a, characters=without(a.characters, card)) if card in a.characters else a for a in s.attacks]
        )


def discard_shadows(s: State, piece: Piece) -> None:
    for card in piece.shadows:
        show_all(s, card)
    s.encounter.discard += piece.shadows
    piece.shadows = ()
    piece.shadows_turned = 0


def _take_from_pile(s: State, card: int) -> None:
    piles = piles_of(s, s.pools[card])
    if card in piles.hand:
        piles.hand = without(piles.hand, card)
    elif card in piles.deck:
        piles.deck = without(piles.deck, card)
    elif card in piles.discard:
        piles.discard = without(piles.discard, card)
    elif card in s.box:
        s.box = without(s.box, card)
    elif card in s.quest_deck:
        s.quest_deck = without(s.quest_deck, card)
    elif card in s.victory:
        s.victory = without(s.victory, card)
    elif card in s.removed:
        s.removed = without(s.removed, card)
    else:
        enemy = next(piece for piece in s.pieces.values() if card in piece.shadows)
        if enemy.shadows.index(card) < enemy.shadows_turned:
            enemy.shadows_turned -= 1
        enemy.shadows = without(enemy.shadows, card)
