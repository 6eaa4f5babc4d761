"""Effects that move cards, or show them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules import drawing, elimination, entering, leaving, prisoners, staging_area, travel
from westmarch.games.lcg.rules.encounter_deck import top_card
from westmarch.games.lcg.rules.faces import FACES, Face, Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import put, retype
from westmarch.games.lcg.state import CHARACTERS, ENCOUNTER, IN_PLAY, Piece, State, Use
from westmarch.games.lcg.terms import Pile, Purpose
from westmarch.games.lcg.vocabulary.amounts import ALL, Amount, work_out
from westmarch.games.lcg.vocabulary.effects import (
    NOTHING_HAPPENS,
    Effect,
    Effects,
    on_cards,
    on_players,
    together,
    with_those,
)
from westmarch.games.lcg.vocabulary.nouns import (
    ACTIVE_LOCATION,
    THOSE,
    any_card,
    locations,
    top_encounter_card,
    top_of_deck,
)
from westmarch.games.lcg.vocabulary.selectors import Cards, some
from westmarch.games.lcg.vocabulary.whom import YOU, Players
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import step
from westmarch.kernel.secrets import show_all


def each_card(targets: Cards, purpose: Purpose, change: Callable[[Play, Use, int], object]) -> Effect:
    return on_cards(targets, purpose, lambda g, use, cards: [change(g, use, card) for card in cards])


def _each_seat(targets: Players, change: Callable[[Play, Use, int], object]) -> Effect:
    return on_players(targets, lambda g, use, seats: [change(g, use, seat) for seat in seats])


def _movable(cards: Cards) -> Cards:
    return cards.where(lambda s, use, piece: piece.zone != "staging" or not staging_area.is_held_in_staging(s, piece))


def _send(
    targets: Cards, purpose: Purpose, pile: Pile, even_heroes: bool = False, even_if_held: bool = False
) -> Effect:
    targets = targets if even_if_held else _movable(targets)
    if pile not in ("discard", "removed") and not even_heroes:
        targets = targets.where(lambda s, use, piece: piece.type != "Hero")  # a hero never enters a deck or a hand
    return on_cards(targets, purpose, lambda g, use, cards: leaving.send(g, cards, pile))


def discard(cards: Cards, *, even_if_held: bool = False) -> Effect:
    """even_if_held: for a card that names what it discards, though that cannot leave the staging area."""
    return _send(cards, "discard", "discard", even_if_held=even_if_held)


def destroy(cards: Cards) -> Effect:
    return on_cards(_movable(cards.in_play), "discard", lambda g, use, found: leaving.defeat(g, found, "destroyed"))


def add_to_victory_display(cards: Cards) -> Effect:
    return _send(cards, "send-away", "victory")


def discard_top_cards(count: Amount, *, of: Players = YOU, then: Effects = NOTHING_HAPPENS) -> Effect:
    """From each of those players' decks. The cards are then THOSE."""
    return with_those(top_of_deck(count, of), [discard(THOSE), together(then)])


def discard_encounter_cards(count: Amount = 1, *, then: Effects = NOTHING_HAPPENS) -> Effect:
    """From the top of the deck, which is made anew if it runs out in the quest phase. The cards are then THOSE."""
    effect = together(then)

    def run(g: Play, use: Use) -> bool:
        those: tuple[int, ...] = ()
        for _ in range(work_out(g, count, use)):
            if (card := top_card(g)) != NOTHING:
                leaving.send(g, (card,), "discard")
                those += (card,)
        return effect.run(g, amend(use, those=those)) or bool(those)

    return Effect(run, top_encounter_card.exist, parts=effect.parts)


def add_to_hand(cards: Cards) -> Effect:
    """From a deck or a discard pile. This is not drawing."""
    return _send(cards, "take", "hand")


def return_to_hand(cards: Cards) -> Effect:
    return _send(cards, "send-away", "hand")


def shuffle_into_deck(cards: Cards, *, even_heroes: bool = False) -> Effect:
    return _send(cards, "send-away", "shuffled-in", even_heroes)


def _shuffle(g: Play, owner: int) -> bool:
    drawing.shuffle_deck(g, owner)
    return True


SHUFFLE_ENCOUNTER_DECK: Final = Effect(lambda g, use: _shuffle(g, ENCOUNTER))
SHUFFLE_YOUR_DECK: Final = Effect(lambda g, use: _shuffle(g, use.seat))


def put_on_top_of_deck(cards: Cards) -> Effect:
    return _send(cards, "send-away", "deck-top")


def put_under_deck(cards: Cards) -> Effect:
    return _send(cards, "bury", "deck-bottom")


def remove_from_game(cards: Cards) -> Effect:
    return _send(cards, "send-away", "removed")


def draw(count: Amount, by: Players = YOU) -> Effect:
    able = by.where(lambda s, use, seat: drawing.can_draw(s, seat))
    return _each_seat(able, lambda g, use, seat: drawing.draw(g, seat, work_out(g, count, use)))


def look_at(cards: Cards) -> Effect:
    return on_cards(cards, "other", lambda g, use, found: drawing.look(g, use.seat, found))


