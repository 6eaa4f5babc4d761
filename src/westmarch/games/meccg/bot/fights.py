"""An estimate of what an attack does to a company."""

from typing import Final, NamedTuple

from westmarch.games.meccg.bot.hints import hint
from westmarch.games.meccg.bot.situation import Situation, stats
from westmarch.games.meccg.bot.values import wound_cost
from westmarch.games.meccg.catalogue.places import Attack
from westmarch.games.meccg.rules.detainment import spares_minions
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import FACES, Face
from westmarch.games.meccg.state import Foe
from westmarch.games.meccg.terms import Bearing
from westmarch.games.meccg.view_types import MeccgCard, MeccgCompany, MeccgFoe

_A_LIFE: Final = 2.0
_NO_TURN_TO_SPOIL: Final = 0.45
"""How much less a wound costs in a player's last turn."""
_HANDICAPS: Final = {"untapped": 0, "tapped": 1, "wounded": 2}


class Threat(NamedTuple):
    strikes: int
    prowess: float
    body: int | None = None
    each: bool = False
    chooses: bool = False
    harmless: bool = False
    sting: float = 0.0
    """What a wound costs besides the usual."""
    dread: float = 0.0
    """And what a death does."""


class Forecast(NamedTuple):
    harm: float
    """Of wounds and deaths."""
    defeat: float
    """The chance that every strike is defeated."""
    struck: list[MeccgCard]


def printed_threat(foe: Foe, company: MeccgCompany, key: str) -> Threat:
    known = hint(FACES[foe.code])
    detains = foe.detainment and _answers_to(company, foe.detains)
    spares = company.bearing != "hero" and spares_minions(foe, key)
    return Threat(
        foe.strikes, foe.prowess, foe.body, foe.each, foe.chooses, detains or spares or known.harmless, known.worth
    )


def site_threats(site: Face, company: MeccgCompany) -> list[Threat]:
    """The automatic-attacks printed on it that this company would face."""
    return [
        Threat(
            attack.strikes,
            attack.prowess,
            None,
            attack.each_character,
            attack.attacker_chooses,
            attack.detainment_against is not None and _answers_to(company, attack.detainment_against),
            _A_LIFE * attack.wound_eliminates,
        )
        for attack in site.site.automatic_attacks
        if isinstance(attack, Attack) and _answers_to(company, attack.against)
    ]


def _answers_to(company: MeccgCompany, bearing: Bearing) -> bool:
    return bearing in ("all", company.bearing) or (bearing, company.bearing) == ("covert", "hero")


def present_threat(foe: MeccgFoe) -> Threat:
    known, body = hint(FACES[foe.code]), None if foe.body is None else foe.body.value
    sting = known.worth if foe.kind == "creature" else 0.0
    harmless = foe.detainment or known.harmless
    return Threat(foe.strikes.value, foe.prowess.value, body, foe.each, foe.chooses, harmless, sting)


def prowess(figure: MeccgCard) -> int:
    return stats(figure).prowess.value - _HANDICAPS[figure.status]


def wound_chance(shortfall: float) -> float:
    """For a defender whose prowess is this much below the strike's."""
    return 1 - chance_above(round(shortfall) - 1)


def strike_harm(figure: MeccgCard, threat: Threat, bonus: int = 0) -> float:
    if threat.harmless:
        return 0.0
    return wound_chance(threat.prowess - prowess(figure) - bonus) * wound_harm(figure, threat)


def wound_harm(figure: MeccgCard, threat: Threat) -> float:
    harm = wound_cost(figure) + threat.sting
    if threat.dread:
        harm += threat.dread * chance_above(stats(figure).body.value - (figure.status == "wounded"))
    return harm


def weighed(s: Situation, threat: Threat) -> Threat:
    """With what the style adds for the turns that a wound or a death would spoil."""
    style = s.style
    if style.endgame and s.is_last_turn:
        return threat._replace(sting=threat.sting - _NO_TURN_TO_SPOIL)
    wound, life = (style.wound, style.life) if s.my_turn else (style.rival_wound, 2 * style.rival_wound)
    if not wound and not life:
        return threat
    future = min(1.0, s.turns_left / 6)
    return threat._replace(sting=threat.sting + future * wound, dread=future * life)


def forecast(defenders: list[MeccgCard], threat: Threat) -> Forecast:
    """The defender puts forward his safest untapped figures, and the attacker picks among the rest."""
    count = len(defenders) if threat.each else threat.strikes
    spare = sum([figure.status == "untapped" for figure in defenders]) - count
    bonus = min(0, len(defenders) - count) // max(1, len(defenders)) + (spare > count)
    harms = [(strike_harm(figure, threat, bonus), figure) for figure in defenders]
    harms.sort(key=lambda pair: pair[0] - 9 if pair[1].status == "untapped" and not threat.chooses else -pair[0] / 9)
    struck = [figure for _, figure in harms[:count]]
    defeat = 0.0 if threat.harmless or not struck else 1.0
    for figure in struck:
        defeat *= chance_above(round(threat.prowess) - prowess(figure) - bonus)
        defeat *= 1 if threat.body is None else chance_above(threat.body)
    return Forecast(sum([harm for harm, _ in harms[:count]]), defeat, struck)


def bounty(code: str, company: MeccgCompany) -> int:
    """Its points for defeating a creature. Starred ones are for minions, and the others for heroes."""
    card = FACES[code]
    is_starred = dict(card.facts.printed).get("marshalling_points", "").endswith("*")
    return 0 if is_starred == (company.bearing == "hero") or not card.is_hazard else card.facts.marshalling_points or 0
