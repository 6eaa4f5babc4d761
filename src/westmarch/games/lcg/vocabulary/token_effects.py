"""Effects on tokens, threat dials, and whether cards are ready."""

from dataclasses import replace
from typing import Final

from westmarch.games.lcg.rules import elimination, payment, quest, tokens
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.state import Use
from westmarch.games.lcg.vocabulary.effects import Effect, on_cards, on_players
from westmarch.games.lcg.vocabulary.nouns import QUEST
from westmarch.games.lcg.vocabulary.numbers import Amount, work_out
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import YOU, Players

ALL: Final = 1 << 30


def damage(amount: Amount, to: Cards) -> Effect:
    targets = to.where(lambda s, use, piece: piece.zone not in ("off-table", "aside"))
    return on_cards(targets, "damage", lambda g, use, cards: tokens.deal_damage(g, cards, work_out(g, amount, use)))


def heal(most: int, on: Cards) -> Effect:
    targets = on.in_play.where(lambda s, use, piece: piece.damage > 0)
    return on_cards(targets, "heal", lambda g, use, cards: tokens.heal(g, cards, most))


def exhaust(cards: Cards) -> Effect:
    return on_cards(cards.ready.in_play, "exhaust", lambda g, use, cards: tokens.turn(g, cards, True))


def ready(cards: Cards) -> Effect:
    return on_cards(cards.exhausted.in_play, "ready", lambda g, use, cards: tokens.turn(g, cards, False))


def remove_from_quest(cards: Cards) -> Effect:
    return on_cards(cards.questing, "uncommit", lambda g, use, cards: quest.uncommit(g, cards))


def add_resources(amount: Amount, to: Cards) -> Effect:
    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        tokens.add_resources(g, cards, work_out(g, amount, use))

    able = to.in_play.where(lambda s, use, piece: not cannot(s, "collect-resources", piece.id))
    return on_cards(able, "resources", change)


def move_resources(amount: int, of: Cards, to: Cards) -> Effect:
    """No resource is collected by this (FAQ 1.25)."""
    gain = on_cards(to.in_play, "resources", lambda g, use, cards: tokens.add_resources(g, cards, amount))
    return spend(amount, of).and_so(gain)


def spend(amount: int, of: Cards) -> Effect:
    """From one hero's pool, whatever its sphere."""
    payers = of.in_play.where(lambda s, use, piece: piece.resources >= amount)
    return on_cards(payers, "other", lambda g, use, cards: payment.spend(g, cards[0], amount))


def place_progress(amount: int, on: Cards) -> Effect:
    """Progress meant for the quest goes to the active location first (FAQ 1.00)."""
    if on is QUEST:
        return on_cards(QUEST, "progress", lambda g, use, cards: tokens.advance_quest(g, amount))
    return on_cards(on.in_play, "progress", lambda g, use, cards: tokens.place_progress(g, cards, amount))


def remove_progress(amount: Amount, of: Cards) -> Effect:
    """Progress taken from the quest never comes off the active location (FAQ 1.05)."""
    targets = of.where(lambda s, use, piece: piece.progress > 0)
    return on_cards(targets, "other", lambda g, use, cards: tokens.remove_progress(g, cards, work_out(g, amount, use)))


def raise_threat(amount: Amount, of: Players = YOU) -> Effect:
    return on_players(of, lambda g, use, seats: elimination.raise_threat(g, seats, work_out(g, amount, use)))


def lower_threat(amount: int, of: Players = YOU) -> Effect:
    effect = on_players(of.with_threat_at_least(1), lambda g, use, seats: elimination.lower_threat(g, seats, amount))
    able = of.with_threat_at_least(amount)
    return replace(effect, in_full=lambda s, use: bool(able.seats(s, use)))
