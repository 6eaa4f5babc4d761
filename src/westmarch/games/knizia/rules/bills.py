"""The arithmetic of a cost: what is still owed, and what each player could put towards it."""

from typing import Final

from westmarch.games.knizia.components import CARDS, TOKENS
from westmarch.games.knizia.rules.cards import SYMBOLS, symbol_for
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.rules.seats import decider, living
from westmarch.games.knizia.state import Bill, Offer, State
from westmarch.games.knizia.terms import Symbol
from westmarch.kernel.records import NOBODY, NOTHING

GUIDANCE: Final = "guidance"
GUIDANCE_SYMBOLS: Final = 2


class Debt:
    """What is left of a cost after some offers."""

    __slots__ = ("any_tokens", "bill", "cards", "exact", "named", "shields", "symbols", "tokens")

    def __init__(self, s: State, bill: Bill) -> None:
        cost = bill.cost
        self.bill = bill
        self.symbols = len(cost.symbols)
        self.exact: list[Symbol | None] = list(cost.symbols)
        """The symbols that no card of that very symbol has covered. A wild may stand for any of them."""
        self.cards = cost.cards
        self.tokens = list(cost.tokens)
        self.any_tokens = cost.any_tokens
        self.shields = cost.shields
        self.named = cost.named_card
        for offer in bill.offers:
            self.reduce(s, offer)

    def total(self) -> int:
        return self.symbols + self.cards + len(self.tokens) + self.any_tokens + self.shields + bool(self.named)

    def worth(self, s: State, offer: Offer) -> int:
        """By how much the offer would lower the total."""
        if offer.guidance:
            return self._symbols_covered("wild", GUIDANCE_SYMBOLS)
        if offer.token is not None:
            return int(offer.token in self.tokens or self.any_tokens > 0)
        if offer.card == NOTHING:
            return self.total() if 0 < self.bill.cost.or_shields <= offer.shields else min(self.shields, offer.shields)
        if not self.symbols:
            return 1 if self.cards or s.codes[offer.card] == self.named else 0
        code = s.codes[offer.card]
        symbol = SYMBOLS[s.hobbits[offer.seat].character][code]
        return self._symbols_covered(symbol, CARDS[code].count)

    def _symbols_covered(self, symbol: Symbol | None, count: int) -> int:
        wanted = self.symbols if symbol == "wild" else self.exact.count(symbol)
        if count == 1 or self.bill.cost.one_symbol_a_card:
            return 1 if wanted and self.symbols else 0
        return min(count, wanted, self.symbols)

    def reduce(self, s: State, offer: Offer) -> int:
        """Returns the offer's worth."""
        worth = self.worth(s, offer)
        if not worth:
            return 0
        if offer.token is not None:
            if offer.token in self.tokens:
                self.tokens.remove(offer.token)
            else:
                self.any_tokens -= 1
        elif offer.shields and not self.bill.cost.or_shields:
            self.shields -= worth
        elif self.cards:
            self.cards -= 1
        elif self.named:
            self.named = ""
        else:
            self.symbols -= worth
            symbol = None if offer.card == NOTHING else symbol_for(s, offer.seat, offer.card)
            if symbol is not None and symbol != "wild":
                for _ in range(worth):
                    self.exact.remove(symbol)
        return worth


def means(s: State, bill: Bill, seat: int) -> list[Offer]:
    """What the seat could still offer, with its shields in one lot."""
    cost, hobbit = bill.cost, s.hobbits[seat]
    made = [offer for offer in bill.offers if offer.seat == seat] if bill.offers else []
    offers: list[Offer] = []
    if bill.payer in (NOBODY, seat):
        if cost.symbols:
            symbols, codes, wanted = SYMBOLS[hobbit.character], s.codes, ("wild", *cost.symbols)
            offers = [Offer(seat, card) for card in hobbit.hand if symbols[codes[card]] in wanted]
        elif cost.cards or cost.named_card:
            offers = [Offer(seat, card) for card in hobbit.hand]
        if made:
            offers = [offer for offer in offers if offer not in made]
        if cost.tokens or cost.any_tokens:
            for token in TOKENS:
                if hobbit.tokens.count(token) > made.count(Offer(seat, token=token)):
                    offers.append(Offer(seat, token=token))
        if (cost.shields or cost.or_shields) and (shields := hobbit.shields - sum([o.shields for o in made])):
            offers.append(Offer(seat, shields=shields))
    if hobbit.shields >= GANDALFS_PRICE and _guidance_applies(s, bill):
        offers.append(Offer(seat, guidance=True))
    return offers


def _guidance_applies(s: State, bill: Bill) -> bool:
    """It gives its wilds to the active player, whoever calls for it."""
    if not bill.cost.symbols or GUIDANCE not in s.gandalf or bill.payer not in (NOBODY, decider(s)):
        return False
    return not any(offer.guidance for offer in bill.offers)


def contributors(s: State, bill: Bill) -> list[int]:
    """The payer first, then any who could call for Guidance on their behalf; for the group, everyone."""
    if bill.payer == NOBODY:
        return list(living(s))
    if s.hobbits[bill.payer].eliminated:
        return []
    helpers = [seat for seat in living(s) if seat != bill.payer and s.hobbits[seat].shields >= GANDALFS_PRICE]
    return [bill.payer, *helpers] if helpers and _guidance_applies(s, bill) else [bill.payer]


def can_be_met(s: State, bill: Bill) -> bool:
    debt = Debt(s, bill)
    guided = False
    for seat in contributors(s, bill):
        for offer in means(s, bill, seat):
            if not (offer.guidance and guided) and debt.reduce(s, offer) and not debt.total():
                return True
            guided = guided or offer.guidance
    return False
