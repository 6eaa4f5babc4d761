"""Changes made by hand."""

from collections.abc import Iterator
from typing import Final

from westmarch.games.correcting import (
    Corrector,
    Departure,
    Thing,
    Way,
    card_name,
    counter,
    deed,
    destination,
    group,
    is_paused_in,
    one_of_each,
)
from westmarch.games.meccg.rules.chain import settle
from westmarch.games.meccg.rules.companies import characters_of, companies_of
from westmarch.games.meccg.rules.faces import Face, Play, face_of, owner_of
from westmarch.games.meccg.rules.grouping import call_off_journey, enlist, relocate
from westmarch.games.meccg.rules.log import name_of
from westmarch.games.meccg.rules.places import attach, conceal, discard, lift, put_into_play, return_to_hand, shuffle_in
from westmarch.games.meccg.rules.stats import hazard_limit
from westmarch.games.meccg.state import Company, State
from westmarch.games.meccg.terms import Status
from westmarch.games.protocol import Correction
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOTHING, Args, Message
from westmarch.kernel.scripts import interjection
from westmarch.kernel.secrets import knows, show, show_all, shuffle

_LULL_QUESTIONS: Final = frozenset(
    f"meccg.{name}"
    for name in ("poll", "gate", "next-company", "route", "draw-more", "discard", "hazard-sideboard", "call", "merge")
)
_LULL_SCRIPTS: Final = frozenset(
    {f"meccg.{name}-phase" for name in ("untap", "organization", "long-event", "movement", "site", "end-of-turn")}
    | {f"meccg.{name}" for name in ("window", "organize", "move-companies", "move", "draw-for-travel", "hazards")}
    | {"meccg.visit-sites", "meccg.visit"}
)
_FACE_UP: Final = ("play", "removed", "kills", "stored")
_PILES: Final = ("hand", "discard", "deck-top", "shuffled-in", "sideboard", "removed")
_HAZARD_LIMITS: Final = range(21)
_STATUSES: Final[dict[str, Status]] = {"untap": "untapped", "tap": "tapped", "wound": "wounded"}


def _things(run: Play, seat: int) -> Iterator[Thing]:
    s = run.state
    if not s.turn:
        return
    yield from [_company(s, seat, company) for company in s.companies.values()]
    for owner in (seat, 1 - seat):
        yield _deck(s, seat, owner)
    for piece in s.pieces.values():
        ways = [*_statuses(s, piece.id), *_moves(s, piece.id, "play")]
        yield Thing(group("play", piece.owner), card_name(piece.code), ways)
    own = s.players[seat]
    yield from _pile(s, "hand", seat, one_of_each(s, own.hand))
    yield from _pile(s, "deck", seat, [card for card in own.deck if knows(s, seat, card)])
    yield from _pile(s, "discard", seat, one_of_each(s, own.discard))
    yield from _pile(s, "sideboard", seat, one_of_each(s, own.sideboard))
    for owner, player in enumerate(s.players):
        for name, cards in (("kills", player.kills), ("stored", player.stored), ("removed", player.removed)):
            yield from _pile(s, name, owner, one_of_each(s, cards))


def _company(s: State, seat: int, company: Company) -> Thing:
    """The one whose phase is under way stays where it is, as the scripts of that phase remember its site."""
    name: Args = {"card": name_of(s, company.id)}
    ways: list[Way] = []
    if company.id == s.company and s.phase == "movement":
        limit = hazard_limit(s, company)
        ways = counter(Correction("hazard-limit", company.id), name, limit, _HAZARD_LIMITS, _HAZARD_LIMITS)
    elif company.id != s.company and company.seat == seat and company.members:
        ways = [
            deed(Correction("relocate", company.id, detail=str(site)), {**name, "site": s.codes[site]})
            for site in _other_sites(s, company)
        ]
    return Thing(group("table"), Message("correction-name-company", name), ways)


def _other_sites(s: State, company: Company) -> list[int]:
    """One copy of each of its player's sites: the one in play, if there is one."""
    player = s.players[company.seat]
    in_use = [site for c in companies_of(s, company.seat) for site in (c.destination, c.site) if site != NOTHING]
    copies = sorted([*player.used_sites, *player.sites, *in_use], key=lambda site: site in s.pieces)
    sites = {s.codes[site]: site for site in copies}
    return [sites[code] for code in sorted(sites) if code != s.codes[company.site]]


def _deck(s: State, seat: int, owner: int) -> Thing:
    size = len(s.players[owner].deck)
    args: Args = {"deck": "player", "other_seat": owner}
    ways = [deed(Correction("draw", seat=owner), args, most=size), deed(Correction("shuffle", seat=owner), args)]
    if owner == seat:
        ways.append(deed(Correction("look", seat=owner), args, most=size))
    return Thing(group("decks"), Message("correction-name-deck", args), ways if size else [])


def _statuses(s: State, card: int) -> list[Way]:
    """Tapping a card could undo a cost that is yet to be paid, so only recovery is harmless."""
    piece, face = s.pieces[card], face_of(s, card)
    verbs = list(_STATUSES) if face.is_character or face.kind == "ally" else ["untap", "tap"]
    return [
        deed(Correction(verb, card), {"card": piece.code}, harmless=verb == "untap" or piece.status == "wounded")
        for verb in verbs
        if _STATUSES[verb] != piece.status
    ]


