"""Cards placed on guard, and when they may be turned up."""

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes
from westmarch.games.meccg.rules.asking import option_for, rule_option
from westmarch.games.meccg.rules.companies import company_of
from westmarch.games.meccg.rules.conditions import declarations, is_taken
from westmarch.games.meccg.rules.faces import Ability, changing, face_of
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.offers import hazard_room
from westmarch.games.meccg.rules.places import lift, put_into_play
from westmarch.games.meccg.rules.sites import automatic_attacks
from westmarch.games.meccg.rules.timing import offered, rule_action
from westmarch.games.meccg.state import Company, Foe, Link, State, Use
from westmarch.games.meccg.terms import FIRST_COMPANY, Moment
from westmarch.kernel.records import NOTHING, PASS, Option


@offered("hazard", in_response=True)
def _placements(s: State, seat: int) -> list[Option]:
    if s.companies[s.company].guarded or hazard_room(s) < 1:
        return []
    return [rule_option("guard", card, target=s.company) for card in s.players[seat].hand]


def _set_down(s: State, use: Use) -> None:
    lift(s, use.card)
    s.declared += (use.card,)
    s.companies[use.target].guarded = True
    log(s, "guards", seat=use.seat, character=name_of(s, use.target))


def _stand_guard(s: State, use: Use) -> None:
    lift(s, use.card)
    s.companies[use.target].on_guard += (use.card,)


rule_action("guard", Ability(effect=changing(_stand_guard), pay=_set_down, counts=1))


def revelations(s: State, seat: int, moment: Moment) -> list[Option]:
    """At `guard-entry`, before automatic-attacks; at `guard-reply`, just after a declaration."""
    company = s.companies[s.company]
    if not company.on_guard:
        return []
    options = []
    for card in company.on_guard:
        face = face_of(s, card)
        for ability in face.plays if face.is_hazard and not is_taken(s, face) else ():
            if _may_be_revealed(s, ability, card, moment):
                uses = declarations(s, ability, Use(ability.key, card, seat))
                options += [option_for("reveal", use) for use in uses if _was_possible(s, company, ability, use)]
    return options or [PASS]


def _may_be_revealed(s: State, ability: Ability, card: int, moment: Moment) -> bool:
    if moment == "guard-reply":
        link = s.chain[-1]
        return ability.on_guard is not None and _is_the_companys(s, link) and ability.on_guard(s, link.use)
    kind = face_of(s, card).kind
    if kind in ("permanent-event", "long-event"):
        return ability.targets is None and _changes_automatic_attacks(s, card)
    return kind == "creature" or ability.before_entry


def _is_the_companys(s: State, link: Link) -> bool:
    """Whether the declaration still stands, and is not that of another company's character."""
    company = company_of(s, link.use.actor)
    return not link.cancelled and (company is None or company.id == s.company)


def _changes_automatic_attacks(s: State, card: int) -> bool:
    after = s.copy()
    put_into_play(after, card)
    return _defences(after) != _defences(s)


def _defences(s: State) -> list[tuple[Foe, int, int, int | None]]:
    company = s.companies[s.company]
    attacks = [replace(foe, company=company.id) for foe in automatic_attacks(s, company.site)]
    return [(foe, foes.strike_count(s, foe), foes.attack_prowess(s, foe), foes.attack_body(s, foe)) for foe in attacks]


def _was_possible(s: State, company: Company, ability: Ability, use: Use) -> bool:
    """Its targets must have been there during the movement phase."""
    cards = [card for card in (use.actor, use.target) if NOTHING < card < FIRST_COMPANY and card in s.pieces]
    there = all(s.pieces[card].since <= company.halted_at for card in cards)
    return there and (ability.offered_if is None or ability.offered_if(s, use))
