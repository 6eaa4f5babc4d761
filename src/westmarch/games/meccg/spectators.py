"""What someone with no seat may see."""

from msgspec.structs import replace

from westmarch.games.meccg.state import State
from westmarch.games.meccg.view import table_for
from westmarch.games.meccg.view_types import MeccgTable
from westmarch.kernel.secrets import as_seen_by_the_public


def public_table(s: State) -> MeccgTable:
    """Each side as its opponent sees it, less the cards that the opponent has placed on guard."""
    going_on_guard = [link.use.card for link in s.chain if link.use.ability == "rule:guard"]
    public = as_seen_by_the_public(s, going_on_guard)
    first, second = table_for(public, 0, None), table_for(public, 1, None)
    companies = [
        replace(to_second if to_first.seat == 0 else to_first, on_guard=())
        for to_first, to_second in zip(first.companies, second.companies, strict=True)
    ]
    return replace(first, players=(second.players[0], first.players[1]), companies=tuple(companies), playable_at={})
