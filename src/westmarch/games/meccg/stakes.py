"""What a seat may work out before it chooses: the odds of a roll, and where its cards could be played."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes
from westmarch.games.meccg.rules.asking import use_of
from westmarch.games.meccg.rules.checks import chance_of
from westmarch.games.meccg.rules.companies import companies_of
from westmarch.games.meccg.rules.dice import chance_above
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Face, face_of
from westmarch.games.meccg.rules.persuading import check_for_persuasion
from westmarch.games.meccg.rules.recruiting import is_available, may_appear_at
from westmarch.games.meccg.rules.resources import check_for_faction
from westmarch.games.meccg.rules.sites import is_playable_at
from westmarch.games.meccg.state import Check, State, Strike, Use
from westmarch.kernel.records import NOTHING, PICK, Decision, Option


def strike_odds(s: State, strike: Strike) -> tuple[float, float]:
    """That the defender's roll beats the strike, and that it falls short."""
    assert s.attack is not None
    margin = foes.attack_prowess(s, s.attack.foe) - foes.prowess_against(s, strike)
    return chance_above(margin), 1 - chance_above(margin - 1)


def odds_of_options(s: State, decision: Decision) -> dict[int, float]:
    found = {place: _odds(s, decision, option) for place, option in enumerate(decision.options)}
    return {place: chance for place, chance in found.items() if chance is not None}


def odds_of_use(s: State, use: Use) -> float | None:
    """That the roll which an ability calls for goes its player's way; None too once those concerned have gone."""
    odds = ABILITIES[use.ability].odds
    if odds is None or any(each not in (NOTHING, *s.pieces, *s.companies) for each in (use.actor, use.target)):
        return None
    return odds(s, use)


def playable_at(s: State, seat: int) -> dict[int, tuple[str, ...]]:
    """For each card in hand that asks for a site: those of the seat's that would do, once entered and untapped."""
    player = s.players[seat]
    in_use = [site for company in companies_of(s, seat) for site in (company.site, company.destination)]
    sites = sorted({s.codes[site]: site for site in (*player.sites, *in_use) if site != NOTHING}.items())
    faces = {card: face_of(s, card) for card in player.hand}
    return {card: _sites_for(s, seat, face, sites) for card, face in faces.items() if _asks_for_a_site(face)}


def _asks_for_a_site(face: Face) -> bool:
    """A special item that names none comes from testing a ring."""
    is_common_item = face.is_item and face.kind != "special-item"
    return face.is_character or is_common_item or face.kind == "faction" or face.where is not None


def _sites_for(s: State, seat: int, face: Face, sites: list[tuple[str, int]]) -> tuple[str, ...]:
    if not is_available(s, seat, face):
        return ()
    if face.is_character:
        return tuple([code for code, _ in sites if may_appear_at(face, FACES[code])])
    return tuple([code for code, site in sites if is_playable_at(s, face, site)])


def _odds(s: State, decision: Decision, option: Option) -> float | None:
    verb = option.verb
    if verb == "play" and (face := face_of(s, option.card)).kind == "faction":
        return chance_of(s, check_for_faction(face, use_of(option, decision.seat)))
    if verb in ("play", "use", "reveal"):
        return odds_of_use(s, use_of(option, decision.seat))
    if verb == "influence":
        return chance_of(s, check_for_persuasion(s, use_of(option, decision.seat)))
    if verb in ("transfer", "store") and face_of(s, option.card).is_item:
        return chance_of(s, Check("corruption", use_of(option, decision.seat).actor, ""))
    if verb == "support-check":
        return chance_of(s, replace(s.checks[-1], modifier=s.checks[-1].modifier + 1))
    strike = _strike_after(s, decision, option)
    if strike is None:
        return None
    hit = strike_odds(s, strike)[1]
    return 1 - hit if decision.seat == s.active else hit


def _strike_after(s: State, decision: Decision, option: Option) -> Strike | None:
    """The one that the option assigns or changes, as it would then be."""
    if s.attack is not None and option.verb == PICK and decision.prompt.id == "meccg-ask-assign":
        return Strike(option.card, excess=s.attack.excess - 1 if s.attack.foe.lone else 0)
    strike = foes.current_strike(s)
    if strike is None:
        return None
    if option.verb == "support":
        return replace(strike, support=strike.support + 1)
    return replace(strike, stays_untapped=True) if option.verb == "stay-untapped" else None