def _pile(s: State, name: str, owner: int, cards: list[int]) -> Iterator[Thing]:
    for card in cards:
        yield Thing(group(name, owner), card_name(s.codes[card]), _moves(s, card, name))


def _moves(s: State, card: int, origin: str) -> list[Way]:
    """Sites move only with their companies."""
    face, owner = face_of(s, card), owner_of(s, card)
    if face.facts.site is not None:
        return []
    leaving = Departure(card, face.code, origin, face_up=origin in _FACE_UP)
    ways = [*_entrances(s, leaving), *[leaving.to(pile, face_up=pile in _FACE_UP) for pile in _PILES if pile != origin]]
    if face.is_hazard and face.facts.marshalling_points and origin != "kills":
        ways.append(leaving.to("kills", face_up=True, seat=1 - owner))
    return ways


def _entrances(s: State, leaving: Departure) -> Iterator[Way]:
    """An event enters play only by being played, which settles what it is on. An item in play may change hands."""
    card = leaving.card
    face, owner, piece = face_of(s, card), owner_of(s, card), s.pieces.get(card)
    if piece is None and _is_barred(s, owner, face):
        return
    if face.is_item or (face.kind == "ally" and piece is None):
        for host in characters_of(s, owner):
            if piece is None or piece.host != host:
                yield leaving.to("attached", face_up=True, host=host, host_code=s.codes[host])
    elif piece is None and face.is_character:
        for company in companies_of(s, owner):
            if company.members:
                yield leaving.to("company", face_up=True, host=company.id, host_code=name_of(s, company.id))
    elif piece is None and face.kind == "faction":
        yield leaving.to("play", face_up=True, seat=owner)


def _is_barred(s: State, owner: int, face: Face) -> bool:
    """A second avatar, or a second copy of a unique card. Unlike in the rules, an eliminated one may come back."""
    if face.facts.avatar and s.players[owner].avatar not in ("", face.code):
        return True
    return face.facts.unique and any(face_of(s, card).identity == face.identity for card in s.pieces)


def _make(s: State, seat: int, change: Correction) -> None:
    verb, amount = change.verb, change.amount
    if verb == "hazard-limit":
        s.companies[change.card].base_limit += amount
    elif verb in _STATUSES:
        s.pieces[change.card].status = _STATUSES[verb]
    elif verb == "shuffle":
        shuffle(s, s.players[change.seat].deck)
    elif verb == "move":
        _move(s, change)
    elif verb == "relocate":
        _relocate(s, s.companies[change.card], int(change.detail))
    else:
        for card in s.players[change.seat].deck[:amount]:
            show(s, card, change.seat)
            if verb == "draw":
                return_to_hand(s, card)


def _move(s: State, move: Correction) -> None:
    (where, host), card = destination(move), move.card
    owner = owner_of(s, card)
    for player in s.players:  # the rules never take a card back from these piles, so `lift` does not look there
        player.kills = without(player.kills, card) if card in player.kills else player.kills
        player.removed = without(player.removed, card) if card in player.removed else player.removed
    for piece in s.pieces.values():
        if card in piece.trophies:
            piece.trophies = without(piece.trophies, card)
    if where == "attached" and card in s.pieces:
        attach(s, s.pieces[card], host)
    elif where in ("attached", "play"):
        put_into_play(s, card, host)
    elif where == "company":
        enlist(s, card, s.companies[host])
        if face_of(s, card).facts.avatar:
            s.players[owner].avatar = s.codes[card]
    elif where == "hand":
        return_to_hand(s, card)
    elif where == "discard":
        discard(s, card)
    elif where == "shuffled-in":
        shuffle_in(s, owner, (card,))
    else:
        _pile_up(s, card, where, 1 - owner if where == "kills" else owner)


def _relocate(s: State, company: Company, site: int) -> None:
    """It has not travelled: any journey is called off, and so is its duty to move after a split."""
    if company.destination == site:
        company.destination = NOTHING  # or calling the journey off would put the site away
    call_off_journey(s, company)
    player = s.players[company.seat]
    if site in player.used_sites:
        player.used_sites = without(player.used_sites, site)
    relocate(s, company, site)
    company.family, company.entered = NOTHING, False


def _pile_up(s: State, card: int, pile: str, seat: int) -> None:
    lift(s, card)
    if pile in _FACE_UP:
        show_all(s, card)
    else:
        conceal(s, card)
    player = s.players[seat]
    if pile == "deck-top":
        player.deck = (card, *player.deck)
    else:
        setattr(player, pile, (*getattr(player, pile), card))


def _follow_up(run: Play, _change: Correction) -> None:
    _meet_passive_conditions(run)


@interjection("meccg.correction")
def _meet_passive_conditions(g: Play) -> None:
    settle(g, "reflex", 0)


def _is_lull(run: Play) -> bool:
    return is_paused_in(run, _LULL_QUESTIONS, _LULL_SCRIPTS) and not run.state.pending


_CORRECTOR: Final = Corrector(_things, _is_lull, "correction-later-meccg", _make, _follow_up)
menu, sentence, correct = _CORRECTOR.menu, _CORRECTOR.sentence, _CORRECTOR.correct
