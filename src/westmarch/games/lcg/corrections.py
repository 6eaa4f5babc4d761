"""Changes made by hand."""

from collections.abc import Iterator
from typing import Final, cast

from westmarch.games.correcting import (
    MOST_TOKENS,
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
from westmarch.games.lcg.catalogue import scenarios
from westmarch.games.lcg.rules.elimination import eliminate_beaten_players
from westmarch.games.lcg.rules.entering import namesake_on_table
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.places import fasten, lift, piles_of, place, put
from westmarch.games.lcg.rules.removal import remove
from westmarch.games.lcg.rules.revealing import reveal_next
from westmarch.games.lcg.rules.seats import is_present, living
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.state import CHARACTERS, ENCOUNTER, IN_PLAY, THREAT_LIMIT, Piece, State, Use
from westmarch.games.lcg.terms import Pile, Zone
from westmarch.games.protocol import Correction
from westmarch.kernel.records import NOBODY, NOTHING, Args, Message
from westmarch.kernel.scripts import interjection
from westmarch.kernel.secrets import knows, show, shuffle

# An action could do anything at a window, so the scripts around one are written to withstand it.
_LULL_QUESTIONS: Final = frozenset(
    {"actions", "quester", "destination", "optional-engagement", "next-attacker", "defender", "target", "ranged"}
    | {"one-of-defenders"}
)
_LULL_SCRIPTS: Final = frozenset(
    {"lcg.phase", "lcg.plan", "lcg.commit", "lcg.enemy-attacks", "lcg.enemy-attack", "lcg.player-attacks"}
    | {"lcg.player-attack", "lcg.sudden-attack", "lcg.next-party"}
)
_FACE_UP: Final[tuple[Pile, ...]] = ("discard", "victory", "removed")
_IN_A_DECK: Final[tuple[Pile, ...]] = ("deck-top", "deck-bottom", "shuffled-in")
_PILES: Final[tuple[Pile, ...]] = ("hand", *_FACE_UP, *_IN_A_DECK)
_TOKENS: Final = range(MOST_TOKENS + 1)


def _things(run: Play, seat: int) -> Iterator[Thing]:
    s = run.state
    if s.phase == "setup":
        return
    players = sorted(living(s))
    for owner in players:
        threat = s.players[owner].threat
        change, bounds = Correction("threat", seat=owner), range(THREAT_LIMIT + 1)
        ways = counter(change, {"other_seat": owner}, threat, bounds, range(THREAT_LIMIT))
        yield Thing(group("players"), Message("correction-name-seat", {"seat": owner}), ways)
    for owner in (*players, ENCOUNTER):
        yield _deck(s, seat, owner)
    for piece in s.pieces.values():
        if piece.zone in IN_PLAY:
            moves = _other_stages(s) if piece.id == s.quest else _moves(s, piece.id, "play")
            yield Thing(_area(s, piece), card_name(piece.code), [*_tokens(piece), *moves])
    yield from _pile(s, "hand", seat, one_of_each(s, s.players[seat].hand))
    for owner in (*players, ENCOUNTER):
        piles = piles_of(s, owner)
        yield from _pile(s, "deck", owner, [card for card in piles.deck if knows(s, seat, card)])
        yield from _pile(s, "discard", owner, one_of_each(s, piles.discard))
    yield from _pile(s, "victory", NOBODY, one_of_each(s, s.victory))
    yield from _pile(s, "removed", NOBODY, one_of_each(s, s.removed))


def _area(s: State, piece: Piece) -> Message:
    while piece.host != NOTHING:
        piece = s.pieces[piece.host]
    seat = piece.controller if piece.area == NOBODY else piece.area
    return group("quest") if seat == NOBODY else group("play", seat)


def _deck(s: State, seat: int, owner: int) -> Thing:
    size = len(piles_of(s, owner).deck)
    args: Args = {"deck": "encounter"} if owner == ENCOUNTER else {"deck": "player", "other_seat": owner}
    ways = [
        deed(Correction("reveal"), args)
        if owner == ENCOUNTER
        else deed(Correction("draw", seat=owner), args, most=size),
        deed(Correction("shuffle", seat=owner), args),
        deed(Correction("mill", seat=owner), args, most=size),
    ]
    if owner in (seat, ENCOUNTER):
        ways.append(deed(Correction("look", seat=owner), args, most=size))
    return Thing(group("decks"), Message("correction-name-deck", args), ways if size else [])


def _tokens(piece: Piece) -> list[Way]:
    subject: Args = {"card": piece.code}

    def count(kind: str, value: int, harmless: range) -> list[Way]:
        return counter(Correction(kind, piece.id), subject, value, _TOKENS, harmless)

    ways = []
    if piece.type in CHARACTERS or piece.type == "Enemy":
        ways += count("damage", piece.damage, range(piece.damage))
    if piece.type in ("Location", "Quest"):
        ways += count("progress", piece.progress, range(piece.progress))
    if piece.type == "Hero" or piece.resources:
        ways += count("resources", piece.resources, _TOKENS[piece.resources :])
    if piece.controller != NOBODY:
        verb = "ready" if piece.exhausted else "exhaust"
        ways.append(deed(Correction(verb, piece.id), subject, harmless=piece.exhausted))
    return ways


def _stages(s: State) -> dict[int, int]:
    """The number of each of the scenario's quest cards, in the order of its quest deck."""
    by_code = {s.codes[card]: card for card in (*s.box, s.quest, *s.quest_deck)}
    codes = scenarios()[s.scenario].quest_cards
    return {by_code[code]: FACES[code].facts.stage or 0 for code in codes if code in by_code}


def _other_stages(s: State) -> list[Way]:
    """Where the next or the previous stage has several cards, any of them. No party changes stage alone."""
    stages = {} if s.apart else _stages(s)
    return [
        deed(Correction(verb, card), {"card": s.codes[card]})
        for verb, step in (("next-stage", 1), ("previous-stage", -1))
        for card, number in stages.items()
        if s.quest in stages and number == stages[s.quest] + step
    ]


def _pile(s: State, name: str, owner: int, cards: list[int]) -> Iterator[Thing]:
    heading = group(f"encounter-{name}" if owner == ENCOUNTER and name in ("deck", "discard") else name, owner)
    for card in cards:
        yield Thing(heading, card_name(s.codes[card]), _moves(s, card, name))


def _moves(s: State, card: int, origin: str) -> list[Way]:
    """Quests and objectives go to no pile, as a scenario cannot do without them."""
    piece, owner = s.pieces.get(card), s.pools[card]
    code = s.codes[card] if piece is None else piece.code
    kind = FACES[code].type
    if kind in ("Quest", "Objective") or (owner != ENCOUNTER and not is_present(s, owner) and piece is None):
        return []
    leaving = Departure(card, code, origin, face_up=origin not in ("hand", "deck"))
    piles: tuple[Pile, ...] = _PILES[1:] if owner == ENCOUNTER else _PILES
    if kind == "Hero" or code != s.codes[card]:  # a card that stands in for another must not be told by its ways
        piles = ("discard", "removed")
    ways = [leaving.to(pile, face_up=pile in _FACE_UP) for pile in piles if pile != origin]
    if piece is None and namesake_on_table(s, FACES[code]):
        return ways
    return [*_entrances(s, leaving, piece), *ways]


def _entrances(s: State, leaving: Departure, piece: Piece | None) -> Iterator[Way]:
    face, owner = FACES[leaving.code], s.pools[leaving.card]
    zone, area = ("", NOBODY) if piece is None else (piece.zone, piece.area)
    if face.type in CHARACTERS and piece is None and owner != ENCOUNTER:
        yield leaving.to("play", face_up=True, seat=owner)
    elif face.type == "Attachment" and face.hosts is not None and piece is None:
        for host in face.hosts(s, Use("", leaving.card, owner)):
            yield leaving.to("attached", face_up=True, host=host, host_code=s.pieces[host].code)
    elif face.type in ("Enemy", "Location") and zone != "attached":
        if zone != "staging":
            yield leaving.to("staging", face_up=True)
        if face.type == "Enemy":
            yield from [leaving.to("engaged", face_up=True, seat=seat) for seat in sorted(living(s)) if seat != area]
        elif all(other.zone != "active" for other in s.pieces.values()):
            yield leaving.to("active", face_up=True)


def _make(s: State, seat: int, change: Correction) -> None:
    verb, amount = change.verb, change.amount
    if verb == "threat":
        s.players[change.seat].threat += amount
    elif verb in ("damage", "progress", "resources"):
        piece = s.pieces[change.card]
        setattr(piece, verb, getattr(piece, verb) + amount)
    elif verb in ("exhaust", "ready"):
        s.pieces[change.card].exhausted = verb == "exhaust"
    elif verb == "shuffle":
        shuffle(s, piles_of(s, change.seat).deck)
    elif verb == "move":
        _move(s, change)
    elif verb in ("next-stage", "previous-stage"):
        _change_stage(s, change.card)
    else:
        for card in piles_of(s, change.seat).deck[:amount]:
            if verb == "look":
                show(s, card, seat)
            else:
                put(s, card, "hand" if verb == "draw" else "discard")


def _move(s: State, move: Correction) -> None:
    """A card that leaves the table is left to `_follow_up`, as taking it off is a script."""
    where, host = destination(move)
    if where == "attached":
        bearer = s.pieces[host]
        fasten(s, move.card, host, bearer.controller if bearer.type in CHARACTERS else s.pools[move.card])
    elif where == "play":
        place(s, move.card, "play", move.seat)
    elif where not in _PILES:
        place(s, move.card, cast(Zone, where), NOBODY, move.seat)
    elif move.card not in s.pieces:
        put(s, move.card, where)


def _change_stage(s: State, card: int) -> None:
    """The quest deck is made anew of all the later stages, so a fork that was passed is open again."""
    stages, former = _stages(s), s.pieces[s.quest]
    s.quest = place(s, card, "quest").id
    for attachment in former.attachments:
        fasten(s, attachment, card, s.pieces[attachment].controller)
    lift(s, former.id)
    s.quest_deck = tuple([other for other, number in stages.items() if number > stages[card]])
    passed = [other for other in stages if other != card and other not in s.quest_deck]
    s.box = (*[other for other in s.box if other not in stages], *passed)


def _follow_up(run: Play, change: Correction) -> None:
    leaves = change.verb == "move" and change.detail in _PILES and change.card in run.state.pieces
    _draw_consequences(run, change.card if leaves else NOTHING, cast(Pile, change.detail), change.verb == "reveal")


@interjection("lcg.correction")
def _draw_consequences(g: Play, leaving: int, pile: Pile, reveals: bool) -> None:
    if leaving != NOTHING:
        remove(g, leaving, pile, False)
    if reveals:
        reveal_next(g)
    eliminate_beaten_players(g)
    settle(g)


def _is_lull(run: Play) -> bool:
    return is_paused_in(run, _LULL_QUESTIONS, _LULL_SCRIPTS)


_CORRECTOR: Final = Corrector(_things, _is_lull, "correction-later-lcg", _make, _follow_up)
menu, sentence, correct = _CORRECTOR.menu, _CORRECTOR.sentence, _CORRECTOR.correct
