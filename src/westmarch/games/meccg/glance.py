"""A seat's view cut down to what the bot reads, for playouts. It tells nothing that the full view does not."""

from functools import cache
from typing import Final

from westmarch.games.meccg import stakes, view
from westmarch.games.meccg.reasons import moment_of
from westmarch.games.meccg.rules import alignment, force, scoring, stats
from westmarch.games.meccg.rules.companies import size_of
from westmarch.games.meccg.rules.faces import FACES
from westmarch.games.meccg.state import Company, Piece, Pile, State
from westmarch.games.meccg.view_types import (
    MeccgCard,
    MeccgCompany,
    MeccgPlayer,
    MeccgScore,
    MeccgSite,
    MeccgStats,
    MeccgSum,
    MeccgTable,
)
from westmarch.kernel.records import NOBODY, NOTHING, Decision, Message
from westmarch.kernel.secrets import knows

_OF_THE_HAND: Final = ("meccg-ask-discard", "meccg-ask-may-discard", "meccg-ask-pick")
_NOT_OFFERED: Final = Message("meccg-why-conditions")


def glance(s: State, seat: int, decision: Decision | None) -> MeccgTable:
    """The opponent's figures have numbers only where they can be fought, and no sum is explained."""
    prompt = "" if decision is None else decision.prompt.id
    is_clash = prompt == "meccg-ask-clash" or (s.attack is not None and s.attack.foe.rivals != NOTHING)
    faces_rival = is_clash or (seat != s.active and decision is not None and prompt not in _OF_THE_HAND)
    points = [scoring.points(s, 0), scoring.points(s, 1)]
    check = s.checks[-1] if s.checks and s.checks[-1].character in s.pieces else None
    lurking = [use.card for company in s.companies.values() for use in company.lurking]
    return MeccgTable(
        seat=seat,
        length=s.length,
        turn=s.turn,
        active=s.active,
        phase=s.phase,
        moment=moment_of(decision),
        company=None if s.company == NOTHING else s.company,
        caller=None if s.caller == NOBODY else s.caller,
        points_to_call=scoring.GAME_LENGTHS[s.length][0],
        exhaustions_to_end=scoring.GAME_LENGTHS[s.length][1],
        players=(_player(s, seat, 0, points, faces_rival), _player(s, seat, 1, points, faces_rival)),
        companies=tuple([_company(s, seat, c, faces_rival or c.seat == seat) for c in s.companies.values()]),
        chain=(),
        resolving=view.card_views(s, tuple([card for card in s.declared if knows(s, seat, card)] + lurking)),
        lasting=tuple([view.effect_view(s, seat, e.use, until=e.until) for e in s.lasting if e.until == "strike"]),
        attack=None if s.attack is None else view.attack_view(s, s.attack),
        check=None if check is None else view.check_view(s, check),
        roll=None,
        offered=() if decision is None or prompt == "meccg-ask-act" else view.offered_cards(s, decision),
        odds={} if decision is None else _odds(s, decision),
        why_not={} if decision is None or seat == s.active else _not_offered(s, decision),
        playable_at=stakes.playable_at(s, seat),
        routes=view.route_views(s, decision) if decision is not None and prompt == "meccg-ask-route" else {},
        rules=s.rules,
    )


def _odds(s: State, decision: Decision) -> dict[int, float]:
    found = {}
    for place, option in enumerate(decision.options):
        if option.verb in ("play", "influence") and (chance := stakes.odds_of_option(s, decision, option)) is not None:
            found[place] = chance
    return found


def _not_offered(s: State, decision: Decision) -> dict[int, Message]:
    offered = {option.card for option in decision.options + decision.twins if option.verb != "guard"}
    return {card: _NOT_OFFERED for card in s.players[decision.seat].hand if card not in offered}


