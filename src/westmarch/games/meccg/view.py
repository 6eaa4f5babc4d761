"""One seat's view of the table, built from what that seat may see."""

from functools import lru_cache
from operator import itemgetter

from msgspec.structs import replace

from westmarch.games.meccg import stakes
from westmarch.games.meccg.reasons import hindrance_of, moment_of, why_not, why_unusable
from westmarch.games.meccg.rules import alignment, checks, foes, force, scoring, sites, stats
from westmarch.games.meccg.rules.companies import followers_of, size_of
from westmarch.games.meccg.rules.detainment import detains
from westmarch.games.meccg.rules.faces import FACES, face_of
from westmarch.games.meccg.rules.geography import is_named, path_through, starter_path
from westmarch.games.meccg.state import Attack, Check, Company, Foe, Link, Path, Pile, State, Strike, Use
from westmarch.games.meccg.terms import Hook, Until
from westmarch.games.meccg.view_types import (
    MeccgAttack,
    MeccgCard,
    MeccgCheck,
    MeccgCompany,
    MeccgEffect,
    MeccgFoe,
    MeccgPlayer,
    MeccgRoll,
    MeccgScore,
    MeccgSite,
    MeccgStats,
    MeccgStretch,
    MeccgStrike,
    MeccgSum,
    MeccgTable,
)
from westmarch.kernel.records import NOBODY, NOTHING, Decision
from westmarch.kernel.secrets import knows

_COUNTED = ("deck", "hand", "discard", "sideboard", "sites", "used_sites")
_PILES_KEPT = 4096


def table_for(s: State, seat: int, decision: Decision | None) -> MeccgTable:
    points = [scoring.points(s, number) for number in (0, 1)]
    check = s.checks[-1] if s.checks and s.checks[-1].character in s.pieces else None
    lurking = [use.card for company in s.companies.values() for use in company.lurking]
    return MeccgTable(
        seat=seat,
        length=s.length,
        turn=s.turn,
        active=s.active,
        phase=s.phase,
        moment=moment_of(decision),
        company=_present(s.company),
        caller=None if s.caller == NOBODY else s.caller,
        points_to_call=scoring.GAME_LENGTHS[s.length][0],
        exhaustions_to_end=scoring.GAME_LENGTHS[s.length][1],
        players=tuple([_player(s, seat, number, points) for number in (0, 1)]),
        companies=tuple([_company(s, seat, company) for company in s.companies.values()]),
        chain=tuple([_link(s, seat, link) for link in s.chain]),
        resolving=card_views(s, tuple([card for card in s.declared if knows(s, seat, card)] + lurking)),
        lasting=tuple([effect_view(s, seat, effect.use, until=effect.until) for effect in s.lasting]),
        attack=None if s.attack is None else attack_view(s, s.attack),
        check=None if check is None else check_view(s, check),
        roll=None if s.roll is None else MeccgRoll(s.roll.seat, s.roll.dice, s.roll.serial),
        offered=() if decision is None else offered_cards(s, decision),
        odds={} if decision is None else stakes.odds_of_options(s, decision),
        why_not={} if decision is None else why_not(s, decision),
        playable_at=stakes.playable_at(s, seat),
        routes={} if decision is None or decision.prompt.id != "meccg-ask-route" else route_views(s, decision),
        rules=s.rules,
        ending="audience" if scoring.is_audience(s) else "council",
    )


def _present(thing: int) -> int | None:
    return None if thing == NOTHING else thing


def _sum(base: int, parts: list[tuple[str, int]]) -> MeccgSum:
    return MeccgSum(base + sum([amount for _, amount in parts]), base, tuple(parts)) if parts else MeccgSum(base, base)


def _folded(s: State, hook: Hook, subject: object, base: int | None) -> MeccgSum:
    base = base or 0
    return _sum(base, force.steps_of(s, hook, subject, base)) if hook in s.in_force else MeccgSum(base, base)


def _with_trophies(usual: MeccgSum, value: int) -> MeccgSum:
    return usual if value == usual.value else _sum(usual.base, [*usual.parts, ("trophies", value - usual.value)])


def _prowess(s: State, figure: int) -> MeccgSum:
    usual = _folded(s, "prowess", figure, face_of(s, figure).facts.prowess)
    return _with_trophies(usual, stats.prowess(s, figure)) if s.pieces[figure].trophies else usual


def _influence(s: State, figure: int) -> MeccgSum:
    usual = _folded(s, "direct-influence", figure, face_of(s, figure).facts.direct_influence)
    return _with_trophies(usual, stats.direct_influence(s, figure)) if s.pieces[figure].trophies else usual


def card_views(s: State, cards: Pile) -> tuple[MeccgCard, ...]:
    return tuple([_card(s, card) for card in cards]) if cards else ()


def pile_view(s: State, cards: Pile) -> tuple[MeccgCard, ...]:
    """Of cards that are out of play. Such piles are long, and seldom change from one view to the next."""
    if len(cards) < 2 or not s.pieces.keys().isdisjoint(cards):
        return card_views(s, cards)
    of_each = itemgetter(*cards)
    return _plain_cards(cards, of_each(s.codes), of_each(s.pools))


