"""The windows in which any player may use a yellow card or call on Gandalf, and the bearer put on the Ring."""

from typing import Final

from westmarch.games.knizia.rules.cards import discard_from_hand
from westmarch.games.knizia.rules.causes import end_cause, tell_deed
from westmarch.games.knizia.rules.hooks import (
    BEARERS_POWERS,
    BEARERS_POWERS_AT,
    GANDALF_CARDS,
    YELLOW_CARDS,
    YELLOW_CARDS_AT,
    Play,
)
from westmarch.games.knizia.rules.seats import CLOCKWISE, active_player, decide, decider, living, tell
from westmarch.games.knizia.state import NO_HARM, Harm, State
from westmarch.games.knizia.terms import Moment
from westmarch.kernel.records import NOBODY, NOTHING, Args, Decision, Message, Option
from westmarch.kernel.scripts import poll, question, script, step
from westmarch.kernel.seats import starting_with

GANDALFS_PRICE: Final = 5
CALL_GANDALF: Final = Option("gandalf")


def interruptions(s: State, seat: int, moment: Moment, harm: Harm) -> list[Option]:
    hobbit = s.hobbits[seat]
    options: list[Option] = []
    if hobbit.eliminated:
        return options
    timely = YELLOW_CARDS_AT[moment]
    if not timely.isdisjoint(s.yellow_cards):  # once they are spent, no hand need be searched
        codes = s.codes
        for card in hobbit.hand:
            if codes[card] in timely:
                for target in YELLOW_CARDS[codes[card]].targets(s, seat, harm):
                    options.append(Option("use", card, target))
    if hobbit.shields >= GANDALFS_PRICE and _gandalf_can_help(s, moment, harm):
        options.append(CALL_GANDALF)
    if seat == s.bearer:
        for power in BEARERS_POWERS_AT[moment]:
            if power.targets(s, seat, harm):
                options.append(Option(power.key))
    return options


def _is_a_gift(s: State, key: str, moment: Moment, harm: Harm) -> bool:
    power = GANDALF_CARDS[key]
    return moment in power.moments and bool(power.targets(s, decider(s), harm))


def gandalfs_gifts(s: State, moment: Moment, harm: Harm) -> list[str]:
    return [key for key in s.gandalf if _is_a_gift(s, key, moment, harm)]


def _gandalf_can_help(s: State, moment: Moment, harm: Harm) -> bool:
    return any(_is_a_gift(s, key, moment, harm) for key in s.gandalf)


def within_reach(s: State, sauron: int) -> list[int]:
    """The hobbits whom Sauron catches, from that position."""
    for hobbit in s.hobbits:
        if hobbit.corruption >= sauron:
            return [seat for seat in living(s) if s.hobbits[seat].corruption >= sauron]
    return []


def endangered(s: State, harm: Harm) -> list[int]:
    """The hobbits whom the harm would eliminate, judging from what everyone can see."""
    if harm.kind == "sauron":
        return within_reach(s, s.sauron - harm.amount)
    if harm.kind == "none" or s.hobbits[harm.seat].eliminated:
        return []
    hobbit = s.hobbits[harm.seat]
    if harm.kind == "corruption":
        falls = hobbit.corruption + harm.amount >= s.sauron
    else:
        falls = (hobbit.shields if harm.kind == "toll" else len(hobbit.hand)) < harm.amount
    return [harm.seat] if falls else []


def window(g: Play, moment: Moment, harm: Harm = NO_HARM, except_seat: int = NOBODY) -> bool:
    """Poll the players until all have passed in a row. Whether one of them averted what was about to happen."""
    seats = CLOCKWISE[g.seats][0] if except_seat == NOBODY else CLOCKWISE[g.seats][except_seat][1:]
    while (stepped_in := _poll(g, seats, moment, harm)) is not None:
        seat, choice = stepped_in
        if interrupt(g, seat, choice, moment, harm):
            return True
        seats = starting_with(seat, seats)
    return False


def _is_deadly(s: State, harm: Harm) -> bool:
    return bool(endangered(s, harm))


@script("knizia.peril", only_if=_is_deadly)
def last_chance(g: Play, harm: Harm) -> None:
    window(g, "peril", harm)


@script("knizia.interrupt", cleanup=end_cause)
def interrupt(g: Play, seat: int, choice: Option, moment: Moment, harm: Harm) -> bool:
    """Whether it averts what was about to happen."""
    target = choice.detail
    if choice.verb == CALL_GANDALF.verb:
        caller, seat = seat, active_player(g)
        key = str(_ask_gift(g, caller, moment, harm).detail)
        power = GANDALF_CARDS[key]
        _call_gandalf(g, caller, key)
        target = _ask_target(g, key, moment, harm).detail
    elif choice.card == NOTHING:
        power = BEARERS_POWERS[choice.verb]
    else:
        power = YELLOW_CARDS[_play_yellow(g, seat, choice.card)]
    if power.effect is not None:
        power.effect(g, seat, target)
    return power.effect is None


def about(s: State, moment: Moment, harm: Harm) -> Args:
    """The arguments of a window's prompt."""
    args: Args = {"moment": moment, "harm": harm.kind, "amount": harm.amount, "peril": "no"}
    if harm.kind != "none" and endangered(s, harm):
        args["peril"] = "yes"
    if harm.seat != NOBODY:
        args["seat"] = harm.seat
    return args


def _anyone_might(s: State, moment: Moment, harm: Harm) -> bool:
    if not YELLOW_CARDS_AT[moment].isdisjoint(s.yellow_cards):
        return True
    for hobbit in s.hobbits:
        if hobbit.shields >= GANDALFS_PRICE:
            return True
    for power in BEARERS_POWERS_AT[moment]:  # noqa: SIM110 (a generator would cost more than the test)
        if power.targets(s, s.bearer, harm):
            return True
    return False


@poll("interruptions", interruptions, only_if=_anyone_might)
def _poll(s: State, seat: int, options: list[Option], moment: Moment, harm: Harm) -> Decision:
    return Decision(seat, Message("knizia-ask-interrupt", about(s, moment, harm)), tuple(options))


@question("gift")
def _ask_gift(s: State, caller: int, moment: Moment, harm: Harm) -> Decision:
    """Whoever calls, the active player decides."""
    options = [Option("gift", detail=key) for key in gandalfs_gifts(s, moment, harm)]
    return decide(s, decider(s), "knizia-ask-gift", about(s, moment, harm), options, caller == decider(s))


@question("target")
def _ask_target(s: State, key: str, moment: Moment, harm: Harm) -> Decision:
    targets = GANDALF_CARDS[key].targets(s, decider(s), harm)
    options = [Option("track" if isinstance(target, str) else "hobbit", detail=target) for target in targets]
    return decide(s, decider(s), "knizia-ask-target", {**about(s, moment, harm), "card": key}, options, True)


def pay_gandalf(s: State, caller: int, key: str) -> None:
    s.hobbits[caller].shields -= GANDALFS_PRICE
    s.gandalf = tuple([other for other in s.gandalf if other != key])
    tell(s, "knizia-calls-gandalf", seat=caller, card=key)


@step("call-gandalf")
def _call_gandalf(s: State, caller: int, key: str) -> None:
    s.causes += (key,)
    pay_gandalf(s, caller, key)


@step("play-yellow")
def _play_yellow(s: State, seat: int, card: int) -> str:
    discard_from_hand(s, seat, card)
    tell_deed(s, "knizia-plays", s.codes[card], seat=seat, card=s.codes[card])
    return s.codes[card]
