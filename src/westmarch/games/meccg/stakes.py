"""What a seat may work out before it chooses: the odds of a roll, and where its cards could be played."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from westmarch.games.meccg.rules import checks, foes, force
from westmarch.games.meccg.rules.asking import use_of
from westmarch.games.meccg.rules.checks import chance_of
from westmarch.games.meccg.rules.clashes import strike_for
from westmarch.games.meccg.rules.companies import companies_of
from westmarch.games.meccg.rules.dice import WAYS, ways_to_roll
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Face, face_of
from westmarch.games.meccg.rules.persuading import check_for_persuasion
from westmarch.games.meccg.rules.recruiting import is_available, may_appear_at
from westmarch.games.meccg.rules.resources import check_for_faction
from westmarch.games.meccg.rules.sites import admits, is_playable_at
from westmarch.games.meccg.rules.strikes import check_for_wound
from westmarch.games.meccg.state import Check, Player, State, Strike, Use
from westmarch.kernel.records import NOTHING, PICK, Decision, Option


def facing(s: State, strike: Strike) -> State:
    """As though this strike were under way: between companies, a bonus may depend on who meets whom."""
    if strike.striker == NOTHING:
        return s
    guess = s.copy()
    assert guess.attack is not None
    guess.attack.current = len(guess.attack.strikes)
    guess.attack.strikes += (strike,)
    return guess


def strike_odds(s: State, strike: Strike) -> tuple[float, float]:
    """That the defender's roll beats the strike, and that it falls short."""
    s = facing(s, strike)
    assert s.attack is not None
    margin = foes.force_of(s, s.attack.foe, strike) - foes.prowess_against(s, strike)
    own, rival = [ways_to_roll(force.holds(s, "second-roll", figure)) for figure in (strike.target, strike.striker)]
    rival = {0: 1} if strike.striker == NOTHING else rival
    leads = [(a - b - margin, n * m) for a, n in own.items() for b, m in rival.items()]
    ways = sum([n for _, n in leads])
    return sum([n for lead, n in leads if lead > 0]) / ways, sum([n for lead, n in leads if lead < 0]) / ways


def check_odds(s: State, check: Check) -> tuple[float, dict[str, float]]:
    """That the character passes or, for a body check, is eliminated; then the fates that only a minion can meet."""
    if check.kind == "influence" or not face_of(s, check.character).is_minion:
        return chance_of(s, check), {}
    lead = sum([amount for _, amount in checks.modifiers(s, check)]) - checks.threshold(s, check)
    ways: Counter[str] = Counter()
    for dice, count in WAYS.items():
        ways[_fate(s, check, dice, dice + lead)] += count
    chance = (ways["above"] + ways["tapped"]) / 36
    return chance, {fate: count / 36 for fate, count in ways.items() if fate not in ("above", "below")}


def fates_if_wounded(s: State, strike: Strike) -> dict[str, float]:
    """The odds of the body check that a hazard's strike would bring, which is often rolled without a pause."""
    assert s.attack is not None
    if s.attack.foe.detainment or strike.striker != NOTHING:
        return {}
    check = check_for_wound(s, s.attack.foe, strike.target)
    eliminated, fates = (1.0, {}) if check.hopeless else check_odds(s, check)
    return {"eliminated": eliminated, **fates}


def _fate(s: State, check: Check, dice: int, margin: int) -> str:
    character = check.character
    if check.kind == "corruption":
        if checks.is_shaken(s, character, margin):
            return "tapped"
    elif checks.is_unhorsed(s, check, dice):
        return "returned"
    elif checks.is_routed(s, character, margin) and not force.holds(s, "no-discard", character):
        return "discarded"
    return "above" if margin > 0 else "below"


def odds_of_options(s: State, decision: Decision) -> dict[int, float]:
    found = {place: odds_of_option(s, decision, option) for place, option in enumerate(decision.options)}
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
    codes = tuple([code for code, _ in sites])
    as_printed = not s.slain and "site-type" not in s.in_force and "item-playable" not in s.in_force
    found: dict[int, tuple[str, ...]] = {}
    for card, face in faces.items():
        if not _asks_for_a_site(player, face):
            continue
        if not is_available(s, seat, face):
            found[card] = ()
        elif as_printed or face.is_character:
            found[card] = _printed_sites_for(face.code, codes)
        else:
            found[card] = tuple([code for code, site in sites if is_playable_at(s, face, site)])
    return found


def _asks_for_a_site(player: Player, face: Face) -> bool:
    """A special item that names none comes from testing a ring. A second Ringwraith comes to where the first is."""
    if face.is_ringwraith:
        return player.avatar in ("", face.code)
    is_common_item = face.is_item and face.kind != "special-item"
    return face.is_character or is_common_item or face.kind == "faction" or face.where is not None


@lru_cache(maxsize=4096)
def _printed_sites_for(card: str, sites: tuple[str, ...]) -> tuple[str, ...]:
    face = FACES[card]
    if face.is_character:
        return tuple([code for code in sites if may_appear_at(face, FACES[code])])
    faces = [FACES[code] for code in sites]
    return tuple([site.code for site in faces if admits(face, site, site.site.type, hoard=site.site.hoard)])


def odds_of_option(s: State, decision: Decision, option: Option) -> float | None:
    verb = option.verb
    if verb == "play" and (face := face_of(s, option.card)).kind == "faction":
        return chance_of(s, check_for_faction(face, use_of(option, decision.seat)))
    if verb in ("play", "use", "reveal"):
        return odds_of_use(s, use_of(option, decision.seat))
    if verb == "influence":
        return chance_of(s, check_for_persuasion(s, use_of(option, decision.seat)))
    if verb in ("transfer", "store") and face_of(s, option.card).is_item:
        bearer = use_of(option, decision.seat).actor
        return None if face_of(s, bearer).is_ringwraith else check_odds(s, Check("corruption", bearer, ""))[0]
    if verb == "support-check":
        return check_odds(s, replace(s.checks[-1], modifier=s.checks[-1].modifier + 1))[0]
    strike = _strike_after(s, decision, option)
    if strike is None:
        return None
    win, hit = strike_odds(s, strike)
    if strike.striker != NOTHING:  # that the seat's own figure is not wounded
        return 1 - (win if decision.seat == s.active else hit)
    return 1 - hit if decision.seat == s.active else hit


def _strike_after(s: State, decision: Decision, option: Option) -> Strike | None:
    """The one that the option assigns or changes, as it would then be."""
    if s.attack is not None and option.verb == PICK and decision.prompt.id == "meccg-ask-assign":
        return Strike(option.card, excess=s.attack.excess - 1 if s.attack.foe.lone else 0)
    if option.verb == "face":
        return strike_for(s, decision.seat, option)
    strike = foes.current_strike(s)
    if strike is None:
        return None
    if option.verb == "stay-untapped" and option.card == strike.striker:
        return replace(strike, striker_stays_untapped=True)
    if option.verb == "support":
        return replace(strike, support=strike.support + 1)
    return replace(strike, stays_untapped=True) if option.verb == "stay-untapped" else None
