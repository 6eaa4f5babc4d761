"""The order of a turn. Each phase is a chapter."""

from westmarch.games.meccg.rules import force, scoring
from westmarch.games.meccg.rules.asking import decide, decide_in_secret
from westmarch.games.meccg.rules.chain import settle, turn_order, window
from westmarch.games.meccg.rules.companies import avatar_of, company_of
from westmarch.games.meccg.rules.council import council
from westmarch.games.meccg.rules.drawing import may_discard, reset_hand, sideboard_options, use_sideboard
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import FACES, Play
from westmarch.games.meccg.rules.items import test_watched_rings
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.movement import move_companies
from westmarch.games.meccg.rules.organization import organize
from westmarch.games.meccg.rules.places import discard_from_play
from westmarch.games.meccg.rules.ringwraiths import bring_the_ring
from westmarch.games.meccg.rules.sites import site_type
from westmarch.games.meccg.rules.status import can_untap
from westmarch.games.meccg.rules.visiting import visit_sites
from westmarch.games.meccg.state import Company, State
from westmarch.games.meccg.terms import TURN_ENDING, Happening, Phase
from westmarch.kernel.records import NOBODY, NOTHING, PASS, Decision, Option
from westmarch.kernel.scripts import chapter, question, step


@chapter("meccg.untap-phase")
def untap_phase(g: Play) -> None:
    _untap(g)
    window(g, "untap")
    choice = _ask_sideboard(g)
    if choice != PASS:
        use_sideboard(g, _halve_limits(g), str(choice.targets[2]), False)
    _happen(g, "untap-ends")
    organization_phase(g)


@chapter("meccg.organization-phase")
def organization_phase(g: Play) -> None:
    _open(g, "organization")
    organize(g)
    long_event_phase(g)


@chapter("meccg.long-event-phase")
def long_event_phase(g: Play) -> None:
    _open(g, "long-event")
    _discard_long_events(g, False)
    window(g, "long-event")
    _discard_long_events(g, True)
    _happen(g, "long-event-ends")
    movement_phase(g)


@chapter("meccg.movement-phase")
def movement_phase(g: Play) -> None:
    _open(g, "movement")
    move_companies(g)
    site_phase(g)


@chapter("meccg.site-phase")
def site_phase(g: Play) -> None:
    _open(g, "site")
    bring_the_ring(g)
    visit_sites(g)
    end_of_turn_phase(g)


@chapter("meccg.end-of-turn-phase")
def end_of_turn_phase(g: Play) -> None:
    _open(g, "end-of-turn")
    test_watched_rings(g)
    bring_the_ring(g)
    window(g, "end-of-turn-start")
    window(g, "end-of-turn")
    seats = turn_order(g)
    discarded = [may_discard(g, seat) for seat in seats]
    if any(discarded):
        window(g, "end-of-turn")
    for seat in seats:
        reset_hand(g, seat)
    window(g, "end-of-turn")
    if edition_of(g.state).turn_end_can_be_answered:
        _declare_turn_end(g)
        settle(g, "end-of-turn", 0)
    else:
        _happen(g, "turn-ends")
    if _is_over(g, _ask_call(g) != PASS):
        council(g)
    _pass_the_turn(g)
    untap_phase(g)


def _happen(g: Play, happening: Happening) -> None:
    _announce(g, happening)
    settle(g, "reflex", 0)


@step("meccg.announce")
def _announce(s: State, happening: Happening) -> None:
    force.announce(s, happening)


@step("meccg.declare-turn-end")
def _declare_turn_end(s: State) -> None:
    s.notes += (TURN_ENDING,)
    force.announce(s, "turn-ends")


@step("meccg.open-phase")
def _open(s: State, phase: Phase) -> None:
    s.phase = phase
    s.notes = tuple([note for note in s.notes if not note.startswith("wielded:")])


@step("meccg.untap")
def _untap(s: State) -> None:
    """A wounded character at a Haven is healed instead, and is then tapped."""
    s.phase = "untap"
    s.turn += 1
    log(s, "turn", seat=s.active, turn=s.turn)
    force.dispel(s, lambda effect: effect.until == "next-untap" and effect.use.seat == s.active)
    for piece in s.pieces.values():
        if piece.owner != s.active or piece.status == "untapped" or FACES[piece.code].kind == "site":
            continue
        if can_untap(s, piece.id):
            piece.status = "untapped"
        elif piece.status == "wounded":
            company = company_of(s, piece.id)
            if company is not None and site_type(s, company.site, "healing") == "haven":
                piece.status = "tapped"
                log(s, "healed", s.codes[company.site], card=piece.code)


@question("meccg.hazard-sideboard")
def _ask_sideboard(s: State) -> Decision:
    seat = 1 - s.active
    if avatar_of(s, s.active) == NOTHING or not s.players[seat].sideboard:
        return decide(seat, "sideboard", ())
    return decide_in_secret(s, seat, "sideboard", [*sideboard_options(s, seat, NOTHING), PASS])


@step("meccg.halve-limits")
def _halve_limits(s: State) -> int:
    s.notes += ("hazards-sideboarded",)
    log(s, "limits-halved", "ruling:sideboard")
    return 1 - s.active


@step("meccg.discard-long-events")
def _discard_long_events(s: State, hazards: bool) -> None:
    seat = 1 - s.active if hazards else s.active
    for piece in [piece for piece in s.pieces.values() if piece.owner == seat]:
        face = FACES[piece.code]
        if face.kind == "long-event" and face.is_hazard == hazards and piece.id in s.pieces:
            discard_from_play(s, piece.id)


@question("meccg.call")
def _ask_call(s: State) -> Decision:
    """A Ringwraith player needs a card for it."""
    may = scoring.is_open_to_call(s) and not s.players[s.active].minion
    return decide(s.active, "call", (Option("accept"), PASS) if may else ())


@step("meccg.is-over")
def _is_over(s: State, calls: bool) -> bool:
    """The caller's opponent has one last turn."""
    over = s.caller == 1 - s.active or (s.caller == NOBODY and scoring.have_both_run_out(s))
    if calls:
        scoring.call(s)
    force.expire(s, "turn")
    return over


@step("meccg.pass-the-turn")
def _pass_the_turn(s: State) -> None:
    s.active, s.notes = 1 - s.active, ()
    s.companies = {n: Company(n, c.seat, c.site, c.members, c.attached) for n, c in s.companies.items()}
