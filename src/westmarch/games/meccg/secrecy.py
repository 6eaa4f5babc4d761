"""Taking out of a game every sign of which hidden cards a seat's opponent chose.

A card keeps its id when it is hidden, and sites are numbered in the order of their codes, so an id in a hidden place
would name the card. The hidden cards are therefore numbered again by where they lie. What was recorded of a card while
it was face up keeps the old id, which no longer leads to it.
"""

from typing import Any, Final

from msgspec.structs import replace

from westmarch.games.meccg.prior import suppose_the_list
from westmarch.games.meccg.rules.faces import Play, owner_of
from westmarch.games.meccg.state import Pile, State, Use
from westmarch.kernel.records import NOTHING, Option
from westmarch.kernel.secrets import knows, renumber
from westmarch.kernel.state import Trace

_PICK: Final = "meccg.pick"
_GUARD: Final = "rule:guard"
_CHOSEN_IN_SECRET: Final = frozenset(
    {"meccg.discard", "meccg.must-move", "meccg.draft-character", "meccg.draft-spare", _PICK}
)
"""The questions whose answer is a card that stays hidden."""
_DECLARED_IN_SECRET: Final = frozenset({_GUARD, "rule:move"})


def forget_choices(run: Play, seat: int) -> list[str]:
    """Returns the verbs of the opponent's picks under way, which are taken back."""
    s = run.state
    new_ids = _number_by_place(s, seat)
    going_on_guard = {card: new_ids[card] for card in s.declared if card in new_ids}
    _move_cards(s, 1 - seat, new_ids)
    _remember_origins(s, seat)
    taken_back = _take_back_picks(run, 1 - seat)
    _blot_frames(run, 1 - seat, going_on_guard)
    suppose_the_list(s, seat)
    return taken_back


def origins(s: State) -> list[int]:
    """The sites that companies have left this turn. They may be sent back there, so both seats still know them."""
    return [company.origin for company in s.companies.values() if company.origin != NOTHING]


def _number_by_place(s: State, seat: int) -> dict[int, int]:
    """The new id of each card of the opponent's that the seat does not know."""
    player, companies = s.players[1 - seat], s.companies.values()
    guards = [card for company in companies if company.seat == seat for card in company.on_guard]
    cards = [*player.deck, *player.hand, *player.discard, *player.sideboard, *player.pool, *guards, *s.declared]
    bound_for = [c.destination for c in companies if c.seat != seat and c.destination != NOTHING]
    left = origins(s)
    sites = [site for site in (*dict.fromkeys(bound_for), *player.sites) if site not in left]
    new_ids: dict[int, int] = {}
    for pool in (cards, sites):
        hidden = [card for card in pool if not s.seen[card] >> seat & 1]
        new_ids.update(zip(hidden, sorted(hidden), strict=True))
    return new_ids


def _move_cards(s: State, owner: int, new_ids: dict[int, int]) -> None:
    def moved(pile: Pile) -> Pile:
        return tuple(map(new_ids.get, pile, pile))

    renumber(s, new_ids)
    p = s.players[owner]
    p.deck, p.hand, p.discard, p.sideboard, p.pool = map(moved, (p.deck, p.hand, p.discard, p.sideboard, p.pool))
    p.sites = tuple(sorted(moved(p.sites)))
    for company in s.companies.values():
        company.on_guard = moved(company.on_guard)
        company.destination = new_ids.get(company.destination, company.destination)
    s.declared = moved(s.declared)
    s.chain = tuple(
        [
            replace(link, use=replace(link.use, card=new_ids[link.use.card]))
            if link.use.ability == _GUARD and link.use.card in new_ids
            else link
            for link in s.chain
        ]
    )


def _remember_origins(s: State, seat: int) -> None:
    for site in origins(s):
        if not knows(s, seat, site) and (trace := Trace(seat, (s.codes[site],), (site,))) not in s.traces:
            s.traces += (trace,)


def _take_back_picks(run: Play, picker: int) -> list[str]:
    verbs: list[str] = []
    if run.asked[0] == _PICK and run.asked[1][0] == picker:
        journal = run.stack[-1].journal
        while journal and journal[-1][0] == _PICK:
            verbs.insert(0, journal.pop()[2].verb)
    return verbs


def _blot_frames(run: Play, chooser: int, going_on_guard: dict[int, int]) -> None:
    """A choice that has been carried out is only ever replayed, so any card can stand for the one chosen."""
    s = run.state
    stand_in = s.pools.index(2 * chooser) if 2 * chooser in s.pools else NOTHING

    def blotted(choice: Any) -> Any:
        if choice.card == NOTHING or owner_of(s, choice.card) != chooser:
            return choice
        is_guard = (choice.ability if isinstance(choice, Use) else choice.detail) == _GUARD
        return replace(choice, card=going_on_guard.get(choice.card, stand_in) if is_guard else stand_in)

    rewritten = []
    for depth, frame in enumerate(run.stack):
        for place, (name, args, result) in enumerate(frame.journal):
            if result is None:
                continue
            if name == "meccg.poll" and _is_secret(result[1]):
                told = (result[0], blotted(result[1]))
            elif name in _CHOSEN_IN_SECRET or (name == "meccg.next-link" and result.ability == _GUARD):
                told = blotted(result)
            else:
                continue
            if told != result:
                frame.journal[place] = (name, args, told)
                rewritten.append(depth)
    for depth in dict.fromkeys(rewritten):
        run.retell(depth)


def _is_secret(option: Option) -> bool:
    return option.detail in _DECLARED_IN_SECRET
