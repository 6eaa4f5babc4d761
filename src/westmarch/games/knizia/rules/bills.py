"""A cost being collected: what is still owed on it, and what each player could put towards it."""

from typing import Final

from westmarch.games.knizia.components import TOKENS
from westmarch.games.knizia.rules.debts import (
    Debt,
    after_card,
    after_guidance,
    after_shields,
    after_token,
    card_worths,
    whole_debt,
)
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.rules.seats import decider, living
from westmarch.games.knizia.state import Bill, Offer, State
from westmarch.kernel.piles import without
from westmarch.kernel.records import NOBODY, NOTHING

GUIDANCE: Final = "guidance"


def debt_on(s: State, bill: Bill) -> Debt:
    debt = whole_debt(bill.cost)
    for offer in bill.offers:
        debt = after_offer(s, debt, offer)
    return debt


def after_offer(s: State, debt: Debt, offer: Offer) -> Debt:
    if offer.guidance:
        return after_guidance(debt)
    if offer.token is not None:
        return after_token(debt, offer.token)
    if offer.card == NOTHING:
        return after_shields(debt, offer.shields)
    return after_card(debt, s.hobbits[offer.seat].character, s.codes[offer.card])


def spare_cards(s: State, bill: Bill, seat: int) -> tuple[int, ...]:
    """Those that the seat could still offer, whether or not they would help."""
    if bill.payer != seat and bill.payer != NOBODY:
        return ()
    hand = s.hobbits[seat].hand
    for offer in bill.offers:
        if offer.card in hand:
            hand = without(hand, offer.card)
    return hand


def other_means(s: State, bill: Bill, seat: int) -> list[Offer]:
    """What the seat could still offer besides cards, with its shields in one lot."""
    cost, hobbit = bill.cost, s.hobbits[seat]
    offers: list[Offer] = []
    if bill.payer == seat or bill.payer == NOBODY:
        if cost.tokens or cost.any_tokens:
            for token in TOKENS:
                offer = Offer(seat, NOTHING, token)
                if hobbit.tokens.count(token) > bill.offers.count(offer):
                    offers.append(offer)
        if cost.shields or cost.or_shields:
            shields = hobbit.shields - sum([made.shields for made in bill.offers if made.seat == seat])
            if shields:
                offers.append(Offer(seat, shields=shields))
    if hobbit.shields >= GANDALFS_PRICE and _guidance_applies(s, bill):
        offers.append(Offer(seat, guidance=True))
    return offers


def _guidance_applies(s: State, bill: Bill) -> bool:
    """It gives its wilds to the active player, whoever calls for it."""
    if not bill.cost.symbols or GUIDANCE not in s.gandalf or bill.payer not in (NOBODY, decider(s)):
        return False
    return not any(offer.guidance for offer in bill.offers)


def contributors(s: State, bill: Bill) -> tuple[int, ...]:
    """The payer first, then any who could call for Guidance on their behalf; for the group, everyone."""
    payer = bill.payer
    if payer == NOBODY:
        return living(s)
    if s.hobbits[payer].eliminated:
        return ()
    seats: tuple[int, ...] = (payer,)
    if payer == decider(s):
        for seat in living(s):
            if s.hobbits[seat].shields >= GANDALFS_PRICE and seat != payer and _guidance_applies(s, bill):
                seats += (seat,)
    return seats


def can_be_met(s: State, bill: Bill) -> bool:
    debt, codes = debt_on(s, bill), s.codes
    guided = False
    for seat in contributors(s, bill):
        character = s.hobbits[seat].character
        worths = card_worths(debt, character)
        for card in spare_cards(s, bill, seat):
            if worths[codes[card]]:
                debt = after_card(debt, character, codes[card])
                if not debt.total:
                    return True
        for offer in other_means(s, bill, seat):
            if not (offer.guidance and guided):
                debt = after_offer(s, debt, offer)
            guided = guided or offer.guidance
        if not debt.total:
            return True
    return False
