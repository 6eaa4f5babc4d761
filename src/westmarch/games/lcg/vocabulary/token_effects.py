"""Effects on tokens, threat dials, and whether cards are ready."""

from dataclasses import replace
from typing import Final

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules import elimination, payment, progress, quest, tokens
from westmarch.games.lcg.rules.faces import ABILITIES, Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.state import IN_PLAY, Bill, State, Use
from westmarch.games.lcg.vocabulary.amounts import ALL, Amount, value_of, work_out
from westmarch.games.lcg.vocabulary.effects import Effect, on_cards, on_players
from westmarch.games.lcg.vocabulary.nouns import QUEST, THIS
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import YOU, Players


def _unless_nil(amount: Amount, cards: Cards) -> Cards:
    return cards if isinstance(amount, int) else cards.where(lambda s, use, piece: amount.value(s, use) > 0)


def damage(amount: Amount, to: Cards) -> Effect:
    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        tokens.deal_damage(g, cards, work_out(g, amount, use), (use.card,), "")

    targets = to.in_zones(IN_PLAY | {"resolving"})
    return on_cards(_unless_nil(amount, targets), "damage", change)


def heal(most: Amount, on: Cards) -> Effect:
    targets = on.in_play.wounded.where(lambda s, use, piece: tokens.can_be_healed(s, piece))
    return on_cards(targets, "heal", lambda g, use, cards: tokens.heal(g, cards, work_out(g, most, use), use.card))


def _mark_damage(s: State, cards: tuple[int, ...], amount: int) -> None:
    for card in cards:
        piece = s.pieces[card]
        change = max(amount, -piece.damage)
        piece.damage += change
        tell(s, "lcg-damage-placed" if change > 0 else "lcg-damage-removed", card=piece.code, amount=abs(change))


def place_damage(amount: Amount, on: Cards, *, past_immunity: bool = False) -> Effect:
    """Placed or moved, not dealt: nothing answers it."""
    return on_cards(
        on.in_play.where(lambda s, use, piece: not cannot(s, "be-damaged", piece.id)),
        "damage",
        lambda g, use, cards: g.step("mark-damage", _mark_damage, (cards, work_out(g, amount, use))),
        past_immunity=past_immunity,
    )


def remove_damage(most: Amount, of: Cards) -> Effect:
    """Removed or moved, not healed."""
    return on_cards(
        of.in_play.wounded,
        "heal",
        lambda g, use, cards: g.step("mark-damage", _mark_damage, (cards, -work_out(g, most, use))),
    )


def exhaust(cards: Cards) -> Effect:
    return EXHAUST_THIS if cards is THIS else _exhaust(cards)


def _exhaust(cards: Cards) -> Effect:
    able = cards.in_play.where(lambda s, use, piece: not piece.exhausted and not cannot(s, "exhaust", piece.id))
    return on_cards(able, "exhaust", lambda g, use, cards: tokens.turn(g, cards, True))


EXHAUST_THIS: Final = _exhaust(THIS)
"""The commonest cost, which an ability recognises in order to rule itself out early."""


def ready(cards: Cards) -> Effect:
    able = cards.in_play.where(lambda s, use, piece: piece.exhausted and not cannot(s, "ready", piece.id))
    return on_cards(able, "ready", lambda g, use, cards: tokens.turn(g, cards, False))


def commit_to_quest(cards: Cards) -> Effect:
    """Your characters, ready or not."""
    able = cards.in_play.where(lambda s, use, piece: not piece.committed and not cannot(s, "quest", piece.id))
    return on_cards(able, "other", lambda g, use, cards: quest.commit(g, use.seat, cards))


def remove_from_quest(cards: Cards) -> Effect:
    return on_cards(cards.questing, "uncommit", lambda g, use, cards: quest.uncommit(g, cards))


def add_resources(amount: Amount, to: Cards) -> Effect:
    """Immunity does not shield a resource pool."""

    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        tokens.add_resources(g, cards, work_out(g, amount, use))

    able = to.in_play.where(lambda s, use, piece: not cannot(s, "collect-resources", piece.id))
    return on_cards(_unless_nil(amount, able), "resources", change, past_immunity=True)


