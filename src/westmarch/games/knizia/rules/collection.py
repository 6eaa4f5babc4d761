"""Collecting a cost. Each owner offers their own part, and nothing is spent unless the whole is offered."""

from westmarch.games.knizia.components import CARDS, TOKENS
from westmarch.games.knizia.rules.bills import GUIDANCE, Debt, can_be_met, contributors, means
from westmarch.games.knizia.rules.cards import discard_from_hand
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
        while (choice := _ask_offer(g, seat, picked, len(seats) == 1, compulsory)) not in (PASS, DONE):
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
    return tuple(contributors(s, s.bill))


def _bill(s: State) -> Bill:
    assert s.bill is not None
    return s.bill


@question("offer")
def _ask_offer(s: State, seat: int, picked: tuple[Option, ...], alone: bool, compulsory: bool) -> Decision:
    """What settles the bill at a stroke is `pay`; anything less is a pick. A lone payer cannot stop half way."""
    bill = _bill(s)
    debt = Debt(s, bill)
    owed = debt.total()
    options: list[Option] = []
    shields_named = bool(picked) and any(isinstance(option.detail, int) for option in picked)
    for offer in means(s, bill, seat) if owed else []:
        worth = debt.worth(s, offer)
        if not worth or (offer.shields and shields_named):
            continue
        if not offer.shields:
            detail = GUIDANCE if offer.guidance else offer.token
            options.append(Option("pay" if worth == owed and not picked else PICK, offer.card, detail))
        elif bill.cost.or_shields:
            options.append(Option("pay", NOTHING, bill.cost.or_shields))
        else:
            lots = range(worth if alone else 1, worth + 1)
            options += [Option("pay" if lot == owed and not picked else PICK, NOTHING, lot) for lot in lots]
    if not picked and not compulsory:
        options.append(PASS)
    elif picked and not (alone and owed):
        options.append(DONE)
    who = "group" if bill.payer == NOBODY else "you" if bill.payer == seat else "helper"
    args: Args = {"who": "forced" if compulsory else who, "amount": owed}
    return decide(s, seat, "knizia-ask-offer", args, options, bool(picked), picked)


@step("offer")
def _add_offer(s: State, seat: int, choice: Option) -> bool:
    """Whether the cost is now covered."""
    detail = choice.detail
    if choice.card != NOTHING:
        show_all(s, choice.card)
        offer = Offer(seat, choice.card)
    elif isinstance(detail, int):
        offer = Offer(seat, shields=detail)
    else:
        offer = Offer(
            seat, token=next((token for token in TOKENS if token == detail), None), guidance=detail == GUIDANCE
        )
    bill = _bill(s)
    s.bill = Bill(bill.cost, bill.payer, (*bill.offers, offer))
    return choice.verb != PICK or not Debt(s, s.bill).total()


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
