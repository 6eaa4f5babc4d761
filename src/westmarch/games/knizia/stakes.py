"""What the table tells a player before a choice: the odds, and why a card is not on offer."""

from westmarch.games.knizia.components import CARDS, DIE
from westmarch.games.knizia.rules.die import harm_of
from westmarch.games.knizia.rules.hooks import YELLOW_CARDS
from westmarch.games.knizia.rules.interruptions import endangered
from westmarch.games.knizia.state import State
from westmarch.games.knizia.terms import WhyNot
from westmarch.kernel.records import Decision
from westmarch.kernel.secrets import knows

_NEITHER = ("tile-ring-bearer", "tile-sauron")
_LONGEST_FALL = 3


def chance_of_a_sundial(s: State, seat: int) -> float:
    """That one is turned before the next activity tile. The pile's make-up is public; its order only if foreseen."""
    telling = [tile for tile in s.tiles if s.codes[tile] not in _NEITHER]
    sundials = [s.codes[tile].startswith("tile-sundial") for tile in telling]
    if not telling or knows(s, seat, telling[0]):
        return float(any(sundials[:1]))
    return sum(sundials) / len(sundials)


def fatal_faces(s: State, seat: int) -> int:
    """On how many faces of the die this hobbit's roll would eliminate somebody, if nobody stepped in."""
    hobbit = s.hobbits[seat]
    lead = s.sauron - max(other.corruption for other in s.hobbits)
    if hobbit.eliminated or (lead > _LONGEST_FALL and len(hobbit.hand) > 1):
        return 0
    return sum(bool(endangered(s, harm_of(s, seat, face))) for face in DIE)


def why_not(s: State, decision: Decision) -> dict[int, WhyNot]:
    """For each card of the deciding seat's hand that it cannot use now."""
    usable = {option.card for option in (*decision.options, *decision.twins, *decision.picked)}
    return {card: _reason(s, decision, card) for card in s.hobbits[decision.seat].hand if card not in usable}


def _reason(s: State, decision: Decision, card: int) -> WhyNot:
    if s.bill is not None:
        return "offered" if any(offer.card == card for offer in s.bill.offers) else "no-help"
    moving = decision.prompt.id == "knizia-ask-move"
    if CARDS[s.codes[card]].colour != "yellow":
        return "same-colour" if moving else "not-your-move"
    at_a_window = decision.prompt.id == "knizia-ask-interrupt"
    moment = "turn" if moving else decision.prompt.args["moment"] if at_a_window else None
    return "no-target" if moment in YELLOW_CARDS[s.codes[card]].moments else "wrong-moment"
