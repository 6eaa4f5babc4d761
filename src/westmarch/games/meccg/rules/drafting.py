"""The starting companies of a deck that lists none: their characters, sites, items and followers.

A character laid face down waits in `declared`. One that both players chose goes back to its pool, face up.
"""

from typing import Final

from westmarch.games.meccg.rules.alignment import if_minions_play
from westmarch.games.meccg.rules.asking import decide, decide_in_secret, rule_option
from westmarch.games.meccg.rules.companies import companies_of, followers_of
from westmarch.games.meccg.rules.conditions import declarations
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import Play, face_of, owner_of
from westmarch.games.meccg.rules.grouping import enlist, found_company, relocate
from westmarch.games.meccg.rules.items import may_bear
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.places import lift, put_into_play
from westmarch.games.meccg.rules.recruiting import possible_leaders
from westmarch.games.meccg.state import Pile, State, Use
from westmarch.games.meccg.terms import STARTING_SITES
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import is_known_to_all, knows, show_all, shuffle

MOST_STARTERS: Final = 5
MOST_MINION_STARTERS: Final = 6
MOST_MIND: Final = 20
MOST_ITEMS: Final = 2
MOST_IN_THE_DECK: Final = 10


@script("meccg.draft")
def draft(g: Play, seats: tuple[int, ...]) -> None:
    drafting = seats
    while drafting:
        drafting = tuple([seat for seat in drafting if _draft_one(g, seat)])
        _turn_up(g)
    for seat in seats:
        _station(g, seat)
        for _ in range(MOST_ITEMS):
            if (gift := _ask_item(g, seat)) == PASS:
                break
            _equip(g, gift)
        while (following := _ask_follower(g, seat)) != PASS:
            _follow(g, following)
        while (spare := _ask_spare(g, seat)) != PASS:
            _add_to_deck(g, seat, spare.card)
        _shuffle_deck(g, seat)


def _draft_one(g: Play, seat: int) -> bool:
    choice = _ask_character(g, seat)
    if choice != PASS:
        _lay_face_down(g, choice.card)
    return choice != PASS


def _starters(s: State, seat: int) -> Pile:
    return tuple([member for company in companies_of(s, seat) for member in company.members])


def _mind(s: State, character: int) -> int:
    return face_of(s, character).facts.mind or 0


def _spare_characters(s: State, seat: int) -> list[int]:
    characters = [card for card in s.players[seat].pool if face_of(s, card).is_character]
    return sorted(characters, key=lambda card: (-_mind(s, card), s.codes[card]))


def _is_duplicate(s: State, card: int) -> bool:
    """Whether a unique character has been set aside, or has started for either player."""
    face = face_of(s, card)
    has_started = any(face_of(s, other).identity == face.identity for other in s.pieces)
    return face.facts.unique and (has_started or is_known_to_all(s, card))


@question("meccg.draft-character")
def _ask_character(s: State, seat: int) -> Decision:
    starters = _starters(s, seat)
    room = (MOST_MINION_STARTERS if s.players[seat].minion else MOST_STARTERS) - len(starters)
    mind = MOST_MIND - sum([_mind(s, member) for member in starters]) if room else 0
    able = [card for card in _spare_characters(s, seat) if _mind(s, card) <= mind and not _is_duplicate(s, card)]
    options = [Option("choose", card) for card in able if room and face_of(s, card).may_start]
    if starters:
        options.append(PASS)
    return decide_in_secret(s, seat, "draft", options, amount=room, mind=mind)


@step("meccg.draft-face-down")
def _lay_face_down(s: State, card: int) -> None:
    lift(s, card)
    s.declared += (card,)


@step("meccg.draft-turn-up")
def _turn_up(s: State) -> None:
    chosen = s.declared
    faces = [face_of(s, card) for card in chosen]
    if len(chosen) > 1 and faces[0].identity == faces[1].identity and faces[0].facts.unique:
        log(s, "draft-duplicate", card=faces[0].code)
        s.declared = ()
        for card in chosen:
            show_all(s, card)
            s.players[owner_of(s, card)].pool += (card,)
        return
    for card in chosen:
        seat = owner_of(s, card)
        companies = companies_of(s, seat) or [found_company(s, seat, _havens(s, seat)[0])]
        enlist(s, card, companies[0])
        if s.players[seat].minion:  # where he starts is chosen afterwards
            log(s, "drafts", seat=seat, card=s.codes[card])
        else:
            log(s, "recruits", seat=seat, card=s.codes[card], site=s.codes[companies[0].site])


def _havens(s: State, seat: int) -> list[int]:
    """Where the player may start: one card for each, which is the one in play if there is one."""
    player = s.players[seat]
    sites = {s.codes[site]: site for site in (*player.sites[::-1], *[c.site for c in companies_of(s, seat)])}
    havens = [site for _, site in sorted(sites.items()) if face_of(s, site).is_haven]
    return [site for site in havens if face_of(s, site).name in STARTING_SITES[player.minion]]


