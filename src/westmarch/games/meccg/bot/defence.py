"""Facing an attack: who takes the strikes, and what a change to the attack or to one strike is worth."""

from westmarch.games.meccg.bot import clashes, fights
from westmarch.games.meccg.bot.errands import takings, tap_cost
from westmarch.games.meccg.bot.hints import use_for
from westmarch.games.meccg.bot.situation import Situation, figures, untapped
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.rules.foes import STAYING_UNTAPPED
from westmarch.games.meccg.view_types import MeccgAttack, MeccgStrike
from westmarch.kernel.records import DONE, Decision, Option


def attack_cost(s: Situation, attack: MeccgAttack, threat: fights.Threat) -> float:
    """Wounds and lost errands, less the hope of a kill."""
    if attack.rivals is not None:
        return clashes.attack_cost(s, attack, threat.strikes, round(threat.prowess))
    company = s.companies[attack.company]
    outlook = fights.forecast(figures(company), fights.weighed(s, threat))
    hands = untapped(company)
    left = [member for member in hands if member not in outlook.struck]
    at_stake = takings(s, company, hands)
    lost = 0.6 * (at_stake - takings(s, company, left)) + 0.05 * at_stake * (len(hands) - len(left))
    return outlook.harm + lost - outlook.defeat * fights.bounty(attack.foe.code, company)


def current_strike(s: Situation) -> MeccgStrike | None:
    strikes = () if s.table.attack is None else s.table.attack.strikes
    return next((strike for strike in strikes if strike.current and strike.prowess is not None), None)


def strike_cost(s: Situation, bonus: int = 0, *, spares_tap: bool = False) -> float:
    """Of the strike under way, were the defender's prowess changed by this much."""
    attack, strike = s.table.attack, current_strike(s)
    if attack is None or strike is None or strike.prowess is None:
        return 0.0
    if attack.rivals is not None:
        return clashes.duel_cost(s, strike, bonus)
    figure, threat = s.cards[strike.target], fights.weighed(s, fights.present_threat(attack.foe))
    shortfall = attack.foe.prowess.value - strike.prowess.value - bonus
    wound = fights.wound_chance(shortfall)
    cost = 0.0 if threat.harmless else wound * fights.wound_harm(figure, threat)
    if figure.status == "untapped":
        cost += tap_cost(s, figure) * (wound if spares_tap or strike.stays_untapped or _is_spared(s) else 1)
    return cost - chance_above(shortfall) * _kill_at_stake(s, attack, threat)


def _is_spared(s: Situation) -> bool:
    """Whether a card already keeps the defender from tapping."""
    codes = [effect.code for effect in s.table.lasting if effect.until == "strike" and effect.code]
    return any((use := use_for(FACES[code], "strike")) and use.role == "no-tap" for code in codes)


def _kill_at_stake(s: Situation, attack: MeccgAttack, threat: fights.Threat) -> float:
    value = float(0 if threat.harmless else fights.bounty(attack.foe.code, s.companies[attack.company]))
    for other in attack.strikes:
        if not other.current:
            value *= other.win if other.outcome == "pending" else other.outcome == "defeated"
    return value * (1 if threat.body is None else chance_above(threat.body) ** len(attack.strikes))


def supporting(s: Situation, option: Option) -> float:
    return strike_cost(s) - strike_cost(s, 1) - tap_cost(s, s.cards[option.card])


def staying_untapped(s: Situation, option: Option) -> float:
    return strike_cost(s) - strike_cost(s, STAYING_UNTAPPED, spares_tap=True)


def assign(s: Situation, decision: Decision) -> Option:
    attack = s.table.attack
    picks = [option for option in decision.options if option != DONE]
    if attack is None or not picks:
        return decision.options[0]
    threat = fights.weighed(s, fights.present_threat(attack.foe))
    bounty = fights.bounty(attack.foe.code, s.companies[attack.company]) / max(1, threat.strikes)

    def cost(option: Option) -> float:
        figure = s.cards[option.card]
        tapping = 0.0 if figure.status != "untapped" else tap_cost(s, figure) if s.my_turn else 0.15
        kill = bounty * chance_above(attack.foe.prowess.value - fights.prowess(figure))
        return fights.strike_harm(figure, threat) + tapping - kill

    return min(picks, key=cost) if s.my_turn else max(picks, key=cost)


def strike_order(s: Situation, decision: Decision) -> Option:
    """The one in most danger first, while there are companions to support him."""
    strikes = () if s.table.attack is None else s.table.attack.strikes
    dangers = {strike.target: strike.wound for strike in strikes}
    return max(decision.options, key=lambda option: dangers.get(option.card, 0.0))
