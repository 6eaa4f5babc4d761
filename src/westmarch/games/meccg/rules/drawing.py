"""Drawing, resetting a hand, exhausting a play deck, and the sideboard."""

from collections.abc import Callable, Sequence
from typing import Final

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.asking import decide, decide_in_secret, picks, rule_option
from westmarch.games.meccg.rules.faces import Face, Play, face_of, owner_of
from westmarch.games.meccg.rules.log import confide, log
from westmarch.games.meccg.rules.places import conceal, discard, lift, shuffle_in
from westmarch.games.meccg.rules.stats import hand_size
from westmarch.games.meccg.state import State
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import show, shuffle

SIDEBOARD_SWAPS: Final = 5
LEAST_DECK_TO_SHUFFLE_INTO: Final = 5

_DRAW: Final = Option("draw")
_DRAW_ALL: Final = Option("draw-all")


def draw(g: Play, seat: int, count: int) -> None:
    while count:
        count, emptied = _draw_up_to(g, seat, count)
        if not emptied:
            return
        _exhaust(g, seat)


@script("meccg.draw-for-travel")
def draw_up_to(g: Play, seat: int, most: int) -> None:
    """The first card is compulsory. After each, the player may stop."""
    count = min(1, most)
    while count > 0:
        draw(g, seat, count)
        most -= count
        choice = _ask_draw(g, seat, most)
        count = 0 if choice == PASS else 1 if choice == _DRAW else most


@script("meccg.reset-hand")
def reset_hand(g: Play, seat: int) -> None:
    lacking = _lacking(g, seat)
    for excess in range(-lacking, 0, -1):
        _discard(g, _ask_discard(g, seat, excess).card)
    draw(g, seat, max(0, lacking))


def may_discard(g: Play, seat: int) -> bool:
    """Returns whether he did."""
    if (card := _ask_discard(g, seat, 0).card) != NOTHING:
        _discard(g, card)
    return card != NOTHING


def pick_cards(
    g: Play, seat: int, cause: str, cards: Callable[[State], Sequence[int]], least: int, most: int
) -> tuple[int, ...]:
    """Among the seat's hidden cards. `least` gives way if there are too few."""

    def pose(s: State, seat: int, cause: str, picked: tuple[int, ...]) -> Decision:
        options = picks(cards(s), picked, least, most)
        return decide_in_secret(s, seat, "pick", options, picked, card=cause, amount=most)

    picked: tuple[int, ...] = ()
    while (card := g.ask("meccg.pick", pose, (seat, cause, picked)).card) != NOTHING:
        picked += (card,)
    return picked


def sideboard_options(s: State, seat: int, card: int) -> list[Option]:
    """`card` is the Wizard who taps for resources and characters; anything else fetches hazards."""
    player = s.players[seat]
    if not any(_is_fetched(face_of(s, spare), seat == s.active) for spare in player.sideboard):
        return []
    ways = ("discard", "deck") if len(player.deck) >= LEAST_DECK_TO_SHUFFLE_INTO else ("discard",)
    return [rule_option("sideboard", card, choice=way) for way in ways]


@script("meccg.sideboard")
def use_sideboard(g: Play, seat: int, way: str, resources: bool) -> None:
    def spares(s: State) -> list[int]:
        return [card for card in s.players[seat].sideboard if _is_fetched(face_of(s, card), resources)]

    most = 1 if way == "deck" else SIDEBOARD_SWAPS
    _fetch(g, seat, way, pick_cards(g, seat, f"sideboard-to-{way}", spares, 1, most))


@step("meccg.shuffle-in")
def shuffle_into_deck(s: State, seat: int, cards: tuple[int, ...], cause: str) -> None:
    for card in cards:
        confide(s, seat, "you-shuffle-in", card=s.codes[card])
    if cards:
        log(s, "shuffles-in", cause, seat=seat, amount=len(cards))
        shuffle_in(s, seat, cards)