def move_resources(amount: Amount, of: Cards, to: Cards) -> Effect:
    """No resource is collected by this (FAQ 1.25)."""

    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        tokens.add_resources(g, cards, work_out(g, amount, use))

    return spend(amount, of).and_so(on_cards(to.in_play, "resources", change, past_immunity=True))


def spend(amount: Amount, of: Cards) -> Effect:
    """From one pool, whatever its sphere."""

    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        payment.spend(g, cards[0], work_out(g, amount, use))

    payers = of.in_play.where(lambda s, use, piece: piece.resources >= value_of(amount, s, use))
    return on_cards(payers, "other", change, past_immunity=True)


def pay(amount: int, sphere: str) -> Effect:
    """From any of your pools that can spend resources of the sphere."""

    def bill(use: Use) -> Bill:
        return Bill(use.seat, amount, sphere, ABILITIES[use.ability].code)

    def affordable(s: State, use: Use) -> bool:
        return payment.funds(s, bill(use)) >= amount

    def run(g: Play, use: Use) -> bool:
        if able := g.step("affordable", affordable, (use,)):
            payment.pay(g, bill(use))
        return able

    return Effect(run, affordable)


def discard_resources(most: Amount, of: Cards) -> Effect:
    """From each pool, as many as it has."""

    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        tokens.discard_resources(g, cards, work_out(g, most, use))

    return on_cards(of.in_play.where(lambda s, use, piece: piece.resources > 0), "hinder", change, past_immunity=True)


def place_progress(amount: Amount, on: Cards, *, bypassing: bool = False) -> Effect:
    """Progress meant for the quest goes to the active location first (FAQ 1.00), unless it bypasses it (FAQ 1.27)."""

    def change(g: Play, use: Use, cards: tuple[int, ...]) -> None:
        if on is QUEST and not bypassing:
            progress.advance_quest(g, work_out(g, amount, use), use.card)
        else:
            progress.place_progress(g, cards, work_out(g, amount, use), use.card)

    able = on.in_play.where(lambda s, use, piece: progress.can_receive_progress(s, piece.id, use.card))
    return on_cards(_unless_nil(amount, QUEST if on is QUEST else able), "progress", change)


def remove_progress(amount: Amount, of: Cards) -> Effect:
    """Progress taken from the quest never comes off the active location (FAQ 1.05)."""
    targets = of.where(lambda s, use, piece: piece.progress > 0)
    return on_cards(
        targets, "other", lambda g, use, cards: progress.remove_progress(g, cards, work_out(g, amount, use))
    )


def raise_threat(amount: Amount, of: Players = YOU) -> Effect:
    return on_players(of, lambda g, use, seats: elimination.raise_threat(g, seats, work_out(g, amount, use), use.card))


def lower_threat(amount: Amount, of: Players = YOU) -> Effect:
    def change(g: Play, use: Use, seats: tuple[int, ...]) -> None:
        elimination.lower_threat(g, seats, work_out(g, amount, use))

    effect = on_players(
        of.where(lambda s, use, seat: min(s.players[seat].threat, value_of(amount, s, use)) > 0), change
    )
    able = of.where(lambda s, use, seat: s.players[seat].threat >= value_of(amount, s, use))
    return replace(effect, in_full=lambda s, use: bool(able.seats(s, use)))


def _alter(s: State, most: int, cards: tuple[int, ...]) -> bool:
    change = s.impending[-1]
    altered = amend(change, amount=min(change.amount, most), cards=cards or change.cards)
    s.impending = (*s.impending[:-1], altered)
    if altered.amount < change.amount:
        tell(s, "lcg-prevented", what=change.kind, amount=change.amount - altered.amount)
    return altered != change


def limit_to(most: Amount) -> Effect:
    """The damage, healing, progress or threat that a `would_` trigger is about."""
    return Effect(
        lambda g, use: g.step("alter", _alter, (work_out(g, most, use), ())),
        lambda s, use: s.impending[-1].amount > value_of(most, s, use),
    )


PREVENT: Final = limit_to(0)


def turn_aside(to: Cards) -> Effect:
    """The damage or progress that a `would_` trigger is about goes to this card instead."""
    return on_cards(to.in_play, "damage", lambda g, use, cards: g.step("alter", _alter, (ALL, cards[:1])))
