"""Effects that move cards, or show them."""

from collections.abc import Callable
from dataclasses import replace

from westmarch.games.lcg.rules import drawing, entering, leaving, prisoners, staging_area
from westmarch.games.lcg.rules.faces import FACES, Face, Play
from westmarch.games.lcg.rules.places import put
from westmarch.games.lcg.state import CHARACTERS, ENCOUNTER, IN_PLAY, Piece, State, Use
from westmarch.games.lcg.terms import Pile, Purpose
from westmarch.games.lcg.vocabulary.effects import Effect, Effects, on_cards, on_players, together
from westmarch.games.lcg.vocabulary.selectors import Cards, some
from westmarch.games.lcg.vocabulary.token_effects import ALL
from westmarch.games.lcg.vocabulary.whom import YOU, Players
from westmarch.kernel.scripts import step


def each_card(targets: Cards, purpose: Purpose, change: Callable[[Play, Use, int], object]) -> Effect:
    return on_cards(targets, purpose, lambda g, use, cards: [change(g, use, card) for card in cards])


def _each_seat(targets: Players, change: Callable[[Play, Use, int], object]) -> Effect:
    return on_players(targets, lambda g, use, seats: [change(g, use, seat) for seat in seats])


def _send(targets: Cards, purpose: Purpose, pile: Pile) -> Effect:
    if pile not in ("discard", "removed"):
        targets = targets.where(lambda s, use, piece: piece.type != "Hero")  # a hero never enters a deck or a hand
    return on_cards(targets, purpose, lambda g, use, cards: leaving.send(g, cards, pile))


def discard(cards: Cards) -> Effect:
    return _send(cards, "discard", "discard")


def add_to_hand(cards: Cards) -> Effect:
    """From a deck or a discard pile. This is not drawing."""
    return _send(cards, "take", "hand")


def return_to_hand(cards: Cards) -> Effect:
    return _send(cards, "send-away", "hand")


def shuffle_into_deck(cards: Cards) -> Effect:
    return _send(cards, "send-away", "shuffled-in")


def put_on_top_of_deck(cards: Cards) -> Effect:
    return _send(cards, "send-away", "deck-top")


def put_under_deck(cards: Cards) -> Effect:
    return _send(cards, "bury", "deck-bottom")


def remove_from_game(cards: Cards) -> Effect:
    """Never by itself a reason to play a card."""
    return replace(_send(cards, "send-away", "removed"), possible=lambda s, use: False)


def draw(count: int, by: Players = YOU) -> Effect:
    able = by.where(lambda s, use, seat: drawing.can_draw(s, seat))
    return _each_seat(able, lambda g, use, seat: drawing.draw(g, seat, count))


def look_at(cards: Cards) -> Effect:
    return on_cards(cards, "other", lambda g, use, found: drawing.look(g, use.seat, found))


def put_back_in_any_order(cards: Cards) -> Effect:
    """The player picks the cards from the top down."""
    return on_cards(some(ALL, cards), "put-back", lambda g, use, order: _stack(g, order))


@step("stack")
def _stack(s: State, order: tuple[int, ...]) -> None:
    for card in reversed(order):
        put(s, card, "deck-top")


def recycle_discard_pile(of: Players) -> Effect:
    able = of.where(lambda s, use, seat: bool(drawing.recyclable(s, seat)))
    return _each_seat(able, lambda g, use, seat: drawing.recycle_discard_pile(g, seat))


def search_your_deck(do: Effects) -> Effect:
    return _search(together(do), lambda use: use.seat)


def search_encounter_deck(do: Effects) -> Effect:
    return _search(together(do), lambda use: ENCOUNTER)


def _search(effect: Effect, owner: Callable[[Use], int]) -> Effect:
    """A deck that was searched is shuffled, and a discard pile is not (FAQ 1.21)."""

    def run(g: Play, use: Use) -> bool:
        found = effect.run(g, use)
        drawing.shuffle_deck(g, owner(use))
        return found

    return replace(effect, run=run)


def _may_enter_play(s: State, use: Use, piece: Piece) -> bool:
    return (
        piece.type in CHARACTERS and piece.zone not in IN_PLAY and not entering.namesake_on_table(s, FACES[piece.code])
    )


def put_into_play(cards: Cards, *, for_its_owner: bool = False) -> Effect:
    def change(g: Play, use: Use, card: int) -> None:
        entering.put_into_play(g, card, _owner(g, card) if for_its_owner else use.seat)

    return each_card(cards.where(_may_enter_play), "put-into-play", change)


@step("owner")
def _owner(s: State, card: int) -> int:
    return s.pools[card]


def attach(card: Cards, to: Cards) -> Effect:
    """A card that enters play this way still goes only where its own text allows (FAQ 1.23)."""

    def fitting(host: int) -> Cards:
        return card.where(lambda s, use, piece: entering.may_attach(s, piece, host, use.seat))

    def change(g: Play, use: Use, host: int) -> None:
        for attached in fitting(host).select(g, use, "other"):
            entering.attach(g, attached, host, use.seat)

    return each_card(to.in_play.where(lambda s, use, host: fitting(host.id).exist(s, use)), "attach", change)


def attach_to_deck(card: Cards, of: Players) -> Effect:
    def change(g: Play, use: Use, seat: int) -> None:
        for attached in card.select(g, use, "other"):
            entering.attach_to_deck(g, attached, seat)

    return _each_seat(of, change)


def give_control(of: Cards, to: Players) -> Effect:
    def change(g: Play, use: Use, seat: int) -> None:
        for card in of.in_play.select(g, use, "other"):
            entering.give_control(g, card, seat)

    return _each_seat(to, change)


def add_to_staging_area(cards: Cards) -> Effect:
    targets = cards.where(lambda s, use, piece: piece.zone != "staging")
    return each_card(targets, "stage", lambda g, use, card: staging_area.add_to_staging(g, card))


def engage(cards: Cards) -> Effect:
    return each_card(cards, "engage", lambda g, use, enemy: staging_area.engage(g, enemy, use.seat))


def engage_face_down(cards: Cards, as_: Face) -> Effect:
    return each_card(cards, "engage", lambda g, use, card: staging_area.engage_face_down(g, card, as_.code, use.seat))


def set_aside(cards: Cards) -> Effect:
    return on_cards(cards, "other", lambda g, use, found: prisoners.set_aside(g, found))


def imprison(cards: Cards) -> Effect:
    return each_card(cards, "other", lambda g, use, hero: prisoners.imprison(g, hero))


def rescue(cards: Cards, *, wounds: int) -> Effect:
    return each_card(cards, "other", lambda g, use, hero: prisoners.rescue(g, hero, wounds))
