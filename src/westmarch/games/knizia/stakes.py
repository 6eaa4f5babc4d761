"""What the table tells a player before a choice: the odds, and why a card is not on offer."""

from typing import Final

from westmarch.games.knizia.components import CARDS, DIE, TILES
from westmarch.games.knizia.rules.die import harm_of
from westmarch.games.knizia.rules.hooks import BEARERS_POWERS, GANDALF_CARDS, YELLOW_CARDS, Power
from westmarch.games.knizia.rules.interruptions import CALL_GANDALF, GANDALFS_PRICE, endangered
from westmarch.games.knizia.state import State
from westmarch.games.knizia.terms import WhyNot
from westmarch.kernel.records import Decision
from westmarch.kernel.secrets import knows

_NEITHER: Final = ("tile-ring-bearer", "tile-sauron")
_SUNDIALS: Final = {tile for tile in TILES if tile.startswith("tile-sundial")}
_LONGEST_FALL: Final = 3


def chance_of_a_sundial(s: State, seat: int) -> float:
    """That one is turned before the next activity tile. The pile's make-up is public; its order only if foreseen."""
    telling = [tile for tile in s.tiles if s.codes[tile] not in _NEITHER]
    sundials = [s.codes[tile] in _SUNDIALS for tile in telling]
    if not telling or knows(s, seat, telling[0]):
        return float(any(sundials[:1]))
    return sum(sundials) / len(sundials)


def fatal_faces(s: State, seat: int) -> int:
    """On how many faces of the die this hobbit's roll would eliminate somebody, if nobody stepped in."""
    hobbit = s.hobbits[seat]
    lead = s.sauron - max([other.corruption for other in s.hobbits])
    if hobbit.eliminated or (lead > _LONGEST_FALL and len(hobbit.hand) > 1):
        return 0
    return sum(bool(endangered(s, harm_of(s, seat, face))) for face in DIE)


def why_not(s: State, decision: Decision) -> dict[int, WhyNot]:
    """For each card of the deciding seat's hand that it cannot use now."""
    usable = {option.card for option in (*decision.options, *decision.twins, *decision.picked)}
    return {card: _reason(s, decision, card) for card in s.hobbits[decision.seat].hand if card not in usable}


def why_not_powers(s: State, decision: Decision) -> dict[str, WhyNot]:
    """For Gandalf, each card that he has left, and the bearer's unused Ring."""
    offered = {word for option in (*decision.options, *decision.picked) for word in (option.verb, option.detail)}
    reasons: dict[str, WhyNot] = {}
    if decision.seat == s.bearer and not s.ring_used:
        reasons |= {key: _about_a_power(decision, power) for key, power in BEARERS_POWERS.items()}
    poor = s.hobbits[decision.seat].shields < GANDALFS_PRICE and decision.prompt.id != "knizia-ask-gift"
    reasons[CALL_GANDALF.verb] = "few-shields" if poor else "wrong-moment"
    for key in s.gandalf:
        reason = "few-shields" if poor else _about_a_power(decision, GANDALF_CARDS[key])
        reasons[key] = "call-first" if reason == "no-target" and CALL_GANDALF.verb in offered else reason
    return {key: reason for key, reason in reasons.items() if key not in offered}


def _reason(s: State, decision: Decision, card: int) -> WhyNot:
    if s.bill is not None:
        return "offered" if any(offer.card == card for offer in s.bill.offers) else "no-help"
    moving = decision.prompt.id == "knizia-ask-move"
    if CARDS[s.codes[card]].colour != "yellow":
        return "same-colour" if moving else "not-your-move"
    if decision.prompt.id in ("knizia-ask-gift", "knizia-ask-target"):
        return "wrong-moment"
    return _about_a_power(decision, YELLOW_CARDS[s.codes[card]])


def _about_a_power(decision: Decision, power: Power) -> WhyNot:
    moment = "turn" if decision.prompt.id == "knizia-ask-move" else decision.prompt.args.get("moment")
    return "no-target" if moment in power.moments else "wrong-moment"