def show_to_all(cards: Cards) -> Effect:
    return on_cards(cards, "other", lambda g, use, found: _show(g, found))


@step("show")
def _show(s: State, cards: tuple[int, ...]) -> None:
    for card in cards:
        show_all(s, card)
        tell(s, "lcg-shown", card=s.codes[card])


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
        piece.type in (*CHARACTERS, "Objective")
        and piece.zone not in IN_PLAY
        and not entering.namesake_on_table(s, FACES[piece.code])
    )


def put_into_play(cards: Cards, *, for_its_owner: bool = False) -> Effect:
    def change(g: Play, use: Use, card: int) -> None:
        entering.put_into_play(g, card, _owner(g, card) if for_its_owner else use.seat)

    return each_card(cards.where(_may_enter_play), "put-into-play", change)


@step("owner")
def _owner(s: State, card: int) -> int:
    return s.pools[card]


def play_for_free(cards: Cards) -> Effect:
    """At once, in any phase, and with no need of a hero of its sphere."""
    able = cards.where(lambda s, use, piece: entering.may_be_played_for_free(s, use.seat, piece.id, use.moment))
    return each_card(able, "put-into-play", lambda g, use, card: entering.play_for_free(g, use.seat, card, use.moment))


def attach(card: Cards, to: Cards) -> Effect:
    """A card that enters play this way still goes only where its own text allows (FAQ 1.23)."""

    def fitting(host: int) -> Cards:
        return card.where(lambda s, use, piece: entering.may_attach(s, piece, host, use.seat))

    def change(g: Play, use: Use, host: int) -> None:
        for attached in fitting(host).select(g, use, "other"):
            entering.attach(g, attached, host, use.seat)

    return each_card(to.in_play.where(lambda s, use, host: fitting(host.id).exist(s, use)), "attach", change)


def attach_as(cards: Cards, as_: Face, to: Cards, *, face_up: bool) -> Effect:
    """Cards from a pile become that attachment, and nothing that they print counts."""

    def change(g: Play, use: Use, host: int) -> None:
        for card in cards.select(g, use, "other"):
            entering.attach_as(g, card, as_.code, host, face_up)

    return each_card(to.in_play.where(lambda s, use, host: cards.may_exist(s, use)), "attach", change)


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
    def change(g: Play, use: Use, enemy: int) -> None:
        if g.step("may-engage", able.include, (use, enemy)):  # an earlier engagement may have changed that
            staging_area.engage(g, enemy, use.seat)

    def can_come(s: State, use: Use, piece: Piece) -> bool:
        return staging_area.may_engage(s, piece) and piece.area != use.seat and not s.players[use.seat].eliminated

    able = cards.where(can_come)
    return each_card(able, "engage", change)


def make_active(location: Cards) -> Effect:
    """Say first what becomes of the active location, or there will be two."""
    able = location.where(lambda s, use, piece: piece.zone != "active")
    return each_card(able, "other", lambda g, use, card: travel.make_active(g, card))


def travel_to(location: Cards) -> Effect:
    """Without its Travel cost. An active location goes back to the staging area."""
    give_way = add_to_staging_area(ACTIVE_LOCATION)

    def change(g: Play, use: Use, card: int) -> None:
        give_way.run(g, use)
        travel.travel_to(g, card)

    def is_open(s: State, use: Use, piece: Piece) -> bool:
        is_stuck = locations.active.exist(s, use) and not give_way.possible(s, use)
        return piece.zone != "active" and not is_stuck and not cannot(s, "be-travelled-to", piece.id)

    return each_card(location.where(is_open), "other", change)


def engage_face_down(cards: Cards, as_: Face) -> Effect:
    return each_card(cards, "engage", lambda g, use, card: staging_area.engage_face_down(g, card, as_.code, use.seat))


def set_aside(cards: Cards) -> Effect:
    return on_cards(cards, "other", lambda g, use, found: prisoners.set_aside(g, found))


def suspend(cards: Cards) -> Effect:
    return each_card(_movable(cards.staged), "hinder", lambda g, use, card: prisoners.suspend(g, card, True))


def resume(cards: Cards) -> Effect:
    return each_card(cards, "other", lambda g, use, card: prisoners.suspend(g, card, False))


@step("retype")
def _retype(s: State, card: int, card_type: str) -> None:
    retype(s, s.pieces[card], card_type)
    tell(s, "lcg-retyped", card=s.pieces[card].code, type=card_type)


def becomes(cards: Cards, card_type: str) -> Effect:
    def change(g: Play, use: Use, card: int) -> None:
        _retype(g, card, card_type)
        elimination.eliminate_beaten_players(g)

    return each_card(cards.in_play.other_than(any_card.of_type(card_type)), "other", change)


def imprison(cards: Cards) -> Effect:
    return each_card(cards, "other", lambda g, use, hero: prisoners.imprison(g, hero))


def rescue(cards: Cards, *, wounds: int) -> Effect:
    return each_card(cards, "other", lambda g, use, hero: prisoners.rescue(g, hero, wounds))