@lru_cache(_PILES_KEPT)
def _plain_cards(cards: Pile, codes: tuple[str, ...], pools: tuple[int, ...]) -> tuple[MeccgCard, ...]:
    return tuple([MeccgCard(card, code, pool >> 1) for card, code, pool in zip(cards, codes, pools, strict=True)])


def _card(s: State, card: int) -> MeccgCard:
    piece = s.pieces.get(card)
    if piece is None:
        return MeccgCard(card, s.codes[card], s.pools[card] >> 1)
    is_figure = piece.company != NOTHING or FACES[piece.code].kind == "ally"
    numbers = _stats(s, card) if is_figure else None
    return MeccgCard(
        id=card,
        code=piece.code,
        owner=piece.owner,
        status=piece.status,
        attached=card_views(s, piece.attached),
        stats=numbers,
        leader=_present(piece.leader),
        adrift=piece.adrift,
        idle=piece.idle,
        unusable=why_unusable(s, piece) if piece.idle else None,
        trophies=card_views(s, piece.trophies),
    )


def _stats(s: State, figure: int) -> MeccgStats:
    face, is_character = face_of(s, figure), s.pieces[figure].company != NOTHING
    facts = face.facts
    burdens = [*stats.burdens(s, figure), *force.steps_of(s, "corruption", figure, 0)]
    influence = _influence(s, figure)
    leads = is_character and followers_of(s, figure)
    return MeccgStats(
        prowess=_prowess(s, figure),
        body=_folded(s, "body", figure, facts.body),
        corruption=_sum(0, burdens),
        influence=influence,
        free_influence=stats.free_influence(s, figure) if leads else influence.value if is_character else 0,
        mind=stats.mind(s, figure),
        skills=stats.skills(s, figure),
        check_modifier=force.fold(s, "corruption-check", figure, facts.corruption_check_modifier or 0),
        mode=alignment.mode_of(s, figure) if face.is_ringwraith else "",
        is_leader=face.is_minion and alignment.is_leader(s, figure),
    )


def _foe(s: State, foe: Foe) -> MeccgFoe:
    strikes = _folded(s, "strikes", foe, foe.strikes)
    count = foes.strike_count(s, foe)
    return MeccgFoe(
        code=foe.code,
        kind=foe.kind,
        race=foe.race,
        strikes=MeccgSum(count, foe.strikes, () if foe.each else strikes.parts),
        prowess=_folded(s, "attack-prowess", foe, foe.prowess),
        body=None if foe.body is None else _folded(s, "attack-body", foe, foe.body),
        each=foe.each,
        chooses=foe.chooses,
        detainment=foe.detainment,
        key=foe.key,
        tag=foe.tag,
    )


def _automatic_attack(s: State, printed: Foe, company: Company) -> MeccgFoe:
    foe = replace(printed, company=company.id)
    passes_by = not alignment.answers_to(s, company, foe.against)
    return replace(_foe(s, foe), detainment=detains(s, foe), passes_by=passes_by)


def site_view(s: State, site: int, company: Company) -> MeccgSite:
    attacks = [_automatic_attack(s, foe, company) for foe in sites.automatic_attacks(s, site)]
    return MeccgSite(_card(s, site), sites.site_type(s, site), sites.has_hoard(s, face_of(s, site)), tuple(attacks))


def stretches(s: State, path: Path) -> tuple[MeccgStretch, ...]:
    typed = zip(path, sites.region_types(s, path), strict=True)
    return tuple([MeccgStretch(place, place if is_named(place) else None, now) for (place, _), now in typed])


def route_views(s: State, decision: Decision) -> dict[int, tuple[MeccgStretch, ...]]:
    company = s.companies[s.company]
    printed = starter_path(s.codes[company.site], s.codes[company.destination])
    return {
        place: stretches(s, printed if route.detail == "starter" else path_through(tuple(map(str, route.targets))))
        for place, route in enumerate(decision.options)
    }


def _company(s: State, seat: int, company: Company) -> MeccgCompany:
    leaving = company.destination != NOTHING
    known = leaving and (company.seat == seat or company.destination in s.pieces)
    is_moving_now = s.phase == "movement" and s.company == company.id
    are_minions = s.players[company.seat].minion
    return MeccgCompany(
        id=company.id,
        seat=company.seat,
        size=size_of(s, company.members),
        characters=card_views(s, company.members),
        events=card_views(s, company.attached),
        site=site_view(s, company.site, company),
        leaving=leaving,
        destination=site_view(s, company.destination, company) if known else None,
        path=stretches(s, company.path),
        reach=sites.reach(s, company),
        en_route=company.en_route,
        entered=company.entered,
        done=company.done,
        hazard_limit=_folded(s, "hazard-limit", company.id, company.base_limit) if is_moving_now else None,
        hazards=company.hazards,
        guards=len(company.on_guard),
        on_guard=() if company.seat == seat else card_views(s, company.on_guard),
        faced=tuple([foe.race for foe in company.faced]),
        bearing=("overt" if alignment.is_overt(s, company) else "covert") if are_minions else "hero",
        hindrance=hindrance_of(s, company),
    )