@step("meccg.look-through-deck")
def look_through_deck(s: State, seat: int) -> None:
    for card in s.players[seat].deck:
        show(s, card, seat)


@step("meccg.reshuffle")
def reshuffle(s: State, seat: int) -> None:
    shuffle_in(s, seat, ())


def _is_fetched(face: Face, resources: bool) -> bool:
    return face.is_hazard != resources


@step("meccg.fetch")
def _fetch(s: State, seat: int, way: str, cards: tuple[int, ...]) -> None:
    log(s, "sideboards", seat=seat, amount=len(cards), way=way)
    if way == "deck":
        shuffle_in(s, seat, cards)
    else:
        for card in cards:
            discard(s, card)


@step("meccg.draw")
def _draw_up_to(s: State, seat: int, count: int) -> tuple[int, bool]:
    """Returns how many are still to be drawn, and whether the deck is exhausted."""
    player = s.players[seat]
    drawn, player.deck = player.deck[:count], player.deck[count:]
    player.hand += drawn
    for card in drawn:
        show(s, card, seat)
        conceal(s, card)
    if drawn:
        log(s, "draws", seat=seat, amount=len(drawn))
    return count - len(drawn), not player.deck and bool(drawn or player.discard)


@question("meccg.draw-more")
def _ask_draw(s: State, seat: int, left: int) -> Decision:
    options = (_DRAW_ALL, _DRAW, PASS) if left > 1 else (_DRAW, PASS) if left else ()
    return decide(seat, "draw", options, amount=left)


@step("meccg.lacking")
def _lacking(s: State, seat: int) -> int:
    return max(0, hand_size(s, seat)) - len(s.players[seat].hand)


@question("meccg.discard")
def _ask_discard(s: State, seat: int, excess: int) -> Decision:
    options = [Option("discard", card) for card in s.players[seat].hand]
    if excess:
        return decide_in_secret(s, seat, "discard", options, amount=excess)
    return decide_in_secret(s, seat, "may-discard", [*options, PASS]) if options else decide(seat, "may-discard", ())


@step("meccg.discard-from-hand")
def _discard(s: State, card: int) -> None:
    seat = owner_of(s, card)
    if force.holds(s, "open-discards", seat):
        log(s, "discards-openly", seat=seat, card=s.codes[card])
    else:
        log(s, "discards", seat=seat)
    discard(s, card)


@script("meccg.exhaust")
def _exhaust(g: Play, seat: int) -> None:
    swaps = _run_out(g, seat)
    incoming = pick_cards(g, seat, "exchange-in", lambda s: s.players[seat].sideboard, 0, swaps) if swaps else ()
    count = len(incoming)
    outgoing = pick_cards(g, seat, "exchange-out", lambda s: s.players[seat].discard, count, count) if count else ()
    _turn_over(g, seat, incoming, outgoing)


@step("meccg.run-out")
def _run_out(s: State, seat: int) -> int:
    """Returns how many cards may be exchanged with the sideboard."""
    player = s.players[seat]
    player.exhaustions += 1
    log(s, "exhausts", seat=seat, amount=player.exhaustions)
    force.announce(s, "deck-exhausted")
    for site in player.used_sites:
        conceal(s, site)
    player.sites, player.used_sites = player.sites + player.used_sites, ()
    return min(SIDEBOARD_SWAPS, len(player.discard), len(player.sideboard))


@step("meccg.turn-over")
def _turn_over(s: State, seat: int, incoming: tuple[int, ...], outgoing: tuple[int, ...]) -> None:
    player = s.players[seat]
    for card in (*incoming, *outgoing):
        lift(s, card)
    if incoming:
        log(s, "exchanges", seat=seat, amount=len(incoming))
    player.sideboard += outgoing
    player.deck, player.discard = player.deck + player.discard + incoming, ()
    shuffle(s, player.deck)
