"""Effects on the course of the game: reveals, cancellation and attacks."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Final

from msgspec.structs import replace as amend

from westmarch.games.lcg.rules import enemy_attacks, player_attacks, revealing, shadows
from westmarch.games.lcg.rules.encounter_deck import is_due_for_refill, refill_encounter_deck
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.timing import is_marked, mark
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.vocabulary.amounts import Amount, work_out
from westmarch.games.lcg.vocabulary.card_effects import each_card
from westmarch.games.lcg.vocabulary.choices import ask_card, one
from westmarch.games.lcg.vocabulary.effects import Effect, with_those
from westmarch.games.lcg.vocabulary.nouns import (
    ATTACKING_ENEMY,
    CHOSEN,
    DEFENDERS,
    THAT,
    THIS,
    THOSE,
    top_encounter_card,
    top_encounter_cards,
)
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import step


def _repeated(times: Amount, do: Callable[[Play, Use], object]) -> Callable[[Play, Use], bool]:
    def run(g: Play, use: Use) -> bool:
        for _ in range(work_out(g, times, use)):
            do(g, use)
        return True

    return run


def reveal_encounter_cards(count: Amount) -> Effect:
    """From the top of the deck, each as in the staging step (FAQ 1.45)."""
    return Effect(_repeated(count, lambda g, use: revealing.reveal_next(g)), top_encounter_card.exist)


def reveal_one_of_top(count: int, *, the_rest: Callable[[Cards], Effect]) -> Effect:
    """The player looks at the top cards of the encounter deck, and picks the one to be revealed."""

    def change(g: Play, use: Use, card: int) -> None:
        rest.run(g, amend(use, chosen=card))
        revealing.reveal(g, card, False)

    def run(g: Play, use: Use) -> bool:
        refill_encounter_deck(g)  # a deck that ran out in combat is still empty as the quest phase begins
        return pick.run(g, use)

    rest = the_rest(THOSE.other_than(CHOSEN))
    pick = with_those(top_encounter_cards(count), each_card(replace(one(THOSE), hidden=True), "stage", change))
    return replace(pick, run=run, possible=lambda s, use: bool(s.encounter.deck) or is_due_for_refill(s))


def reveal(cards: Cards) -> Effect:
    """Cards found elsewhere, which count as revealed by the encounter deck."""
    return each_card(cards, "stage", lambda g, use, card: revealing.reveal(g, card, False))


def unearth(cards: Cards) -> Effect:
    """To the staging area with their When Revealed effects, without being revealed."""
    return each_card(cards, "stage", lambda g, use, card: revealing.unearth(g, card))


@step("mark")
def _mark(s: State, word: str, card: int) -> None:
    mark(s, word, card)
    if word == "cancelled":
        tell(s, "lcg-cancelled", card=s.codes[card])


_cancellable: Final = THAT.where(
    lambda s, use, piece: not is_marked(s, "cancelled", piece.id) and not cannot(s, "be-cancelled", piece.id)
)

CANCEL: Final = each_card(_cancellable, "other", lambda g, use, card: _mark(g, "cancelled", card))
"""The effect that has just been triggered, and nothing else on its card (FAQ 1.53)."""

REPLACE_THAT_CARD: Final = each_card(THAT, "other", lambda g, use, card: _mark(g, "replace", card))
"""Once its keywords have acted, the card being revealed is discarded, and the next is revealed in its place."""

GAIN_SURGE: Final = each_card(THIS, "other", lambda g, use, card: _mark(g, "surge", card))
THAT_GAINS_SURGE: Final = each_card(THAT, "other", lambda g, use, card: _mark(g, "surge", card))


def deal_shadow_cards(count: Amount, to: Cards) -> Effect:
    def change(g: Play, use: Use, enemy: int) -> None:
        for _ in range(work_out(g, count, use)):
            shadows.deal_shadow_card(g, enemy, use.seat)

    return each_card(to, "other", change)


def attack_you(enemy: Cards) -> Effect:
    able = enemy.where(lambda s, use, piece: enemy_attacks.may_attack(s, piece.id, use.seat))
    return each_card(able, "other", lambda g, use, card: enemy_attacks.sudden_attack(g, card, use.seat, NOTHING))


def attack_character(enemy: Cards, character: Cards) -> Effect:
    """Undefended, all its damage goes to that character (FAQ 1.41)."""

    def change(g: Play, use: Use, target: int) -> None:
        seat = _controller(g, target)
        able = enemy.where(lambda s, use, piece: enemy_attacks.may_attack(s, piece.id, seat))
        for card in able.select(g, use, "other"):
            enemy_attacks.sudden_attack(g, card, seat, target)

    return each_card(character.in_play, "damage", change)


@step("controller")
def _controller(s: State, card: int) -> int:
    return s.pieces[card].controller


ATTACKS_AGAIN: Final = each_card(ATTACKING_ENEMY, "other", lambda g, use, card: _mark(g, "attacks-again", card))
"""Once this attack is over, with a new shadow card (FAQ 1.42)."""


@step("leave-undefended")
def _leave_undefended(s: State, dismiss: bool) -> bool:
    attack = s.attacks[-1]
    s.attacks = (*s.attacks[:-1], amend(attack, undefended=True, characters=() if dismiss else attack.characters))
    tell(s, "lcg-counts-as-undefended")
    return True


COUNTS_AS_UNDEFENDED: Final = Effect(lambda g, use: _leave_undefended(g, False))
REMOVE_DEFENDERS: Final = Effect(lambda g, use: _leave_undefended(g, True), DEFENDERS.exist)
"""They stay exhausted, and the attack is undefended."""


def attack_alone(character: Cards, against: Cards | None = None) -> Effect:
    """At once, against one of those enemies, or else one that it could attack in combat. Nobody may join it."""
    named = against and against.targeted

    def targets(card: int, s: State, use: Use) -> tuple[int, ...]:
        if named is not None:
            return tuple([enemy for enemy in named.ids(s, use) if not cannot(s, "attack", card, enemy)])
        return tuple([enemy.id for enemy in player_attacks.targets_of(s, s.pieces[card])])

    def change(g: Play, use: Use, card: int) -> None:
        enemy = g.ask("target", partial(ask_card, partial(targets, card), "target", False), (use, ())).card
        if enemy != NOTHING:
            player_attacks.lone_attack(g, enemy, use.seat, card)

    return each_card(character.in_play.where(lambda s, use, piece: bool(targets(piece.id, s, use))), "attack", change)
