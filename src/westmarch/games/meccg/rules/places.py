"""Moving cards between piles and the table."""

from typing import Final

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import is_usable
from westmarch.games.meccg.rules.companies import company_of, items_of
from westmarch.games.meccg.rules.faces import FACES, face_of, owner_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.state import Company, Piece, Pile, State, Use
from westmarch.games.meccg.terms import FIRST_COMPANY
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOTHING
from westmarch.kernel.secrets import knows, lose_track, show_all, shuffle

GEAR: Final = frozenset({"Weapon", "Armor", "Shield", "Helmet"})
"""A character uses one item of each of these at a time."""

_PILES: Final = ("hand", "discard", "sites", "sideboard", "deck", "pool", "stored")


def lift(s: State, card: int) -> None:
    """Take a card from wherever it is. From play, what lay with it is discarded."""
    if card in s.pieces:
        _leave_play(s, s.pieces[card])
        return
    if card in s.declared:
        s.declared = without(s.declared, card)
        return
    player = s.players[owner_of(s, card)]
    for name in _PILES:
        pile = getattr(player, name)
        if card in pile:
            _hide_the_choice(s, card, pile, name == "discard")
            setattr(player, name, without(pile, card))
            if card in player.enshrined:
                player.enshrined = without(player.enshrined, card)
            return
    for company in s.companies.values():
        if card in company.on_guard:
            company.on_guard = without(company.on_guard, card)


def put_into_play(s: State, card: int, host: int = NOTHING) -> Piece:
    lift(s, card)
    show_all(s, card)
    piece = s.pieces[card] = Piece(card, s.codes[card], owner_of(s, card))
    force.awaken(s, piece)
    attach(s, piece, host)
    force.announce(s, "manifests", card)
    arrives = FACES[piece.code].arrives
    if arrives is not None:
        arrives(s, Use("", card, piece.owner, target=host))
    return piece


def attach(s: State, piece: Piece, host: int) -> None:
    _detach(s, piece)
    s.serial += 1
    piece.host, piece.since = host, s.serial
    if host == NOTHING:
        return
    (s.companies[host] if host >= FIRST_COMPANY else s.pieces[host]).attached += (piece.id,)
    face = FACES[piece.code]
    if face.is_item and face_of(s, host).kind != "site":
        wield(s, piece)
        force.announce(s, "item-gained", host)
    elif face.kind == "ally":
        force.announce(s, "company-changes", s.pieces[host].company)


def wield(s: State, item: Piece) -> None:
    force.set_idle(s, item, not is_usable(s, item))
    for other in () if item.idle else rivals(s, item):
        force.set_idle(s, other, True)


def rivals(s: State, item: Piece) -> list[Piece]:
    """Its bearer's other items that cannot be in use at the same time."""
    kinds = GEAR.intersection(FACES[item.code].facts.keywords)
    others = [s.pieces[card] for card in items_of(s, item.host) if card != item.id] if kinds else []
    return [other for other in others if kinds.intersection(FACES[other.code].facts.keywords) and is_usable(s, other)]


def discard(s: State, card: int) -> None:
    lift(s, card)
    seat = owner_of(s, card)
    player = s.players[seat]
    if force.holds(s, "open-discards", seat):
        show_all(s, card)
    if player.deck or player.discard:
        player.discard += (card,)
    else:
        player.deck = (card,)


def discard_from_play(s: State, card: int, cause: str = "") -> bool:
    """With a line in the log. False if an effect keeps the card in play."""
    if force.holds(s, "no-discard", card):
        log(s, "kept", cause, card=s.codes[card])
        return False
    log(s, "discarded", cause, card=s.codes[card])
    discard(s, card)
    return True


def eliminate(s: State, card: int, cause: str = "") -> None:
    log(s, "eliminated", cause, card=s.codes[card])
    lift(s, card)
    s.players[owner_of(s, card)].removed += (card,)


def return_to_hand(s: State, card: int) -> None:
    lift(s, card)
    s.players[owner_of(s, card)].hand += (card,)
    conceal(s, card)


