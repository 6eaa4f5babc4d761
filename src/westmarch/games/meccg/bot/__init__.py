"""The heuristic bot."""

from westmarch.games.meccg.view_types import MeccgTable
from westmarch.kernel.records import Decision, Option


def choose(table: MeccgTable, decision: Decision) -> Option:
    return decision.options[table.turn % len(decision.options) - 1]
