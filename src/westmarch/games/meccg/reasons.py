"""Why a card in hand, or the action of a card in play, is not offered at a window; and what holds a company back."""

from dataclasses import replace
from typing import Final, cast

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import has_ringwraith, is_foreign, is_usable, mode_of
from westmarch.games.meccg.rules.companies import LARGEST_ABROAD, avatar_of, companies_of, size_of
from westmarch.games.meccg.rules.composition import get_along, may_take_in
from westmarch.games.meccg.rules.conditions import declarations, hazard_cost, is_taken
from westmarch.games.meccg.rules.creatures import printed_keys
from westmarch.games.meccg.rules.faces import ABILITIES, Ability, Face, face_of
from westmarch.games.meccg.rules.foes import current_strike, is_clash
from westmarch.games.meccg.rules.offers import hazard_room
from westmarch.games.meccg.rules.recruiting import is_available, may_appear_at, may_organize
from westmarch.games.meccg.rules.ringwraiths import master_for
from westmarch.games.meccg.rules.sites import is_playable_at
from westmarch.games.meccg.rules.status import is_untapped
from westmarch.games.meccg.rules.timing import timings_for
from westmarch.games.meccg.state import Company, Piece, State, Use
from westmarch.games.meccg.terms import Moment
from westmarch.games.meccg.view_types import Hindrance, Unusable
from westmarch.kernel.records import NOTHING, Decision, Message

_VAGUEST: Final = "conditions"
_BUSY: Final = "time-any"
"""Its phase is the right one, but an attack or a check comes first."""


def moment_of(decision: Decision | None) -> Moment | None:
    return None if decision is None else cast(Moment | None, decision.prompt.args.get("moment"))


def why_not(s: State, decision: Decision) -> dict[int, Message]:
    moment = moment_of(decision)
    if moment is None:
        return {}
    seat, responding = decision.seat, decision.prompt.args["responding"] == "yes"
    offered = {option.card for option in (*decision.options, *decision.twins) if option.verb != "guard"}
    idle = [card for card in s.players[seat].hand if card not in offered]
    reasons = {card: _reason(s, seat, card, moment, responding) for card in idle}
    used = {option.card for option in decision.options if option.verb == "use"}
    for card, actions in _actions_in_play(s, seat).items():
        if card not in used:
            reasons[card] = _about_a_piece(s, card, actions, moment, responding)
    # Sorted, since loading a save may change the order in which the actions are found.
    return {card: Message("meccg-why-" + reason) for card, reason in sorted(reasons.items())}


def why_unusable(s: State, item: Piece) -> Unusable | None:
    if is_usable(s, item):
        return None
    return "other-side" if is_foreign(s, face_of(s, item.id), item.owner) else "ringwraith"


def hindrance_of(s: State, company: Company) -> Hindrance | None:
    if len(company.members) > LARGEST_ABROAD and size_of(s, company.members) > LARGEST_ABROAD:
        return "too-large"
    if not get_along(s, company, ()):
        return "ill-matched"
    if not has_ringwraith(s, company):
        return None
    if not face_of(s, company.site).is_haven:
        return "to-darkhaven"
    return "from-darkhaven" if any(mode_of(s, member) for member in company.members) else "no-mode"


def _actions_in_play(s: State, seat: int) -> dict[int, list[Use]]:
    found: dict[int, list[Use]] = {}
    for hook, uses in sorted(s.in_force.items()):  # loading a save changes their order
        if hook.startswith("act:"):
            for use in uses:
                if use.seat == seat and use.card in s.pieces and not ABILITIES[use.ability].lasting:
                    found.setdefault(use.card, []).append(use)
    return found


def _about_a_piece(s: State, card: int, actions: list[Use], moment: Moment, responding: bool) -> str:
    if s.pieces[card].idle:
        unusable = why_unusable(s, s.pieces[card])
        return "idle" if unusable is None else "unusable-" + unusable
    timings = timings_for(s, actions[0].seat, moment)
    timely = [use for use in actions if any(timing in timings for timing in ABILITIES[use.ability].timings)]
    if not timely:
        timing = ABILITIES[actions[0].ability].timings[0]
        return "other-turn-use" if timing == "any" and actions[0].seat != s.active else "time-" + timing
    reasons = [
        "tapped"
        if ABILITIES[use.ability].taps_card and s.pieces[card].status != "untapped"
        else _about_a_play(s, None, ABILITIES[use.ability], use, responding)
        for use in timely
    ]
    return next((reason for reason in reasons if reason != _VAGUEST), _VAGUEST)


