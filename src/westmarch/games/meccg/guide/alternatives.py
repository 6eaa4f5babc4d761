"""Which decisions are searched, and what is tried there."""

from westmarch.games.meccg.view_types import MeccgTable
from westmarch.games.protocol import Line
from westmarch.kernel.records import Decision


def is_weighty(decision: Decision) -> bool:
    prompt = decision.prompt
    return prompt.id == "meccg-ask-call" or prompt.args.get("moment") == "gate"


def alternatives(table: MeccgTable, decision: Decision, usual: Line) -> list[Line]:
    return [(option,) for option in decision.options if option != usual[0]]
