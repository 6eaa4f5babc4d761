"""Influence attempts on the opponent's characters, allies, factions and items."""

from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg.rules import stats
from westmarch.games.meccg.rules.asking import decide, rule_option, use_of
from westmarch.games.meccg.rules.checks import influence_check
from westmarch.games.meccg.rules.companies import (
    allies_of,
    are_together,
    bearer_of,
    companies_of,
    items_of,
)
from westmarch.games.meccg.rules.composition import may_take_in, takes_allies
from westmarch.games.meccg.rules.conditions import is_taken
from westmarch.games.meccg.rules.faces import Ability, Play, apply, face_of
from westmarch.games.meccg.rules.items import may_bear
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play, lift, put_into_play, return_to_hand
from westmarch.games.meccg.rules.recruiting import bring_in, possible_leaders
from westmarch.games.meccg.rules.sites import is_playable_at
from westmarch.games.meccg.rules.status import is_untapped
from westmarch.games.meccg.rules.timing import offered, rule_action
from westmarch.games.meccg.state import Check, State, Use
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, step
from westmarch.kernel.secrets import show_all

_FIRST_TURNS: Final = 2


def check_for_persuasion(s: State, use: Use) -> Check:
    """Revealing an identical card takes away what must be beaten, except for an item."""
    face = face_of(s, use.target)
    if face.is_item:
        above = stats.mind(s, bearer_of(s, use.target))
    elif use.via != NOTHING:
        above = 0
    elif face.held_above is not None:
        above = face.held_above
    else:
        above = stats.mind(s, use.target) if face.facts.faction is None else face.facts.faction.check_above or 0
    return Check("influence", use.actor, "rule:influence", target=use.target, above=above)


def _within_reach(s: State, use: Use) -> list[int]:
    """Nothing of an avatar's can be influenced: neither he, nor his followers, allies or items."""
    company, opponent = s.companies[s.company], 1 - use.seat
    factions = [p.id for p in s.pieces.values() if p.owner == opponent and face_of(s, p.id).kind == "faction"]
    found = [faction for faction in factions if is_playable_at(s, face_of(s, faction), company.site)]
    for other in companies_of(s, opponent):
        for member in other.members if are_together(s, company, other) else ():
            if face_of(s, member).facts.avatar:
                continue
            leader = s.pieces[member].leader
            found += [member] if leader == NOTHING or not face_of(s, leader).facts.avatar else []
            found += allies_of(s, member)
            found += [item for item in items_of(s, member) if not s.pieces[item].attached]
    return found


@offered("site")
def _attempts(s: State, seat: int) -> list[Option]:
    if s.turn <= _FIRST_TURNS or "influenced" in s.notes or "clashed" in s.notes:
        return []
    options = []
    envoys = [
        member
        for member in s.companies[s.company].members
        if is_untapped(s, member) and not (face_of(s, member).facts.avatar and f"newcomer:{member}" in s.notes)
    ]
    for target in _within_reach(s, Use("", NOTHING, seat)) if envoys else ():
        face = face_of(s, target)
        copies = [card for card in s.players[seat].hand if face_of(s, card).identity == face.identity][:1]
        for via in copies if face.is_item else [NOTHING, *copies]:
            options += [rule_option("influence", envoy, actor=envoy, target=target, via=via) for envoy in envoys]
    return options


def _declare(s: State, use: Use) -> None:
    s.notes += ("influenced",)
    log(s, "persuades", character=s.codes[use.actor], card=s.codes[use.target])
    if use.via != NOTHING:
        lift(s, use.via)
        show_all(s, use.via)
        s.declared += (use.via,)
        log(s, "shows", seat=use.seat, card=s.codes[use.via])


def _attempt(g: Play, use: Use) -> None:
    if influence_check(g, apply(g, use, check_for_persuasion)) and _win_away(g, use):
        _take_over(g, use, _ask_place(g, use))


@step("meccg.win-away")
def _win_away(s: State, use: Use) -> bool:
    """Returns whether the identical card may now be played."""
    if use.target in s.pieces:
        discard_from_play(s, use.target, "rule:influence")
    return use.via != NOTHING


@question("meccg.place")
def _ask_place(s: State, use: Use) -> Decision:
    face, company = face_of(s, use.via), s.companies[s.company]
    places: list[int] = []
    if is_taken(s, face, but=use.via) or use.actor not in s.pieces:
        pass
    elif not face.is_character:
        # An event that stands for an ally is nothing without its creature.
        is_welcome = face.kind != "ally" or ("ally" in face.facts.subtypes and takes_allies(s, use.actor))
        places = [use.actor] if is_welcome and may_bear(s, face, use.actor) else []
    elif may_take_in(s, company, (use.via,)):
        mind = face.facts.mind or 0
        places = possible_leaders(s, company, face, mind)
        places += [company.id] if mind <= stats.general_influence_left(s, use.seat) else []
    options = [rule_option("recruit", use.via, target=place) for place in places]
    return decide(use.seat, "place", [*options, PASS], card=face.code)


@step("meccg.take-over")
def _take_over(s: State, use: Use, choice: Option) -> None:
    face = face_of(s, use.via)
    if choice == PASS:
        return_to_hand(s, use.via)
    elif face.is_character:
        bring_in(s, replace(use_of(choice, use.seat), card=use.via))
    else:
        put_into_play(s, use.via, NOTHING if face.kind == "faction" else use.actor)
        log(s, "wins-over" if face.kind == "faction" else "receives", character=s.codes[use.actor], card=face.code)


rule_action("influence", Ability(effect=_attempt, targets=_within_reach, taps_actor=True, pay=_declare, opens=True))