def send_to_hand(s: State, card: int, cause: str) -> None:
    """With a line in the log, which names it."""
    log(s, "returned", cause, card=s.codes[card])
    return_to_hand(s, card)


def conceal(s: State, card: int) -> None:
    """Among its owner's other hidden cards, the opponent can no longer tell which it is."""
    s.seen[card] = 1 << owner_of(s, card)


def shuffle_in(s: State, seat: int, cards: tuple[int, ...]) -> None:
    player = s.players[seat]
    for card in cards:
        lift(s, card)
        conceal(s, card)
    player.deck += cards
    shuffle(s, player.deck)


def release_site(s: State, site: int) -> None:
    """A site leaves play once no company is at it or bound for it."""
    if any(site in (company.site, company.destination) for company in s.companies.values()):
        return
    player, piece = s.players[owner_of(s, site)], s.pieces.get(site)
    spent = piece is not None and piece.status != "untapped" and not face_of(s, site).is_haven
    spent = spent and not force.holds(s, "no-site-discard", site)
    if piece is not None:
        _leave_play(s, piece)
    if spent:
        player.used_sites += (site,)
    else:
        player.sites += (site,)
        conceal(s, site)


def leave_company(s: State, character: Piece) -> None:
    """Whoever followed him and stays behind is adrift. An empty company lingers until its phase or its fight ends."""
    company = s.companies[character.company]
    company.members = without(company.members, character.id)
    character.company = NOTHING
    for member in company.members:
        if s.pieces[member].leader == character.id:
            cast_adrift(s.pieces[member])
    force.announce(s, "company-changes", company.id)
    if not company.members:
        for card in company.attached:
            discard(s, card)
        is_attacked = s.attack is not None and s.attack.foe.company == company.id
        if s.phase != "movement" and s.company != company.id and not is_attacked:
            disband(s, company)


def cast_adrift(follower: Piece) -> None:
    follower.leader, follower.adrift = NOTHING, True


def disband(s: State, company: Company) -> None:
    recall_guards(s, company)
    del s.companies[company.id]
    release_site(s, company.site)
    if company.destination != NOTHING:
        release_site(s, company.destination)


def recall_guards(s: State, company: Company) -> None:
    for card in company.on_guard:
        return_to_hand(s, card)


def _hide_the_choice(s: State, card: int, pile: Pile, is_discard: bool) -> None:
    """The opponent does not see which card leaves a face-down pile, even one that he saw go in."""
    owner = owner_of(s, card)
    if not is_discard:
        pile = tuple([other for other in pile if not knows(s, 1 - owner, other)])
    elif force.holds(s, "open-discards", owner):
        on_view = [top for top in without(pile, card)[-1:] if knows(s, 1 - owner, top)]
        pile = tuple([other for other in pile if other not in on_view])
    lose_track(s, 1 - owner, pile)


def _detach(s: State, piece: Piece) -> None:
    host = piece.host
    if host == NOTHING:
        return
    if FACES[piece.code].is_item and not piece.idle:
        for spare in rivals(s, piece)[:1]:
            force.set_idle(s, spare, False)
    holder = s.companies[host] if host >= FIRST_COMPANY else s.pieces[host]
    holder.attached = without(holder.attached, piece.id)
    piece.host = NOTHING


def _leave_play(s: State, piece: Piece) -> None:
    if piece.company != NOTHING:
        force.announce(s, "leaves-company", piece.id)
    ally_of = company_of(s, piece.id) if FACES[piece.code].kind == "ally" else None
    while piece.attached:
        discard(s, piece.attached[0])
    _detach(s, piece)
    force.silence(s, piece)
    del s.pieces[piece.id]
    if s.lasting:
        force.dispel(s, lambda effect: effect.use.target == piece.id)
    if piece.company != NOTHING:
        leave_company(s, piece)
    elif ally_of is not None:
        force.announce(s, "company-changes", ally_of.id)
    if piece.partner in s.pieces:
        s.pieces[piece.partner].partner = NOTHING
        discard_from_play(s, piece.partner, piece.code)
