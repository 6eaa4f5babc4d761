"""One seat's view of the table, built from what that seat may see."""

from westmarch.games.knizia.components import BACKS, FEATURES_OF, PLACES
from westmarch.games.knizia.omens import is_ominous
from westmarch.games.knizia.pacing import averting
from westmarch.games.knizia.rules.bills import debt_on
from westmarch.games.knizia.stakes import chance_of_a_sundial, fatal_faces, why_not, why_not_powers
from westmarch.games.knizia.state import Bill, State
from westmarch.games.knizia.view_types import KniziaBill, KniziaCard, KniziaHobbit, KniziaOffer, KniziaTable
from westmarch.kernel.records import NOBODY, NOTHING, Decision
from westmarch.kernel.secrets import knows


def table_for(s: State, seat: int, decision: Decision | None) -> KniziaTable:
    table = bare_table(s, seat)
    table.discard = _pile(s, seat, s.discard)
    table.sundial_chance = chance_of_a_sundial(s, seat)
    for hobbit in table.hobbits:
        hobbit.fatal_faces = fatal_faces(s, hobbit.seat)
    if decision is not None:
        table.ominous = is_ominous(s, decision)
        table.averting = averting(s, decision)
        table.why_not = why_not_powers(s, decision)
        reasons = why_not(s, decision)
        offered = [] if table.bill is None else [offer.card for offer in table.bill.offers if offer.card is not None]
        for card in [*table.hobbits[decision.seat].hand, *offered]:
            card.why_not = reasons.get(card.id)
    return table


def bare_table(s: State, seat: int) -> KniziaTable:
    """All that the heuristic bot reads. The discards, odds, warnings and reasons are left blank."""
    hobbits = [
        KniziaHobbit(number, h.character, h.corruption, h.shields, h.tokens, h.eliminated, _pile(s, seat, h.hand), 0)
        for number, h in enumerate(s.hobbits)
    ]
    foreseen = 0
    while foreseen < len(s.tiles) and knows(s, seat, s.tiles[foreseen]):
        foreseen += 1
    codes, here = s.codes, FEATURES_OF[s.place]
    return KniziaTable(
        open_hands=s.open_hands,
        turn=s.turn,
        place=s.place,
        markers=dict(s.markers),
        event=s.event,
        score=s.score,
        sauron=s.sauron,
        sauron_start=s.sauron_start,
        bearer=_seat(s.bearer),
        ring_used=s.ring_used,
        active=s.active,
        played=s.played,
        hobbits=tuple(hobbits),
        gandalf=s.gandalf,
        features=tuple([codes[card] for card in s.features if codes[card] in here]) if PLACES[s.place].tracks else (),
        deck=len(s.deck),
        discard=(),
        revealed=_pile(s, seat, s.revealed),
        tiles=len(s.tiles),
        sundial_chance=0.0,
        next_tiles=_pile(s, seat, s.tiles[:foreseen]),
        turned_tiles=_pile(s, seat, s.turned_tiles),
        die=s.die,
        roller=_seat(s.roller),
        rolls=s.rolls,
        bill=None if s.bill is None else _bill(s, seat, s.bill),
        ominous=False,
        averting=(),
        why_not={},
    )


def _pile(s: State, seat: int, cards: tuple[int, ...]) -> tuple[KniziaCard, ...]:
    if not cards:
        return ()
    codes, seen, pools, bit = s.codes, s.seen, s.pools, 1 << seat
    return tuple([KniziaCard(card, codes[card] if seen[card] & bit else None, BACKS[pools[card]]) for card in cards])


def _bill(s: State, seat: int, bill: Bill) -> KniziaBill:
    offers = [
        KniziaOffer(o.seat, None if o.card == NOTHING else _pile(s, seat, (o.card,))[0], o.token, o.shields, o.guidance)
        for o in bill.offers
    ]
    return KniziaBill(bill.cost, _seat(bill.payer), tuple(offers), debt_on(s, bill).total)


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat
