"""Paying for cards from the heroes' resource pools."""

from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import rule
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.seats import heroes_of
from westmarch.games.lcg.rules.values import has_sphere
from westmarch.games.lcg.state import Piece, State
from westmarch.kernel.records import NOTHING, Decision
from westmarch.kernel.scripts import question, step


def price(s: State, card: int, x: int) -> int:
    printed = FACES[s.codes[card]].facts.cost
    return max(0, (printed if isinstance(printed, int) else x) + rule(s, "cost", card))


def payers(s: State, heroes: list[Piece], card: int) -> list[Piece]:
    """Those of the heroes whose resources match the card."""
    sphere = FACES[s.codes[card]].facts.sphere
    if sphere is None or sphere == "Neutral":
        return heroes
    return [hero for hero in heroes if has_sphere(s, hero, sphere)]


def can_pay(s: State, heroes: list[Piece], card: int, x: int = 0, pools: int = 1) -> bool:
    """Even a card that costs nothing needs a hero of its sphere."""
    matching = payers(s, heroes, card)
    if not matching:
        return False
    funds = [hero.resources for hero in matching if hero.resources]
    return sum(funds) >= price(s, card, x) and (pools == 1 or len(funds) >= pools)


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
    funded = [hero for hero in payers(s, heroes_of(s, seat), card) if hero.resources]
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
    tell(s, "lcg-spent", card=piece.code, amount=amount)


spend = step("spend")(_spend)
