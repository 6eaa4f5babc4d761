"""One seat's view of the table, built from what that seat may see."""

from itertools import takewhile

from westmarch.games.knizia.components import BACKS, CARDS, PLACES
from westmarch.games.knizia.omens import is_ominous
from westmarch.games.knizia.pacing import averting
from westmarch.games.knizia.rules.bills import Debt
from westmarch.games.knizia.stakes import chance_of_a_sundial, fatal_faces, why_not, why_not_powers
from westmarch.games.knizia.state import Bill, State
from westmarch.games.knizia.view_types import KniziaBill, KniziaCard, KniziaHobbit, KniziaOffer, KniziaTable
from westmarch.kernel.records import NOBODY, NOTHING, Decision
from westmarch.kernel.secrets import knows


def table_for(s: State, seat: int, decision: Decision | None) -> KniziaTable:
    reasons = {} if decision is None else why_not(s, decision)

    def card(card_id: int) -> KniziaCard:
        code = s.codes[card_id] if knows(s, seat, card_id) else None
        return KniziaCard(card_id, code, BACKS[s.pools[card_id]], reasons.get(card_id))

    def pile(cards: tuple[int, ...]) -> tuple[KniziaCard, ...]:
        return tuple(map(card, cards))

    def bill(due: Bill) -> KniziaBill:
        offers = [
            KniziaOffer(o.seat, None if o.card == NOTHING else card(o.card), o.token, o.shields, o.guidance)
            for o in due.offers
        ]
        return KniziaBill(due.cost, _seat(due.payer), tuple(offers), Debt(s, due).total())

    features = [s.codes[feature] for feature in s.features] if PLACES[s.place].tracks else []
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
        hobbits=tuple(
            KniziaHobbit(
                number,
                h.character,
                h.corruption,
                h.shields,
                h.tokens,
                h.eliminated,
                pile(h.hand),
                fatal_faces(s, number),
            )
            for number, h in enumerate(s.hobbits)
        ),
        gandalf=s.gandalf,
        features=tuple(code for code in features if CARDS[code].place == s.place),
        deck=len(s.deck),
        discard=pile(s.discard),
        revealed=pile(s.revealed),
        tiles=len(s.tiles),
        sundial_chance=chance_of_a_sundial(s, seat),
        next_tiles=pile(tuple(takewhile(lambda tile: knows(s, seat, tile), s.tiles))),
        turned_tiles=pile(s.turned_tiles),
        die=s.die,
        roller=_seat(s.roller),
        rolls=s.rolls,
        bill=None if s.bill is None else bill(s.bill),
        ominous=decision is not None and is_ominous(s, decision),
        averting=() if decision is None else averting(s, decision),
        why_not={} if decision is None else why_not_powers(s, decision),
    )


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat
