"""Collecting a cost. Each owner offers their own part, and nothing is spent unless the whole is offered."""

from westmarch.games.knizia.components import CARDS, TOKENS
from westmarch.games.knizia.rules.bills import (
    GUIDANCE,
    after_offer,
    can_be_met,
    contributors,
    debt_on,
    other_means,
    spare_cards,
)
from westmarch.games.knizia.rules.cards import discard_from_hand
from westmarch.games.knizia.rules.debts import card_worths
from westmarch.games.knizia.rules.hooks import Play
from westmarch.games.knizia.rules.interruptions import pay_gandalf
from westmarch.games.knizia.rules.seats import decide, tell
from westmarch.games.knizia.state import Bill, Cost, Offer, State
from westmarch.kernel.records import DONE, NOBODY, NOTHING, PASS, PICK, Args, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import show_all


def _is_affordable(s: State, cost: Cost, payer: int, compulsory: bool) -> bool:
    return can_be_met(s, Bill(cost, payer))


def _put_bill_away(s: State) -> None:
    s.bill = None


@script("knizia.collect", only_if=_is_affordable, cleanup=_put_bill_away)
def collect(g: Play, cost: Cost, payer: int, compulsory: bool) -> tuple[int, ...] | None:
    """None if it goes unpaid. Otherwise the players who owe a roll for a card whose symbols they used.

    The players are asked in turn, and again for as long as anyone adds to the offers.
    """
    seats = _present_bill(g, cost, payer)
    turn = idle = 0
    while idle < len(seats):
        seat = seats[turn % len(seats)]
        picked: tuple[Option, ...] = ()
        covered = False
        while (choice := _ask_offer(g, seat, picked, len(seats) == 1, compulsory)).verb in (PICK, "pay"):
            covered = _add_offer(g, seat, choice)
            picked += (choice,)
            if choice.verb != PICK:
                break
        if covered:
            return _settle(g)
        idle = 0 if picked else idle + 1
        turn += 1
    return None


@step("present-bill")
def _present_bill(s: State, cost: Cost, payer: int) -> tuple[int, ...]:
    s.bill = Bill(cost, payer)
    return contributors(s, s.bill)


def _bill(s: State) -> Bill:
    assert s.bill is not None
    return s.bill


@question("offer")
def _ask_offer(s: State, seat: int, picked: tuple[Option, ...], alone: bool, compulsory: bool) -> Decision:
    """What settles the bill at a stroke is `pay`; anything less is a pick. A lone payer cannot stop half way."""
    bill = _bill(s)
    debt = debt_on(s, bill)
    owed = debt.total
    options: list[Option] = []
    if owed:
        worths, codes = card_worths(debt, s.hobbits[seat].character), s.codes
        for card in spare_cards(s, bill, seat):
            if worth := worths[codes[card]]:
                options.append(Option("pay" if worth == owed and not picked else PICK, card))
        for offer in other_means(s, bill, seat):
            worth = owed - after_offer(s, debt, offer).total
            options += _ways_to_offer(offer, worth, owed, bill.cost, picked, alone)
    if not picked and not compulsory:
        options.append(PASS)
    elif picked and not (alone and owed):
        options.append(DONE)
    who = "group" if bill.payer == NOBODY else "you" if bill.payer == seat else "helper"
    args: Args = {"who": "forced" if compulsory else who, "amount": owed}
    return decide(s, seat, "knizia-ask-offer", args, options, bool(picked), picked)


def _ways_to_offer(
    offer: Offer, worth: int, owed: int, cost: Cost, picked: tuple[Option, ...], alone: bool
) -> list[Option]:
    """For anything but a card. A seat names its shields once, in one lot."""
    if not worth:
        return []
    if not offer.shields:
        detail = GUIDANCE if offer.guidance else offer.token
        return [Option("pay" if worth == owed and not picked else PICK, NOTHING, detail)]
    if any(isinstance(option.detail, int) for option in picked):
        return []
    if cost.or_shields:
        return [Option("pay", NOTHING, cost.or_shields)]
    lots = range(worth if alone else 1, worth + 1)
    return [Option("pay" if lot == owed and not picked else PICK, NOTHING, lot) for lot in lots]


@step("offer")
def _add_offer(s: State, seat: int, choice: Option) -> bool:
    """Whether the cost is now covered."""
    detail = choice.detail
    if choice.card != NOTHING:
        show_all(s, choice.card)
        offer = Offer(seat, choice.card)
    elif isinstance(detail, int):
        offer = Offer(seat, shields=detail)
    elif detail == GUIDANCE:
        offer = Offer(seat, guidance=True)
    else:
        offer = Offer(seat, token=next(token for token in TOKENS if token == detail))
    bill = _bill(s)
    s.bill = Bill(bill.cost, bill.payer, (*bill.offers, offer))
    return choice.verb != PICK or not debt_on(s, s.bill).total


@step("settle")
def _settle(s: State) -> tuple[int, ...]:
    bill = _bill(s)
    rollers: tuple[int, ...] = ()
    for offer in bill.offers:
        seat, hobbit = offer.seat, s.hobbits[offer.seat]
        if offer.guidance:
            pay_gandalf(s, seat, GUIDANCE)
        elif offer.token is not None:
            index = hobbit.tokens.index(offer.token)
            hobbit.tokens = hobbit.tokens[:index] + hobbit.tokens[index + 1 :]
            tell(s, "knizia-gives-up-token", seat=seat, token=offer.token)
        elif offer.shields:
            hobbit.shields -= offer.shields
            tell(s, "knizia-gives-up-shields", seat=seat, amount=offer.shields)
        else:
            discard_from_hand(s, seat, offer.card)
            tell(s, "knizia-discards", seat=seat, card=s.codes[offer.card])
            if bill.cost.symbols and CARDS[s.codes[offer.card]].rolls_when_used:
                rollers += (seat,)
    return rollers