@if_minions_play
@script("meccg.draft-station", only_if=lambda s, seat: s.players[seat].minion and bool(_starters(s, seat)))
def _station(g: Play, seat: int) -> None:
    """A Ringwraith player has one company or two, each at either of his starting Darkhavens."""
    while (choice := _ask_detached(g, seat)) != PASS:
        _detach(g, seat, choice.card)
    for company in _company_numbers(g, seat):
        _start_at(g, company, _ask_site(g, company).card)


@question("meccg.draft-second-company")
def _ask_detached(s: State, seat: int) -> Decision:
    members = companies_of(s, seat)[0].members
    return decide(seat, "second-company", [*[Option("choose", member) for member in members if members[1:]], PASS])


@step("meccg.draft-detach")
def _detach(s: State, seat: int, character: int) -> None:
    first, *second = companies_of(s, seat)
    enlist(s, character, second[0] if second else found_company(s, seat, first.site))


@step("meccg.draft-companies")
def _company_numbers(s: State, seat: int) -> tuple[int, ...]:
    return tuple([company.id for company in companies_of(s, seat)])


@question("meccg.draft-site")
def _ask_site(s: State, company: int) -> Decision:
    seat = s.companies[company].seat
    options = [Option("choose", site) for site in _havens(s, seat)]
    return decide_in_secret(s, seat, "starting-site", options, character=name_of(s, company))


@step("meccg.draft-start-at")
def _start_at(s: State, company: int, site: int) -> None:
    relocate(s, s.companies[company], site)
    log(s, "starts-at", character=name_of(s, company), site=s.codes[site])


@question("meccg.draft-item")
def _ask_item(s: State, seat: int) -> Decision:
    items = [card for card in s.players[seat].pool if face_of(s, card).is_item]
    gifts = [
        rule_option("give", item, target=bearer)
        for item in items
        for bearer in _starters(s, seat)
        if may_bear(s, face_of(s, item), bearer)
    ]
    return decide_in_secret(s, seat, "starting-item", [*gifts, *_events_in_lieu(s, seat), PASS])


def _events_in_lieu(s: State, seat: int) -> list[Option]:
    """A pool admits only those that say they may take an item's place. Each goes where it could be played."""
    events = [card for card in s.players[seat].pool if face_of(s, card).kind == "permanent-event"]
    return [
        rule_option("give", card, target=use.target)
        for card in events
        for play in face_of(s, card).plays[:1]
        for use in declarations(s, play, Use(play.key, card, seat))
    ]


@step("meccg.draft-equip")
def _equip(s: State, gift: Option) -> None:
    bearer = int(gift.targets[1])
    put_into_play(s, gift.card, bearer)
    if face_of(s, gift.card).is_item:
        log(s, "receives", character=s.codes[bearer], card=s.codes[gift.card])
    else:
        log(s, "drafts", seat=owner_of(s, gift.card), card=s.codes[gift.card])


@question("meccg.draft-follower")
def _ask_follower(s: State, seat: int) -> Decision:
    options = [
        rule_option("follow", member, target=leader)
        for company in companies_of(s, seat)
        for member in company.members
        if s.pieces[member].leader not in company.members and not followers_of(s, member)
        for leader in possible_leaders(s, company, face_of(s, member), _mind(s, member))
        if leader != member
    ]
    return decide(seat, "starting-follower", [*options, PASS])


@step("meccg.draft-follow")
def _follow(s: State, following: Option) -> None:
    leader = s.pieces[following.card].leader = int(following.targets[1])
    log(s, "follows", card=s.codes[following.card], character=s.codes[leader])


@question("meccg.draft-spare")
def _ask_spare(s: State, seat: int) -> Decision:
    """The cards that the seat knows in its deck came from its pool."""

    def is_exempt(card: int) -> bool:
        return not edition_of(s).duplicates_count and knows(s, seat, card) and _is_duplicate(s, card)

    counted = [
        card
        for card in s.players[seat].deck
        if face_of(s, card).is_character and not face_of(s, card).facts.avatar and not is_exempt(card)
    ]
    spare = [card for card in _spare_characters(s, seat) if len(counted) < MOST_IN_THE_DECK or is_exempt(card)]
    return decide_in_secret(s, seat, "spare-character", [*[Option("choose", card) for card in spare], PASS])


@step("meccg.draft-add-to-deck")
def _add_to_deck(s: State, seat: int, card: int) -> None:
    lift(s, card)
    s.players[seat].deck += (card,)


@step("meccg.draft-shuffle")
def _shuffle_deck(s: State, seat: int) -> None:
    """What stays in the pool is out of the game, unseen."""
    shuffle(s, s.players[seat].deck)
