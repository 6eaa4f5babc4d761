"""Whether those who are at one site should go on together, or in two companies."""

from collections.abc import Sequence
from itertools import combinations
from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg.bot.journeys import Planner
from westmarch.games.meccg.bot.muster import can_travel_together
from westmarch.games.meccg.bot.situation import Situation, aim, face, stats
from westmarch.games.meccg.rules.companies import LARGEST_ABROAD
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany
from westmarch.kernel.records import Option

_FEWEST: Final = 2
"""In each part."""
_MOST_COMPANIES: Final = 3

Party = tuple[MeccgCard, ...]


def regrouping(s: Situation, options: Sequence[Option]) -> Option | None:
    """The next step towards the better arrangement."""
    steps = [option for option in options if option.verb in ("join", "split", "regroup")]
    staying = [company for company in s.mine if not company.leaving]
    for site in dict.fromkeys([company.site.card.code for company in staying]) if steps else ():
        gathered = [company for company in staying if company.site.card.code == site]
        step = _step(s, steps, gathered, _parts(s, gathered))
        if step is not None:
            return step
    return None


def _parts(s: Situation, gathered: list[MeccgCompany]) -> list[Party]:
    everyone = tuple(sorted([member for company in gathered for member in company.characters], key=lambda m: m.id))
    halves = _halves(everyone) if len(s.playable) > 1 and not s.me.minion else []
    if halves and len(s.mine) - len(gathered) + len(halves) <= _MOST_COMPANIES + s.is_last_turn:
        others = [company for company in s.mine if company not in gathered]
        whole, first, second = [Planner(s, _as_company(gathered[0], party), others) for party in (everyone, *halves)]
        if first.beside(second) > whole.best():
            return halves
    return [everyone]


def _halves(everyone: Party) -> list[Party]:
    """As even in strength as their followers allow."""
    leaders = [member.id for member in everyone if member.leader is None]
    best: list[Party] = []
    most = 0
    for count in range(1, len(leaders)):
        for chosen in combinations(leaders[1:], count):
            one = tuple([member for member in everyone if member.id in chosen or member.leader in chosen])
            other = tuple([member for member in everyone if member.id not in chosen and member.leader not in chosen])
            weaker = min(_strength(one), _strength(other))
            if weaker > most and min(len(one), len(other)) >= _FEWEST:
                best, most = [other, one], weaker
    return best


def _strength(party: Party) -> int:
    return sum([2 + stats(member).prowess.value for member in party if member.status != "wounded"])


def _size(party: Party) -> int:
    return len(party) - sum([face(member).is_small for member in party]) // 2


def _as_company(model: MeccgCompany, party: Party) -> MeccgCompany:
    return replace(model, characters=party, size=_size(party))


def _step(s: Situation, steps: list[Option], gathered: list[MeccgCompany], parts: list[Party]) -> Option | None:
    if len(parts) == 1:
        joins = [step for step in steps if step.verb == "join" and s.companies[step.card] in gathered]
        return next((step for step in joins if _may_join(s, step)), None)
    homes = [s.homes[next(member.id for member in party if member.leader is None)] for party in parts]
    if homes[0] is homes[1]:
        return next((o for o in steps if o.verb == "split" and s.cards[o.card] in parts[1]), None)
    wanted = {member.id: home.id for party, home in zip(parts, homes, strict=True) for member in party}
    return next((o for o in steps if o.verb == "regroup" and wanted.get(o.card) == aim(o).target), None)


def _may_join(s: Situation, option: Option) -> bool:
    party = s.companies[option.card].characters + s.companies[aim(option).target].characters
    return _size(party) <= LARGEST_ABROAD and can_travel_together(party)
