"""Paying costs: whether it is worth it, with what, and how much of the group's to take on."""

from math import ceil
from typing import Final

from westmarch.games.knizia.bot import dangers, omens
from westmarch.games.knizia.bot.gandalf import KEEP_GUIDANCE
from westmarch.games.knizia.bot.holdings import CARD, shields_worth, spending
from westmarch.games.knizia.bot.outlook import Outlook
from westmarch.games.knizia.bot.situation import Situation, symbol_of
from westmarch.games.knizia.components import HOBBITS
from westmarch.games.knizia.rules.bills import GUIDANCE
from westmarch.games.knizia.rules.debts import GUIDANCE_SYMBOLS
from westmarch.games.knizia.rules.interruptions import GANDALFS_PRICE
from westmarch.games.knizia.rules.tiles import SUNDIAL_COSTS
from westmarch.games.knizia.view_types import KniziaBill, KniziaHobbit
from westmarch.kernel.records import DONE, NOTHING, PASS, Decision, Option

_DEAR: Final = 0.8
_GOLLUM: Final = 1.1
_DELAY: Final = 1.0


def offer(s: Situation, decision: Decision) -> Option:
    bill = s.table.bill
    assert bill is not None
    means = [option for option in decision.options if option not in (PASS, DONE)]
    refusal = next((option for option in decision.options if option in (PASS, DONE)), None)
    if not means:
        return decision.options[0]

    unit_prices = {option: _price(s, bill, option) / _covers(s, bill, option) for option in means}
    cheapest = min(means, key=unit_prices.__getitem__)
    if refusal is None:
        return cheapest
    stake = _stake(s, bill)
    if bill.payer is not None:
        return cheapest if unit_prices[cheapest] * bill.owed < stake else refusal

    due = _still_to_give(s, bill, decision)
    if bill.cost.shields and not bill.cost.cards:
        lots = [o for o in means if _covers(s, bill, o) <= due and unit_prices[o] * bill.cost.shields < stake]
        return max(lots, key=lambda option: _covers(s, bill, option), default=refusal)
    whole = bill.owed + sum([made.shields or 1 for made in bill.offers])
    limit = stake / whole if due < bill.owed else stake / bill.owed
    if due < bill.owed:
        limit = min(limit, _DEAR)
    return cheapest if due > 0 and unit_prices[cheapest] <= limit else refusal


def _still_to_give(s: Situation, bill: KniziaBill, decision: Decision) -> int:
    """On the first lap a fair part, and whatever those yet to be asked seem unable to give. After that, the rest."""
    later = s.living[s.living.index(s.me) + 1 :]
    earlier_offers = bill.offers[: len(bill.offers) - len(decision.picked)]
    if {made.seat for made in earlier_offers} & {hobbit.seat for hobbit in (s.me, *later)}:
        return bill.owed
    given = len(decision.picked)
    theirs = sum([_could_give(s, bill, hobbit) for hobbit in later])
    mine = _could_give(s, bill, s.me)
    fair = ceil((bill.owed + given) * mine / (mine + theirs)) - given if theirs else bill.owed
    return min(bill.owed, max(fair, ceil(bill.owed - theirs)))


def _could_give(s: Situation, bill: KniziaBill, hobbit: KniziaHobbit) -> float:
    """Judging from what everyone can see."""
    cost = bill.cost
    if cost.tokens:
        return len(set(hobbit.tokens)) / 2
    if cost.symbols:
        return len(hobbit.hand) / 3
    return max(0, len(hobbit.hand) - 2) if cost.cards else max(0, hobbit.shields - 2)


def _covers(s: Situation, bill: KniziaBill, option: Option) -> int:
    """About how much of what is owed."""
    if option.verb == "pay":
        return bill.owed
    if isinstance(option.detail, int):
        return option.detail
    if not bill.cost.symbols or bill.cost.one_symbol_a_card:
        return 1
    if option.card == NOTHING:
        return min(bill.owed, GUIDANCE_SYMBOLS)
    card = s.hand[option.card]
    symbol = symbol_of(card, s.me)
    return min(bill.owed, card.count, bill.owed if symbol == "wild" else bill.cost.symbols.count(symbol))


def _price(s: Situation, bill: KniziaBill, option: Option) -> float:
    mine = [made for made in bill.offers if made.seat == s.me.seat]
    if option.card != NOTHING:
        offered = [made.card.id for made in mine if made.card]
        risk = dangers.roll(s, s.me) if bill.cost.symbols and s.hand[option.card].rolls_when_used else 0.0
        return spending(s, [*offered, option.card]) - (spending(s, offered) if offered else 0.0) + risk
    if isinstance(option.detail, int):
        offered_shields = sum([made.shields for made in mine])
        return shields_worth(s, s.me, -offered_shields) - shields_worth(s, s.me, -offered_shields - option.detail)
    if option.detail == GUIDANCE:
        return KEEP_GUIDANCE - shields_worth(s, s.me, -GANDALFS_PRICE)
    if s.in_mordor:
        return CARD if bill.payer is None else 0
    kept: list[str | None] = list(s.me.tokens)
    for token in (*[made.token for made in mine if made.token], option.detail):
        kept.remove(token)
    is_spare = option.detail in kept or len(set(kept)) >= HOBBITS[s.me.character].tokens_needed
    return 0 if is_spare else dangers.corruption(s, s.me, 1)


def _stake(s: Situation, bill: KniziaBill) -> float:
    """What it would cost to leave the bill unpaid."""
    table, cost = s.table, bill.cost
    if cost in SUNDIAL_COSTS.values():
        now, hastened = Outlook(s, s.me), Outlook(s, s.me, event_due=True)
        return _DELAY * (now.worth(now.markers, s.me.tokens) - hastened.worth(now.markers, s.me.tokens))
    payer = s.me if bill.payer is None else table.hobbits[bill.payer]
    if table.place == "bag-end":
        return dangers.sauron(s, 1)
    if cost.or_shields:
        return dangers.corruption(s, payer, s.margin(payer))
    if len(cost.symbols) == 1:
        return dangers.roll(s, payer)
    if cost.shields and bill.payer is None:
        return _GOLLUM + 2 * CARD * (len(s.living) - 1)
    omen = omens.OMENS[table.place][table.event - 1]
    return omens.lacking_token(s, payer.seat) if omen.token else omens.penalty(s, omen)
