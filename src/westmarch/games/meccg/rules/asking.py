"""Posing decisions, and turning declarations into options and back."""

from collections.abc import Sequence
from typing import cast

from westmarch.games.meccg.state import State, Use
from westmarch.kernel.records import DONE, NOTHING, PASS, PICK, Decision, Message, Option
from westmarch.kernel.scripts import question


def option_for(verb: str, use: Use) -> Option:
    return Option(verb, use.card, use.ability, (use.actor, use.target, use.choice, use.via))


def use_of(option: Option, seat: int) -> Use:
    actor, target, choice, via = cast(tuple[int, int, str, int], option.targets)
    return Use(str(option.detail), option.card, seat, actor, target, choice, via)


def rule_option(
    verb: str, card: int, *, actor: int = NOTHING, target: int = NOTHING, choice: str = "", via: int = NOTHING
) -> Option:
    """An action that the rules allow, rather than a card."""
    return Option(verb, card, "rule:" + verb, (actor, target, choice, via))


def decide(seat: int, prompt: str, options: Sequence[Option], /, **args: int | str) -> Decision:
    return Decision(seat, Message("meccg-ask-" + prompt, args), tuple(options))


def decide_in_secret(
    s: State, seat: int, prompt: str, options: list[Option], picked: tuple[int, ...] = (), /, **args: int | str
) -> Decision:
    """Among hidden cards: it is asked however few the options, and identical cards are merged."""
    kept, twins = split_twins(s, seat, options)
    picks = tuple([Option(PICK, card) for card in picked])
    return Decision(seat, Message("meccg-ask-" + prompt, args), kept or (PASS,), twins, bool(picks), picks, True)


def split_twins(s: State, seat: int, options: list[Option]) -> tuple[tuple[Option, ...], tuple[Option, ...]]:
    """The options, and apart from them those that differ from one only by a copy of a card in the same pile."""
    codes = s.codes
    cards = {option.card for option in options if 0 <= option.card < len(codes)}
    if len({codes[card] for card in cards}) == len(cards):
        return tuple(options), ()
    player = s.players[seat]
    first: dict[tuple[str, bool, bool], int] = {}
    kept, twins = [], []
    for option in options:
        card = option.card
        if (
            card in s.pieces
            or not 0 <= card < len(s.codes)
            or first.setdefault((s.codes[card], card in player.hand, card in player.discard), card) == card
        ):
            kept.append(option)
        else:
            twins.append(option)
    return tuple(kept), tuple(twins)


def picks(cards: Sequence[int], picked: tuple[int, ...], least: int, most: int) -> list[Option]:
    """The next pick of a choice of many."""
    options = [Option(PICK, card) for card in cards if card not in picked] if len(picked) < most else []
    return [*options, DONE] if len(picked) >= least or not options else options


@question("meccg.choose")
def choose(s: State, seat: int, prompt: str, cause: str, things: tuple[int, ...], optional: bool) -> Decision:
    """Among things that both seats can see."""
    options = [Option("choose", thing) for thing in things]
    return decide(seat, prompt, [*options, PASS] if optional else options, card=cause)


@question("meccg.accept")
def accepts(s: State, seat: int, cause: str) -> Decision:
    return decide(seat, "accept", (Option("accept"), PASS), card=cause)
