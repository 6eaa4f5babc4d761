"""Combat between companies: whether to attack, who faces whom, and what a change to a duel is worth."""

from typing import Final

from westmarch.games.meccg.bot.fights import prowess
from westmarch.games.meccg.bot.situation import Situation, aim, face, figures, stats
from westmarch.games.meccg.bot.values import wound_cost
from westmarch.games.meccg.rules.dice import chance_above, chance_of_outrolling
from westmarch.games.meccg.view_types import MeccgAttack, MeccgCard, MeccgStrike
from westmarch.kernel.records import PASS, Decision, Option

_CLEARLY_STRONGER: Final = 2.0
"""How many times what it stands to lose a company must stand to gain."""


def attack(s: Situation, decision: Decision) -> Option:
    assert s.company is not None
    attackers = figures(s.company)

    def margin(option: Option) -> float:
        if option == PASS:
            return 0.0
        suffered, dealt = _forecast(figures(s.companies[option.card]), attackers, len(attackers))
        return suffered - _CLEARLY_STRONGER * dealt

    return max(reversed(decision.options), key=margin)


def pair(s: Situation, decision: Decision) -> Option:
    """Its best duel first. It leaves none to the opponent, who would choose the worst."""
    duels = [option for option in decision.options if option != PASS]
    return min(duels, key=lambda o: _balance(s.cards[o.card], s.cards[aim(o).target]), default=PASS)


def attack_cost(s: Situation, clash: MeccgAttack, strikes: int, bonus: int) -> float:
    """To the defender, if the attack had this many strikes and this much added to each."""
    assert clash.rivals is not None
    defenders, attackers = figures(s.companies[clash.company]), figures(s.companies[clash.rivals])
    suffered, dealt = _forecast(defenders, attackers, strikes, bonus)
    return suffered - dealt


def duel_cost(s: Situation, strike: MeccgStrike, bonus: int) -> float:
    """Of the duel under way, were the prowess of the seat's own figure changed by this much."""
    if strike.striker is None or strike.prowess is None or strike.striker_prowess is None:
        return 0.0
    lead = strike.prowess.value - strike.striker_prowess.value
    defender, striker = s.cards[strike.target], s.cards[strike.striker]
    own, other = (striker, defender) if s.my_turn else (defender, striker)
    suffered, dealt = _stakes(own, other, (-lead if s.my_turn else lead) + bonus)
    return suffered - dealt


def _loss(figure: MeccgCard) -> float:
    """Of losing a duel. A character who dies of it also gives his points to the opponent."""
    points = (face(figure).facts.marshalling_points or 0) * face(figure).is_character
    return wound_cost(figure) + points * chance_above(stats(figure).body.value - (figure.status == "wounded"))


def _stakes(own: MeccgCard, other: MeccgCard, lead: int) -> tuple[float, float]:
    """The harm that each may expect, when the first has this much more prowess."""
    return chance_of_outrolling(lead) * _loss(own), chance_of_outrolling(-lead) * _loss(other)


def _balance(own: MeccgCard, other: MeccgCard) -> float:
    suffered, dealt = _stakes(own, other, prowess(own) - prowess(other))
    return suffered - dealt


def _forecast(
    defenders: list[MeccgCard], attackers: list[MeccgCard], strikes: int, bonus: int = 0
) -> tuple[float, float]:
    """The harm that the defenders suffer, and that they deal. The strongest of them meet the weakest attackers."""
    duels = list(zip(sorted(defenders, key=prowess, reverse=True), sorted(attackers, key=prowess), strict=False))
    duels = duels[:strikes]
    bonus += max(0, strikes - len(duels)) // max(1, len(duels))
    harms = [_stakes(own, other, prowess(own) - prowess(other) - bonus) for own, other in duels]
    return sum([suffered for suffered, _ in harms]), sum([dealt for _, dealt in harms])