def _player(s: State, seat: int, number: int, points: list[dict[str, int]]) -> MeccgPlayer:
    player, own = s.players[number], number == seat
    top = player.discard[-1:] if force.holds(s, "open-discards", number) else ()
    loose = [p.id for p in s.pieces.values() if p.owner == number and p.host == NOTHING and p.company == NOTHING]
    penalty = scoring.penalty(s, number)
    at_council = scoring.final_score(s, points[number], points[1 - number], penalty)
    return MeccgPlayer(
        seat=number,
        deck_id=player.deck_id,
        deck_name=player.deck_name,
        hand=card_views(s, player.hand) if own else (),
        discard=pile_view(s, player.discard if own else tuple([card for card in top if knows(s, seat, card)])),
        sideboard=pile_view(s, player.sideboard) if own else (),
        sites=pile_view(s, tuple(sorted(player.sites))) if own else (),
        used_sites=pile_view(s, player.used_sites) if own else (),
        counts={name: len(getattr(player, name)) for name in _COUNTED},
        hand_size=stats.hand_size(s, number),
        factions=card_views(s, tuple([card for card in loose if face_of(s, card).kind == "faction"])),
        events=card_views(s, tuple([card for card in loose if face_of(s, card).kind.endswith("-event")])),
        kills=card_views(s, player.kills),
        stored=card_views(s, player.stored),
        removed=card_views(s, player.removed),
        free_influence=stats.general_influence_left(s, number),
        exhaustions=player.exhaustions,
        score=MeccgScore(points[number], sum(points[number].values()) + penalty, at_council),
        minion=player.minion,
    )


def _link(s: State, seat: int, link: Link) -> MeccgEffect:
    chance = None if link.cancelled else stakes.odds_of_use(s, link.use)
    return replace(effect_view(s, seat, link.use), cancelled=link.cancelled, chance=chance)


def effect_view(s: State, seat: int, use: Use, *, until: Until | None = None) -> MeccgEffect:
    """The card of a lasting effect may since have been shuffled away, so its id is given only while it is in play."""
    shown = use.card in s.pieces or (use.card in s.declared and knows(s, seat, use.card) and until is None)
    code = force.part_of(use).code or (s.codes[use.card] if shown else None)
    card = use.card if shown else None
    return MeccgEffect(
        use.ability, use.seat, card, code, _present(use.actor), _present(use.target), use.choice, until=until
    )


def _prowess_against(s: State, strike: Strike, *more: tuple[str, int]) -> MeccgSum:
    usual = _prowess(s, strike.target)
    played = force.steps_of(s, "strike-prowess", strike.target, usual.value)
    return _sum(usual.base, [*usual.parts, *played, *foes.circumstances(s, strike), *more])


def _strike(s: State, attack: Attack, strike: Strike, current: bool) -> MeccgStrike:
    prowess, dealt, odds = None, None, (0.0, 0.0)
    if strike.outcome == "pending" and foes.is_joined(s, strike):
        s = stakes.facing(s, strike)
        prowess, odds = _prowess_against(s, strike), stakes.strike_odds(s, strike)
        if strike.striker != NOTHING:
            dealt = _prowess_against(s, foes.reverse(strike), *force.steps_of(s, "attack-prowess", attack.foe, 0))
    faced = strike.target, strike.outcome, current, prowess, strike.stays_untapped, *odds
    fates = {} if prowess is None else stakes.fates_if_wounded(s, strike)
    return MeccgStrike(*faced, _present(strike.striker), dealt, strike.striker_stays_untapped, fates)


def attack_view(s: State, attack: Attack) -> MeccgAttack:
    foe = attack.foe
    strikes = [_strike(s, attack, strike, place == attack.current) for place, strike in enumerate(attack.strikes)]
    card, rivals = foe.card if foe.card in s.pieces else None, _present(foe.rivals)
    return MeccgAttack(
        _foe(s, foe), card, foe.company, attack.cancelled, attack.assigned, tuple(strikes), attack.excess, rivals
    )


def check_view(s: State, check: Check) -> MeccgCheck:
    modifier, above = _sum(0, checks.modifiers(s, check)), checks.threshold(s, check)
    chance, fates = stakes.check_odds(s, check)
    return MeccgCheck(check.kind, check.character, check.cause, _present(check.target), modifier, above, chance, fates)


def offered_cards(s: State, decision: Decision) -> tuple[MeccgCard, ...]:
    player = s.players[decision.seat]
    cards = dict.fromkeys([option.card for option in (*decision.options, *decision.twins, *decision.picked)])
    piles = (player.discard, player.sideboard, player.deck, player.pool)
    return card_views(s, tuple([card for card in cards if any(card in pile for pile in piles)]))