def _reason(s: State, seat: int, card: int, moment: Moment, responding: bool) -> str:
    face = face_of(s, card)
    if is_taken(s, face):
        return "unique"
    if face.is_character:
        return _about_a_character(s, seat, card, moment, responding)
    if face.kind == "special-item" and face.where is None:
        return "ring"
    plays = _timely(s, seat, face, moment)
    if not plays:
        return _about_the_time(s, seat, face)
    reasons = [_about_a_play(s, face, play, Use(play.key, card, seat), responding) for play in plays]
    return next((reason for reason in reasons if reason != _VAGUEST), _VAGUEST)


def _timely(s: State, seat: int, face: Face, moment: Moment) -> list[Ability]:
    timings = timings_for(s, seat, moment)
    return [play for play in face.plays if any(timing in timings for timing in play.timings)]


def _about_the_time(s: State, seat: int, face: Face) -> str:
    timing = face.plays[0].timings[0]
    if is_clash(s):
        return "clash-hazard" if face.is_hazard else "time-" + timing if timing in ("cancel", "strike") else "clash"
    if timing not in ("always", "opponent-site") and face.is_hazard == (seat == s.active):
        return "own-turn" if face.is_hazard else "other-turn"
    if (s.attack is not None or s.checks) and s.phase != "council":
        outside = s.phase == "site" and not s.companies[s.company].entered
        if not outside and _timely(s, seat, face, s.phase):
            return _BUSY
    return "time-" + timing


def _about_a_character(s: State, seat: int, card: int, moment: Moment, responding: bool) -> str:
    face = face_of(s, card)
    if not is_available(s, seat, face) and (reason := _about_a_second_avatar(s, seat, face)):
        return reason
    if s.phase != "organization" or seat != s.active or moment == "organization-end":
        return "character-time"
    if "recruited" in s.notes:
        return "one-character"
    if not may_organize(s):
        return "organized"
    if responding or moment != "organization":
        return _BUSY
    return _about_the_welcome(s, seat, card)


def _about_a_second_avatar(s: State, seat: int, face: Face) -> str | None:
    """None if he could come as a follower."""
    if not face.is_ringwraith:
        return "one-wizard"
    if s.players[1 - seat].avatar == face.code:
        return "unique"
    if master_for(s, seat, face) != NOTHING:
        return None
    master = avatar_of(s, seat)
    takes_followers = master != NOTHING and force.fold(s, "ringwraith-followers", master, 0) > 0
    return "wraith-follower" if takes_followers else "one-ringwraith"


def _about_the_welcome(s: State, seat: int, card: int) -> str:
    face, minion = face_of(s, card), s.players[seat].minion
    hosts = [company for company in companies_of(s, seat) if may_appear_at(face, face_of(s, company.site))]
    if not hosts or avatar_of(s, seat) == NOTHING:
        return "dark-home" if minion else "home"
    if not minion:
        return "wizard-away"
    return "ringwraith-away" if any(may_take_in(s, company, (card,)) for company in hosts) else "ill-matched"


def _about_a_play(s: State, face: Face | None, play: Ability, use: Use, responding: bool) -> str:
    """`face` is that of a card in hand."""
    if s.attack is not None and (play.fights or play.sends_back is not None):
        return "in-attack"
    if responding and (play.opens or play.fights):
        return "must-open"
    if (cost := hazard_cost(s, play, use)) and cost > hazard_room(s):
        return "limit"
    if uses := declarations(s, play, use):
        return _about_the_moment(s, play, uses)
    if play.single and declarations(s, replace(play, single=""), use):
        return "duplicate"
    if play.when is not None and not play.when(s, use):
        if face is not None and (face.is_item or face.kind in ("ally", "faction")):
            return _about_the_site(s, face)
        return _VAGUEST
    if face is not None and face.kind == "creature":
        return "barred" if printed_keys(s, face, s.companies[s.company]) else "key"
    return _VAGUEST if play.actors is None else _about_the_actors(s, play, list(play.actors(s, use)))


def _about_the_moment(s: State, play: Ability, uses: list[Use]) -> str:
    """Its own conditions are met."""
    if play.offered_if is not None and not any(play.offered_if(s, use) for use in uses):
        return _VAGUEST
    strike = current_strike(s)
    if play.skill and strike is not None and strike.skill_played:
        return "one-skill"
    return "strikes-assigned" if s.attack is not None and s.attack.assigned and not play.skill else _VAGUEST


def _about_the_site(s: State, face: Face) -> str:
    site = s.companies[s.company].site
    if not is_playable_at(s, face, site):
        return "site"
    return _VAGUEST if is_untapped(s, site) else "site-tapped"


def _about_the_actors(s: State, play: Ability, actors: list[int]) -> str:
    if any(not play.taps_actor or is_untapped(s, actor) for actor in actors):
        return _VAGUEST
    return "skill" if play.skill else "nobody-untapped" if actors else _VAGUEST
