"""Paying for cards from the heroes' resource pools."""

from typing import Final

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.seats import heroes_of
from westmarch.games.lcg.rules.values import SPHERES, has_sphere
from westmarch.games.lcg.state import Piece, State
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.scripts import question, step

_SPHERE_HOOKS: Final = frozenset(["sphere:" + sphere for sphere in SPHERES])

Purse = dict[str, int]
"""How much a player can spend on a card of each sphere. A sphere that none of their heroes has is absent."""


def price(s: State, card: int, x: int) -> int:
    printed = FACES[s.codes[card]].cost
    amount = x if printed is None else printed
    return max(0, amount + rule(s, "cost", card)) if "cost" in s.in_force else amount


def payers(s: State, seat: int, card: int) -> list[Piece]:
    """The player's heroes whose resources match the card."""
    sphere = FACES[s.codes[card]].sphere
    return [hero for hero in heroes_of(s, seat) if sphere == "Neutral" or has_sphere(s, hero, sphere)]


def purse_of(s: State, seat: int) -> Purse:
    purse: Purse = {"Neutral": 0}
    for hero in s.pieces.values():
        if hero.controller == seat and hero.type == "Hero" and hero.zone == "play":
            sphere = FACES[hero.code].sphere
            purse["Neutral"] += hero.resources
            if sphere != "Neutral":
                purse[sphere] = purse.get(sphere, 0) + hero.resources
    if not _SPHERE_HOOKS.isdisjoint(s.in_force):
        for sphere in SPHERES:
            if matching := [hero for hero in heroes_of(s, seat) if has_sphere(s, hero, sphere)]:
                purse[sphere] = sum([hero.resources for hero in matching])
    return purse


def can_pay(s: State, purse: Purse, card: int, x: int = 0) -> bool:
    """Even a card that costs nothing needs a hero of its sphere."""
    face = FACES[s.codes[card]]
    cost = face.cost if face.cost is not None and "cost" not in s.in_force else price(s, card, x)
    return purse.get(face.sphere, -1) >= cost


def funded_pools(s: State, seat: int, card: int) -> list[Piece]:
    return [hero for hero in payers(s, seat, card) if hero.resources]


def pay_for(g: Play, seat: int, card: int, x: int = 0, pools: int = 1) -> None:
    """The player picks one resource at a time, until only one way to pay the rest is left."""
    paid: tuple[int, ...] = ()
    while not _pay_the_only_way(g, seat, card, x, pools, paid):
        hero = _ask_payer(g, seat, card, x, pools, paid).card
        if hero == NOTHING:
            return
        spend(g, hero, 1)
        paid += (hero,)


def _open_pools(s: State, seat: int, card: int, owed: int, pools: int, paid: tuple[int, ...]) -> list[Piece]:
    funded = funded_pools(s, seat, card)
    if paid and owed <= pools - len(set(paid)):
        return [hero for hero in funded if hero.id not in paid]
    return funded


@step("pay-the-only-way")
def _pay_the_only_way(s: State, seat: int, card: int, x: int, pools: int, paid: tuple[int, ...]) -> bool:
    owed = price(s, card, x) - len(paid)
    heroes = _open_pools(s, seat, card, owed, pools, paid)
    if owed == 0:
        shares = []
    elif len(heroes) == 1:
        shares = [owed]
    elif sum([hero.resources for hero in heroes]) == owed:
        shares = [hero.resources for hero in heroes]
    elif len(heroes) == owed == pools - len(set(paid)):
        shares = [1] * owed
    else:
        return False
    for hero, share in zip(heroes, shares, strict=False):
        _spend(s, hero.id, share)
    return True


@question("payer")
def _ask_payer(s: State, seat: int, card: int, x: int, pools: int, paid: tuple[int, ...]) -> Decision:
    owed = price(s, card, x) - len(paid)
    heroes = _open_pools(s, seat, card, owed, pools, paid)
    return decide(s, seat, "lcg-ask-pay", {"amount": owed, "card": s.codes[card]}, offer("pay", heroes), True)


def _spend(s: State, hero: int, amount: int) -> None:
    piece = s.pieces[hero]
    piece.resources -= amount
    if s.log[-1].id == "lcg-spent" and s.log[-1].args["card"] == piece.code:
        amount += int(s.log.pop().args["amount"])  # one line for a run of picks
    tell(s, "lcg-spent", card=piece.code, amount=amount)


spend = step("spend")(_spend)
