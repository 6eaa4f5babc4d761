"""Why a card in hand is not offered at a window."""

from typing import cast

from westmarch.games.meccg.rules.companies import avatar_of, companies_of
from westmarch.games.meccg.rules.conditions import hazard_cost, is_duplicate, is_taken
from westmarch.games.meccg.rules.faces import Face, face_of
from westmarch.games.meccg.rules.offers import hazard_room
from westmarch.games.meccg.rules.recruiting import is_available, may_appear_at, may_organize
from westmarch.games.meccg.rules.sites import is_playable_at
from westmarch.games.meccg.rules.status import is_untapped
from westmarch.games.meccg.rules.timing import timings_for
from westmarch.games.meccg.state import State, Use
from westmarch.games.meccg.terms import Moment
from westmarch.kernel.records import NOTHING, Decision, Message


def moment_of(decision: Decision | None) -> Moment | None:
    return None if decision is None else cast(Moment | None, decision.prompt.args.get("moment"))


def why_not(s: State, decision: Decision) -> dict[int, Message]:
    moment = moment_of(decision)
    if moment is None:
        return {}
    offered = {option.card for option in (*decision.options, *decision.twins) if option.verb != "guard"}
    idle = [card for card in s.players[decision.seat].hand if card not in offered]
    return {card: Message("meccg-why-" + _reason(s, decision, moment, card)) for card in idle}


def _reason(s: State, decision: Decision, moment: Moment, card: int) -> str:
    seat, face = decision.seat, face_of(s, card)
    if is_taken(s, face):
        return "unique"
    if face.is_character:
        return _about_a_character(s, seat, face) if moment == "organization" and seat == s.active else "character-time"
    timings = timings_for(s, seat, moment)
    plays = [play for play in face.plays if set(play.timings) & set(timings)]
    if not plays:
        if face.is_hazard == (seat == s.active) and "always" not in face.plays[0].timings:
            return "own-turn" if face.is_hazard else "other-turn"
        return "time-" + face.plays[0].timings[0]
    play = plays[0]
    use = Use(play.key, card, seat)
    if (decision.prompt.args["responding"] == "yes" and (play.opens or play.fights)) or (play.fights and s.attack):
        return "must-open"
    if play.counts and hazard_cost(s, play, use) > hazard_room(s):
        return "limit"
    if play.single in ("game", "player") and is_duplicate(s, play, use):
        return "duplicate"
    if face.kind == "creature":
        return "key" if play.when is None or play.when(s, use) else "conditions"
    if face.is_item or face.kind in ("ally", "faction"):
        return _about_a_site(s, face)
    return "skill" if play.skill and play.actors is not None and not play.actors(s, use) else "conditions"


def _about_a_character(s: State, seat: int, face: Face) -> str:
    if not is_available(s, seat, face):
        return "one-wizard"
    if "recruited" in s.notes:
        return "one-character"
    if not may_organize(s):
        return "organized"
    welcome = any(may_appear_at(face, face_of(s, company.site)) for company in companies_of(s, seat))
    return "wizard-away" if welcome and avatar_of(s, seat) != NOTHING else "home"


def _about_a_site(s: State, face: Face) -> str:
    company = s.companies[s.company]
    if not is_playable_at(s, face, company.site):
        return "site"
    return "nobody-untapped" if not any(is_untapped(s, member) for member in company.members) else "site-tapped"
