"""What a seat may work out before it chooses: the odds of a roll, and where its cards could be played."""

from westmarch.games.meccg.rules import checks, foes
from westmarch.games.meccg.rules.asking import use_of
from westmarch.games.meccg.rules.companies import companies_of
from westmarch.games.meccg.rules.dice import chance_above, chance_of_outrolling
from westmarch.games.meccg.rules.faces import FACES, Face, face_of
from westmarch.games.meccg.rules.persuading import check_for_persuasion
from westmarch.games.meccg.rules.recruiting import may_appear_at
from westmarch.games.meccg.rules.resources import check_for_faction
from westmarch.games.meccg.rules.sites import has_hoard, suits
from westmarch.games.meccg.state import Check, State, Strike
from westmarch.kernel.records import NOTHING, PICK, Decision, Option


def chance_of(s: State, check: Check) -> float:
    """That the modified roll exceeds its threshold."""
    margin = checks.threshold(s, check) - sum([amount for _, amount in checks.modifiers(s, check)])
    contested = check.kind == "influence" and checks.is_contested(s, check)
    return chance_of_outrolling(margin) if contested else chance_above(margin)


def strike_odds(s: State, strike: Strike) -> tuple[float, float]:
    """That the defender's roll beats the strike, and that it falls short."""
    assert s.attack is not None
    margin = foes.attack_prowess(s, s.attack.foe) - foes.prowess_against(s, strike)
    return chance_above(margin), 1 - chance_above(margin - 1)


def odds_of_options(s: State, decision: Decision) -> dict[int, float]:
    found = {place: _odds(s, decision, option) for place, option in enumerate(decision.options)}
    return {place: chance for place, chance in found.items() if chance is not None}


def playable_at(s: State, seat: int) -> dict[int, tuple[str, ...]]:
    player = s.players[seat]
    in_use = [site for company in companies_of(s, seat) for site in (company.site, company.destination)]
    sites = [FACES[code] for code in sorted({s.codes[site] for site in (*player.sites, *in_use) if site != NOTHING})]
    faces = {card: face_of(s, card) for card in player.hand}
    return {
        card: tuple([site.code for site in sites if _would_do(s, face, site)])
        for card, face in faces.items()
        if face.is_character or face.is_item or face.where is not None or face.kind == "faction"
    }


def _would_do(s: State, card: Face, site: Face) -> bool:
    if card.is_character:
        return may_appear_at(card, site)
    admitted = card.is_item and site.also_playable is not None and site.also_playable(card)
    return admitted or suits(card, site, site.site.type, hoard=has_hoard(s, site))


def _odds(s: State, decision: Decision, option: Option) -> float | None:
    verb = option.verb
    if verb == "play" and (face := face_of(s, option.card)).kind == "faction":
        return chance_of(s, check_for_faction(face, use_of(option, decision.seat)))
    if verb == "influence":
        return chance_of(s, check_for_persuasion(s, use_of(option, decision.seat)))
    if verb in ("transfer", "store") and face_of(s, option.card).is_item:
        return chance_of(s, Check("corruption", use_of(option, decision.seat).actor, ""))
    if verb == PICK and decision.prompt.id == "meccg-ask-assign":
        wound = strike_odds(s, Strike(option.card))[1]
        return 1 - wound if decision.seat == s.active else wound
    strike = foes.current_strike(s)
    if strike is not None and verb in ("stay-untapped", "support"):
        stays, support = strike.stays_untapped or verb != "support", strike.support + (verb == "support")
        return 1 - strike_odds(s, Strike(strike.target, "pending", strike.excess, support, stays))[1]
    return None
