"""Setting up a position. It is seat 0's turn."""

import re

from tests.kit.meccg.props import FILLER, code_of
from tests.kit.meccg.table import Table
from westmarch.games.meccg.definition import DEFINITION
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.rules.grouping import enlist, found_company
from westmarch.games.meccg.rules.places import put_into_play
from westmarch.games.meccg.state import Player, State
from westmarch.kernel.game import Game
from westmarch.kernel.records import NOTHING
from westmarch.kernel.run import Run
from westmarch.kernel.scripts import turn_to
from westmarch.locale import Text

PILES = ("hand", "deck", "discard", "sideboard", "sites", "used_sites", "stored", "removed", "kills")


class Party:
    """A company. Each character is written `Name[:tapped|:wounded][ > Leader][ + Card[:tapped]]...`.

    The cards after `+` are items, allies and events; a hazard there is the other seat's. `at` may be `Site:tapped`.
    """

    def __init__(self, *characters, at="Rivendell", to=None, events=(), on_guard=()):
        self.characters, self.at, self.to, self.events, self.on_guard = characters, at, to, events, on_guard


def table(*parties, rivals=(), phase="movement", turn=3, length="short", dice=(), luck=None, route=None, **piles):
    """Seat 0's `parties` and seat 1's `rivals`, as `phase` opens.

    Each of PILES, `in_play` (factions and events) and `exhaustions` is seat 0's, and with `their_` before it seat 1's.
    A seat is a Ringwraith player if its first character is a minion, or with `minion=True`. Its titles then mean the
    minion versions.
    `hazards` is short for `their_hand`. A deck is padded with 20 fillers beneath what is given, unless `exact_decks`.
    `dice` are the next rolls' totals, and `luck` that of any more; without it, an unplanned roll fails the test.
    `route` is the regions to take when asked; by default the first route offered, which is the site card's if any.
    """
    piles.setdefault("their_hand", piles.pop("hazards", ()))
    padding = [] if piles.pop("exact_decks", False) else [FILLER] * 20
    sides = [piles.pop("minion", _are_minions(parties)), piles.pop("their_minion", _are_minions(rivals))]
    letters = ["f" if sides[0] else "b", "g" if sides[1] else "d"]
    players = [Player(f"challenge-{k}", Text(k, k), minion=side) for k, side in zip(letters, sides, strict=True)]
    rules = piles.pop("rules", "1998")
    s = State(seats=2, rng=1, codes=[], seen=[], pools=(), rules=rules, length=length, players=players)
    s.turn = turn - (phase == "untap")
    for seat, prefix in enumerate(("", "their_")):
        players[seat].exhaustions = piles.pop(prefix + "exhaustions", 0)
        for pile in PILES:
            names = [*piles.pop(prefix + pile, ()), *{"hand": [FILLER], "deck": padding}.get(pile, ())]
            seen = 0 if pile == "deck" else 1 << seat if pile in PILES[:5] else 3
            owner = 1 - seat if pile == "kills" else seat
            setattr(players[seat], pile, tuple(_new_card(s, name, owner, seen) for name in names))
        for written in piles.pop(prefix + "in_play", ()):
            _play(s, written, seat, NOTHING)
        for party in rivals if seat else parties:
            _found(s, party, seat)
    assert not piles, f"unknown arguments: {list(piles)}"
    s.pending = ()
    for company in s.companies.values():
        company.halted_at = s.serial
    return Table(Game(DEFINITION, Run(s)), lambda g: turn_to(g, f"meccg.{phase}-phase"), dice, luck, route)


def _are_minions(parties):
    return any(FACES[code_of(re.split(r":| > | \+ ", party.characters[0])[0])].is_minion for party in parties[:1])


def _new_card(s, name, seat, seen):
    code = code_of(name, s.players[seat].minion)
    s.codes.append(code)
    s.seen.append(seen)
    s.pools += (2 * seat + (FACES[code].kind == "site"),)
    return len(s.codes) - 1


def _play(s, written, seat, host):
    name, _, status = written.strip().partition(":")
    is_hostile = host != NOTHING and FACES[code_of(name)].is_hazard
    piece = put_into_play(s, _new_card(s, name, 1 - seat if is_hostile else seat, 3), host)
    piece.status = status or "untapped"
    return piece.id


def _site_in_use(s, written, seat):
    code = code_of(written.partition(":")[0], s.players[seat].minion)
    used = [site for c in s.companies.values() if c.seat == seat for site in (c.site, c.destination) if site != NOTHING]
    return next((site for site in used if s.codes[site] == code), None)


def _found(s, party, seat):
    site = _site_in_use(s, party.at, seat)
    company = found_company(s, seat, _play(s, party.at, seat, NOTHING) if site is None else site)
    if party.to:
        bound_for = _site_in_use(s, party.to, seat)
        company.destination = _new_card(s, party.to, seat, 1 << seat) if bound_for is None else bound_for
    members, leaders, borne = {}, {}, []
    for written in party.characters:
        head, *cards = written.split(" + ")
        character, _, leader = head.partition(" > ")
        member = members[character.partition(":")[0]] = _play(s, character, seat, NOTHING)
        enlist(s, member, company)
        leaders[member] = leader
        borne += [(card, member) for card in cards]
        if FACES[s.codes[member]].facts.avatar and not leader:
            s.players[seat].avatar = s.codes[member]
    for member, leader in leaders.items():
        s.pieces[member].leader = members[leader] if leader else NOTHING
    for card, host in [*borne, *[(event, company.id) for event in party.events]]:
        _play(s, card, seat, host)
    company.on_guard = tuple(_new_card(s, name, 1 - seat, 1 << (1 - seat)) for name in party.on_guard)
