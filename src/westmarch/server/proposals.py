"""Undo, corrections, conceding and a rematch: done at once if nobody else has a say, or else put to the others."""

from msgspec.structs import replace

from westmarch.games.protocol import Correction
from westmarch.kernel.errors import IllegalChoice, WestmarchError
from westmarch.server.messages import Concede, Correct, Proposal, Proposing, Undo
from westmarch.server.table import Seats, Table


def propose(table: Table, command: Proposing | Undo, by: Seats) -> None:
    seat, correction = table.seat_of(by), None
    others = tuple([person for person in table.record.people if person not in by])
    if isinstance(command, Undo):
        if table.is_drafting(by):
            return table.back(by)
        if (obstacle := table.obstacle_to_undo(by)) is not None:
            raise obstacle
        proposal = Proposal("undo", seat, others)
    elif isinstance(command, Correct):
        _require_play(table)
        correction = command.correction
        proposal = Proposal(
            "correction", seat, others, table.definition.corrections.sentence(table.game, seat, correction)
        )
    elif isinstance(command, Concede):
        _require_play(table)
        proposal = Proposal("concede", seat, () if table.definition.competitive else others)
    elif not table.record.finished or table.record.options is None or table.record.rematch is not None:
        raise WestmarchError("server-no-rematch")
    else:
        proposal = Proposal("rematch", seat, others)
    pending = table.record.proposal
    if pending is not None and proposal.waiting:
        if pending.kind == proposal.kind != "undo" and correction is None:  # both had the same idea
            return answer(table, True, by)
        raise WestmarchError("server-proposal-pending")
    return _go_on(table, proposal, correction)


def answer(table: Table, accept: bool, by: Seats) -> None:
    proposal = table.record.proposal
    if proposal is None:
        raise WestmarchError("server-no-proposal")
    if accept:
        waiting = tuple([seat for seat in proposal.waiting if seat not in by])
        _go_on(table, replace(proposal, waiting=waiting), table.record.correction)
    else:
        table.amend(proposal=None, correction=None)


def _require_play(table: Table) -> None:
    if table.record.finished:
        raise IllegalChoice("error-game-over")


def _go_on(table: Table, proposal: Proposal, correction: Correction | None) -> None:
    if proposal.waiting:
        table.amend(proposal=proposal, correction=correction)
    elif correction is not None:
        table.correct(proposal.seat, correction)
    elif proposal.kind == "undo":
        table.take_back(table.record.companions_of(proposal.seat))
    elif proposal.kind == "concede":
        table.concede(proposal.seat)
    else:
        table.rematch()
