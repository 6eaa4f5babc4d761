"""Playing items, allies and factions at a site."""

from typing import Final

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.alignment import GRIM_RACES, is_leader
from westmarch.games.meccg.rules.asking import decide
from westmarch.games.meccg.rules.checks import influence_check
from westmarch.games.meccg.rules.composition import takes_allies
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Ability, Face, Play, changing, face_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import put_into_play
from westmarch.games.meccg.rules.sites import is_playable_at, meets_its_terms
from westmarch.games.meccg.rules.status import is_untapped, tap_site
from westmarch.games.meccg.state import Check, State, Use
from westmarch.kernel.records import NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import question, step

EXTRA: Final = "extra-item"
"""The choice of a minor item that follows the card which tapped the site."""


def play_at_a_site(face: Face) -> Ability:
    """How any item, ally or faction is played."""
    return Ability(
        effect=_attempt if face.kind == "faction" else changing(_acquire),
        verb="play",
        timings=("site",),
        when=_has_a_way,
        actors=lambda s, use: s.companies[s.company].members,
        choices=_ways,
        only_if=(lambda s, use: takes_allies(s, use.actor)) if face.kind == "ally" else None,
        taps_actor=True,
        opens=True,
        taps_site=True,
    )


def would_tap_the_site(s: State, play: Ability) -> bool:
    site = s.companies[s.company].site
    if not play.taps_site or not is_untapped(s, site) or force.holds(s, "no-site-tap", site):
        return False
    return not force.holds(s, "no-item-tap", (FACES.get(play.code), site))


def _ways(s: State, use: Use) -> list[str]:
    face, company = FACES[ABILITIES[use.ability].code], s.companies[s.company]
    site = company.site
    if (company.extra_item or use.choice == EXTRA) and face.kind == "minor-item":
        return [EXTRA] if meets_its_terms(s, face, site) else []
    ready = is_untapped(s, site) or face.at_tapped_sites or (face.is_item and force.holds(s, "items-when-tapped", site))
    return [""] if ready and is_playable_at(s, face, site) else []


def _has_a_way(s: State, use: Use) -> bool:
    return bool(_ways(s, use))


def _acquire(s: State, use: Use) -> None:
    is_faction = face_of(s, use.card).kind == "faction"
    taps = use.choice != EXTRA and would_tap_the_site(s, ABILITIES[use.ability])
    put_into_play(s, use.card, NOTHING if is_faction else use.actor)
    log(s, "wins-over" if is_faction else "receives", character=s.codes[use.actor], card=s.codes[use.card])
    company = s.companies[s.company]
    if taps:
        company.extra_item = tap_site(s, company.site)


def check_for_faction(face: Face, use: Use) -> Check:
    assert face.facts.faction is not None
    return Check("influence", use.actor, face.code, target=use.card, above=face.facts.faction.check_above or 0)


def _attempt(g: Play, use: Use) -> None:
    face = FACES[ABILITIES[use.ability].code]
    won = influence_check(g, check_for_faction(face, use))
    if won and face.takes_a_leader and _ask_command(g, use) != PASS:
        _take_command(g, use)
    else:
        _conclude_attempt(g, use, won)


@question("meccg.command")
def _ask_command(s: State, use: Use) -> Decision:
    may = face_of(s, use.actor).race in GRIM_RACES and is_leader(s, use.actor)
    options = (Option("accept"), PASS) if may else (PASS,)
    return decide(use.seat, "command", options, card=s.codes[use.card], character=s.codes[use.actor])


@step("meccg.take-command")
def _take_command(s: State, use: Use) -> None:
    """The faction lies with the leader, and the site does not tap."""
    put_into_play(s, use.card, use.actor)
    log(s, "commands", character=s.codes[use.actor], card=s.codes[use.card])


@step("meccg.conclude-attempt")
def _conclude_attempt(s: State, use: Use, won: bool) -> None:
    if won:
        _acquire(s, use)
    else:
        log(s, "unmoved", card=s.codes[use.card])
