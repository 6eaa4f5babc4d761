"""Paying for cards and abilities from resource pools."""

from typing import Final

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, MODIFIERS, Play
from westmarch.games.lcg.rules.force import POOL_HOOKS, end_lasting, rule, total, worth
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.seats import heroes_of
from westmarch.games.lcg.rules.values import SPHERES, has_sphere
from westmarch.games.lcg.state import Bill, Piece, State
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.scripts import question, step

SECRECY_THREAT: Final = 20

_SPHERE_HOOKS: Final = {"sphere:" + sphere: sphere for sphere in SPHERES}
_LOAN_HOOKS: Final = {sphere: "spends-as:" + sphere for sphere in SPHERES}

Purse = dict[str, int]
"""How much a player's heroes of each sphere hold. A sphere that none of their heroes has is absent."""


def price(s: State, card: int, x: int) -> int:
    """Of playing it from its owner's hand."""
    face = FACES[s.codes[card]]
    amount = x if face.cost is None else face.cost
    if face.secrecy and s.players[s.pools[card]].threat <= SECRECY_THREAT:
        amount -= face.secrecy
    if "cost" not in s.in_force:
        return max(0, amount)
    floor = min(amount, 1) if rule(s, "least-cost", card) else 0
    return max(0, floor, amount + rule(s, "cost", card))


def bill_for(s: State, seat: int, card: int, x: int = 0, pools: int = 1) -> Bill:
    return Bill(seat, price(s, card, x), FACES[s.codes[card]].sphere, s.codes[card], card, pools)


def funded_pools(s: State, bill: Bill) -> list[Piece]:
    """The player's characters that have resources, and may spend them on this."""
    return [
        piece
        for piece in s.pieces.values()
        if piece.resources and piece.controller == bill.seat and piece.zone == "play" and _may_spend(s, piece, bill)
    ]


def _may_spend(s: State, payer: Piece, bill: Bill) -> bool:
    if payer.type == "Hero" and bill.sphere in ("Neutral", FACES[payer.code].sphere):
        return True
    if payer.type == "Hero" and (has_sphere(s, payer, bill.sphere) or total(s, "spends-as:" + bill.sphere, payer.id)):
        return True
    return rule(s, "pays-for", payer.id, bill.card) > 0


def funds(s: State, bill: Bill) -> int:
    return sum([piece.resources for piece in funded_pools(s, bill)])


def purse_of(s: State, seat: int) -> Purse:
    purse: Purse = {}
    in_all = 0
    for pool in s.in_force.get(POOL_HOOKS[seat], ()):
        hero = s.pieces[pool.card]
        sphere = FACES[hero.code].sphere
        purse[sphere] = purse[sphere] + hero.resources if sphere in purse else hero.resources
        in_all += hero.resources
    purse["Neutral"] = in_all
    for hook in _SPHERE_HOOKS:
        if hook in s.in_force:
            sphere = _SPHERE_HOOKS[hook]
            if matching := [hero for hero in heroes_of(s, seat) if has_sphere(s, hero, sphere)]:
                purse[sphere] = sum([hero.resources for hero in matching])
    return purse


def can_pay(s: State, purse: Purse, card: int, x: int = 0) -> bool:
    """A card that costs nothing needs a hero of its sphere, and leave to spend other resources is no such hero."""
    face = FACES[s.codes[card]]
    cost = price(s, card, x) if face.cost is None or face.secrecy or "cost" in s.in_force else face.cost
    if purse.get(face.sphere, -1) >= cost:
        return True
    may_borrow = "pays-for" in s.in_force or _LOAN_HOOKS.get(face.sphere) in s.in_force
    return may_borrow and cost > 0 and funds(s, bill_for(s, s.pools[card], card, x)) >= cost


def pay_for(g: Play, seat: int, card: int, x: int = 0, pools: int = 1) -> None:
    pay(g, _present_bill(g, seat, card, x, pools))


@step("present-bill")
def _present_bill(s: State, seat: int, card: int, x: int, pools: int) -> Bill:
    bill = bill_for(s, seat, card, x, pools)
    for use in (*s.in_force.get("cost", ()), *s.in_force.get("least-cost", ())):
        if MODIFIERS[use.ability].is_used_up and worth(s, use, card):
            end_lasting(s, use)
    return bill


def pay(g: Play, bill: Bill) -> None:
    """The player picks one resource at a time, until only one way to pay the rest is left."""
    paid: tuple[int, ...] = ()
    while not _pay_the_only_way(g, bill, paid):
        payer = _ask_payer(g, bill, paid).card
        if payer == NOTHING:
            return
        spend(g, payer, 1)
        paid += (payer,)


def _open_pools(s: State, bill: Bill, paid: tuple[int, ...]) -> list[Piece]:
    funded = funded_pools(s, bill)
    if paid and bill.amount - len(paid) <= bill.pools - len(set(paid)):
        return [payer for payer in funded if payer.id not in paid]
    return funded


@step("pay-the-only-way")
def _pay_the_only_way(s: State, bill: Bill, paid: tuple[int, ...]) -> bool:
    owed = bill.amount - len(paid)
    payers = _open_pools(s, bill, paid)
    if owed == 0:
        shares = []
    elif len(payers) == 1:
        shares = [owed]
    elif sum([payer.resources for payer in payers]) == owed:
        shares = [payer.resources for payer in payers]
    elif len(payers) == owed == bill.pools - len(set(paid)):
        shares = [1] * owed
    else:
        return False
    for payer, share in zip(payers, shares, strict=False):
        _spend(s, payer.id, share)
    return True


@question("payer")
def _ask_payer(s: State, bill: Bill, paid: tuple[int, ...]) -> Decision:
    options = offer("pay", _open_pools(s, bill, paid))
    return decide(s, bill.seat, "lcg-ask-pay", {"amount": bill.amount - len(paid), "card": bill.code}, options, True)


def _spend(s: State, payer: int, amount: int) -> None:
    piece = s.pieces[payer]
    piece.resources -= amount
    if s.log[-1].id == "lcg-spent" and s.log[-1].args["card"] == piece.code:
        amount += int(s.log.pop().args["amount"])  # one line for a run of picks
    tell(s, "lcg-spent", card=piece.code, amount=amount)


spend = step("spend")(_spend)