def _player(s: State, seat: int, number: int, points: list[dict[str, int]], faces_rival: bool) -> MeccgPlayer:
    player, own = s.players[number], number == seat
    loose = [p for p in s.pieces.values() if p.owner == number and p.host == NOTHING and p.company == NOTHING]
    penalty = scoring.penalty(s, number)
    at_council = scoring.final_score(s, points[number], points[1 - number], penalty)
    return MeccgPlayer(
        seat=number,
        deck_id=player.deck_id,
        deck_name=player.deck_name,
        hand=view.pile_view(s, player.hand) if own else (),
        discard=view.pile_view(s, player.discard) if own else (),
        sideboard=view.pile_view(s, player.sideboard) if own else (),
        sites=view.pile_view(s, tuple(sorted(player.sites))) if own else (),
        used_sites=view.pile_view(s, player.used_sites) if own else (),
        counts={"deck": len(player.deck), "hand": len(player.hand), "discard": len(player.discard)},
        hand_size=stats.hand_size(s, number),
        factions=tuple([_piece(s, p, False) for p in loose if FACES[p.code].kind == "faction"]),
        events=tuple([_piece(s, p, False) for p in loose if FACES[p.code].kind.endswith("-event")]),
        kills=view.pile_view(s, player.kills),
        stored=view.pile_view(s, player.stored),
        removed=view.pile_view(s, player.removed),
        free_influence=stats.general_influence_left(s, number) if own or faces_rival else 0,
        exhaustions=player.exhaustions,
        score=MeccgScore(points[number], sum(points[number].values()) + penalty, at_council),
        minion=player.minion,
    )


def _company(s: State, seat: int, company: Company, closely: bool) -> MeccgCompany:
    leaving = company.destination != NOTHING
    known = leaving and (company.seat == seat or company.destination in s.pieces)
    is_moving_now = s.phase == "movement" and s.company == company.id
    is_travelling = company.seat == s.active
    are_minions = s.players[company.seat].minion
    return MeccgCompany(
        id=company.id,
        seat=company.seat,
        size=size_of(s, company.members),
        characters=_pieces(s, company.members, closely),
        events=_pieces(s, company.attached, False),
        site=_site(s, company.site, company, is_travelling and not known),
        leaving=leaving,
        destination=_site(s, company.destination, company, is_travelling) if known else None,
        path=view.stretches(s, company.path) if is_moving_now and company.seat != seat else (),
        reach=0,
        en_route=company.en_route,
        entered=company.entered,
        done=company.done,
        hazard_limit=_number(stats.hazard_limit(s, company)) if is_moving_now else None,
        hazards=company.hazards,
        guards=len(company.on_guard),
        on_guard=() if company.seat == seat else view.card_views(s, company.on_guard),
        faced=tuple([foe.race for foe in company.faced]),
        bearing=("overt" if alignment.is_overt(s, company) else "covert") if are_minions else "hero",
    )


def _site(s: State, site: int, company: Company, may_be_entered: bool) -> MeccgSite:
    if may_be_entered:
        return view.site_view(s, site, company)
    return MeccgSite(view.card_views(s, (site,))[0], "", False, ())


def _pieces(s: State, cards: Pile, closely: bool) -> tuple[MeccgCard, ...]:
    return tuple([_piece(s, s.pieces[card], closely) for card in cards]) if cards else ()


def _piece(s: State, p: Piece, closely: bool) -> MeccgCard:
    numbers = _stats(s, p) if closely and (p.company != NOTHING or FACES[p.code].kind == "ally") else None
    leader = None if p.leader == NOTHING else p.leader
    attached = _pieces(s, p.attached, closely) if p.attached else ()
    return MeccgCard(p.id, p.code, p.owner, p.status, attached, numbers, leader, p.adrift, p.idle)


def _stats(s: State, piece: Piece) -> MeccgStats:
    figure, face = piece.id, FACES[piece.code]
    facts, is_character = face.facts, piece.company != NOTHING
    burdens = sum([points for _, points in stats.burdens(s, figure)]) if piece.attached else 0
    influence = stats.direct_influence(s, figure)
    leads = is_character and any(s.pieces[other].leader == figure for other in s.companies[piece.company].members)
    return MeccgStats(
        _number(stats.prowess(s, figure)),
        MeccgSum(stats.body(s, figure), facts.body or 0),
        _number(burdens + force.fold(s, "corruption", figure, 0)),
        _number(influence),
        stats.free_influence(s, figure) if leads else influence if is_character else 0,
        stats.mind(s, figure),
        stats.skills(s, figure),
        force.fold(s, "corruption-check", figure, facts.corruption_check_modifier or 0),
        alignment.mode_of(s, figure) if face.is_ringwraith else "",
        face.is_minion and alignment.is_leader(s, figure),
    )


@cache
def _number(value: int) -> MeccgSum:
    return MeccgSum(value, value)
