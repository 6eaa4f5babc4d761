"""The starting company of a deck that lists none: its characters, their items and their followers.

A character laid face down waits in `declared`. One that both players chose goes back to its pool, face up.
"""

from typing import Final

from westmarch.games.meccg.rules.asking import decide, decide_in_secret, rule_option
from westmarch.games.meccg.rules.companies import companies_of, followers_of
from westmarch.games.meccg.rules.faces import Play, face_of, owner_of
from westmarch.games.meccg.rules.grouping import enlist, found_company
from westmarch.games.meccg.rules.items import may_bear
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import lift, put_into_play
from westmarch.games.meccg.rules.recruiting import possible_leaders
from westmarch.games.meccg.state import Pile, State
from westmarch.games.meccg.terms import STARTING_HAVEN
from westmarch.kernel.records import PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import is_known_to_all, knows, show_all, shuffle

MOST_STARTERS: Final = 5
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
    return face.facts.unique and (is_known_to_all(s, card) or any(face_of(s, c).name == face.name for c in s.pieces))


@question("meccg.draft-character")
def _ask_character(s: State, seat: int) -> Decision:
    starters = _starters(s, seat)
    room = MOST_STARTERS - len(starters)
    mind = MOST_MIND - sum([_mind(s, member) for member in starters]) if room else 0
    able = [card for card in _spare_characters(s, seat) if _mind(s, card) <= mind and not _is_duplicate(s, card)]
    options = [Option("choose", card) for card in able if room]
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
    if len(chosen) > 1 and faces[0].name == faces[1].name and faces[0].facts.unique:
        log(s, "draft-duplicate", card=faces[0].code)
        s.declared = ()
        for card in chosen:
            show_all(s, card)
            s.players[owner_of(s, card)].pool += (card,)
        return
    for card in chosen:
        seat = owner_of(s, card)
        companies = companies_of(s, seat) or [found_company(s, seat, _haven(s, seat))]
        enlist(s, card, companies[0])
        log(s, "recruits", seat=seat, card=s.codes[card], site=s.codes[companies[0].site])


def _haven(s: State, seat: int) -> int:
    return next(site for site in s.players[seat].sites if face_of(s, site).name == STARTING_HAVEN)


@question("meccg.draft-item")
def _ask_item(s: State, seat: int) -> Decision:
    items = [card for card in s.players[seat].pool if face_of(s, card).is_item]
    gifts = [
        rule_option("give", item, target=bearer)
        for item in items
        for bearer in _starters(s, seat)
        if may_bear(s, face_of(s, item), bearer)
    ]
    return decide_in_secret(s, seat, "starting-item", [*gifts, PASS])


@step("meccg.draft-equip")
def _equip(s: State, gift: Option) -> None:
    bearer = int(gift.targets[1])
    put_into_play(s, gift.card, bearer)
    log(s, "receives", character=s.codes[bearer], card=s.codes[gift.card])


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
    """A duplicate does not count against the ten. The cards that the seat knows in its deck came from its pool."""
    counted = [
        card
        for card in s.players[seat].deck
        if face_of(s, card).is_character
        and not face_of(s, card).facts.avatar
        and not (knows(s, seat, card) and _is_duplicate(s, card))
    ]
    spare = [card for card in _spare_characters(s, seat) if len(counted) < MOST_IN_THE_DECK or _is_duplicate(s, card)]
    return decide_in_secret(s, seat, "spare-character", [*[Option("choose", card) for card in spare], PASS])


@step("meccg.draft-add-to-deck")
def _add_to_deck(s: State, seat: int, card: int) -> None:
    lift(s, card)
    s.players[seat].deck += (card,)


@step("meccg.draft-shuffle")
def _shuffle_deck(s: State, seat: int) -> None:
    """What stays in the pool is out of the game, unseen."""
    shuffle(s, s.players[seat].deck)
