"""Why a card is not on offer. This only explains: the rules alone decide what is."""

from collections.abc import Callable
from copy import copy
from typing import Final

from westmarch.games.lcg.rules.abilities import is_used_up
from westmarch.games.lcg.rules.entering import namesake_on_table
from westmarch.games.lcg.rules.faces import ABILITIES, ACTION, FACES, MODIFIERS, Ability
from westmarch.games.lcg.rules.force import BAN_HOOKS, BLANK, rule, worth
from westmarch.games.lcg.rules.payment import Purse, bill_for, can_pay, funded_pools, funds, price, purse_of
from westmarch.games.lcg.rules.player_attacks import was_attacked
from westmarch.games.lcg.rules.travel import can_pay_the_way
from westmarch.games.lcg.state import CHARACTERS, OUT_OF_PLAY, Piece, State, Use
from westmarch.games.lcg.terms import Ban
from westmarch.games.lcg.view_types import Hindrance
from westmarch.kernel.records import NOBODY, NOTHING, Decision, Message

_WINDOWS: Final = frozenset({"lcg-ask-plan", "lcg-ask-action"})
_CHOICES_OF_A_CARD: Final = frozenset(
    {"lcg-ask-card", "lcg-ask-host", "lcg-ask-restricted", "lcg-ask-wounded", "lcg-ask-active-location"}
)


def hindrances(s: State, decision: Decision) -> tuple[Hindrance, ...]:
    """For the deciding seat's hand, and for the cards in play that it might expect to use."""
    seat = decision.seat
    offered = {option.card for option in (*decision.options, *decision.twins, *decision.picked)}
    purse = purse_of(s, seat)
    held = [Hindrance(card, _in_hand(s, decision, purse, card)) for card in s.players[seat].hand if card not in offered]
    reasons = [(card, _in_play(s, decision, piece)) for card, piece in s.pieces.items() if card not in offered]
    reasons += [(piece.id, Message("lcg-why-elsewhere")) for party in s.apart for piece in party.pieces]
    return (*held, *[Hindrance(card, why) for card, why in reasons if why is not None])


def _source(s: State, hook: str, card: int, against: int = NOTHING) -> str | None:
    """The code of a card whose effect of that kind holds for this one."""
    for use in s.in_force.get(hook, ()):
        if worth(s, use, card, against) > 0:
            return MODIFIERS[use.ability].code
    return None


def _banned(s: State, card: int, *bans: Ban, against: int = NOTHING) -> Message | None:
    for ban in bans:
        if source := _source(s, BAN_HOOKS[ban], card, against):
            return Message("lcg-why-banned", {"source": source})
    return None


def _in_hand(s: State, decision: Decision, purse: Purse, card: int) -> Message:
    face = FACES[s.codes[card]]
    if decision.prompt.id in _CHOICES_OF_A_CARD:
        return Message("lcg-why-not-a-choice")
    is_affordable = can_pay(s, purse, card, 1)
    held = max(purse.get(face.sphere, 0), 0 if is_affordable else funds(s, bill_for(s, decision.seat, card, 1)))
    if face.sphere not in purse and not is_affordable and not (held and price(s, card, 1)):
        return Message("lcg-why-no-hero", {"sphere": face.sphere})
    ability = next((each for hooked in face.from_hand.values() for each in hooked if each.is_event), None)
    if ability is None and decision.prompt.id != "lcg-ask-plan":
        return Message("lcg-why-not-planning")
    if ability is not None and (untimely := _untimely(s, decision, ability)):
        return untimely
    if banned := _banned(s, card, "be-played"):
        return banned
    if not is_affordable:
        return Message("lcg-why-too-dear", {"cost": price(s, card, 1), "purse": held})
    if ability is None:
        return Message("lcg-why-unique" if namesake_on_table(s, face) else "lcg-why-no-host")
    if ability.pools > max(1, len(funded_pools(s, bill_for(s, decision.seat, card)))):
        return Message("lcg-why-too-few-pools", {"amount": ability.pools})
    return _obstacle(s, ability, Use(ability.key, card, decision.seat))


def _in_play(s: State, decision: Decision, piece: Piece) -> Message | None:
    if piece.zone in ("resolving", "quest"):
        return None
    if piece.zone in OUT_OF_PLAY:
        return Message("lcg-why-out-of-play")
    if decision.prompt.id in _CHOICES_OF_A_CARD:
        return Message("lcg-why-not-a-choice")
    if piece.type == "Location" and piece.zone == "staging":
        return _as_destination(s, decision, piece)
    explain = _BY_PROMPT.get(decision.prompt.id)
    return (explain and explain(s, decision.seat, piece)) or _for_its_ability(s, decision, piece)


def _for_its_ability(s: State, decision: Decision, piece: Piece) -> Message | None:
    for _, key in FACES[piece.code].listeners.get(piece.zone, ()):
        ability = ABILITIES.get(key)
        if ability is None or ability.kind not in ("action", "response"):
            continue
        if source := _source(s, BLANK, piece.id):
            return Message("lcg-why-blank", {"source": source})
        if banned := _banned(s, piece.id, "trigger"):
            return banned
        holder = s.first_player if piece.controller == NOBODY else piece.controller
        if holder != decision.seat and not ability.open_to_all:
            return Message("lcg-why-not-yours", {"seat": holder})
        return _untimely(s, decision, ability) or _obstacle(s, ability, Use(key, piece.id, decision.seat))
    return None


def _untimely(s: State, decision: Decision, ability: Ability) -> Message | None:
    if ability.hook != ACTION:
        is_its_event = decision.prompt.args.get("event") == ability.hook
        return None if is_its_event else Message("lcg-why-not-triggered")
    if ability.phase is not None and ability.phase != s.phase:
        return Message("lcg-why-wrong-phase", {"phase": ability.phase})
    if decision.prompt.id not in _WINDOWS:
        return Message("lcg-why-no-window")
    is_early_or_late = ability.only_at and decision.prompt.args["moment"] not in ability.only_at
    return Message("lcg-why-wrong-moment") if is_early_or_late else None


def _obstacle(s: State, ability: Ability, use: Use) -> Message:
    if ability.limit is not None and is_used_up(s, ability.limit, use):
        return Message("lcg-why-used-up", {"period": ability.limit.per})
    if ability.hook != ACTION:
        return Message("lcg-why-no-answer")
    lack = ability.lack(s, use)
    piece = s.pieces.get(use.card)
    if lack == "cost" and piece is not None and piece.exhausted and ability.lack(_readied(s, piece), use) != "cost":
        return Message("lcg-why-exhausted")
    return Message("lcg-why-lacking", {"lack": lack})


def _readied(s: State, piece: Piece) -> State:
    supposed, ready = copy(s), copy(piece)
    ready.exhausted = False
    supposed.pieces = {**s.pieces, piece.id: ready}
    return supposed


def _as_destination(s: State, decision: Decision, location: Piece) -> Message:
    if banned := _banned(s, location.id, "be-travelled-to"):
        return banned
    if any(piece.zone == "active" for piece in s.pieces.values()):
        return Message("lcg-why-underway")
    if decision.seat == s.first_player and not can_pay_the_way(s, location):  # it may hang on that player's hand
        return Message("lcg-why-travel-cost")
    return Message("lcg-why-must-travel" if decision.prompt.id == "lcg-ask-travel" else "lcg-why-not-travel")


def _unless_exhausted(reason: str, *bans: Ban) -> Callable[[State, int, Piece], Message | None]:
    def explain(s: State, seat: int, piece: Piece) -> Message | None:
        if piece.type not in CHARACTERS:
            return None
        if piece.controller != seat:
            return Message("lcg-why-not-yours", {"seat": piece.controller})
        if piece.exhausted:
            return Message("lcg-why-exhausted")
        enemy = s.attacks[-1].enemy if s.attacks else NOTHING
        return _banned(s, piece.id, "exhaust", *bans, against=enemy) or Message(reason)

    return explain


def _as_quester(s: State, seat: int, piece: Piece) -> Message | None:
    if piece.committed:
        reason = "lcg-why-committed"
    elif rule(s, "must-quest", piece.id):
        reason = "lcg-why-must-quest"
    else:
        reason = "lcg-why-heroes-first"
    return _unless_exhausted(reason, "quest")(s, seat, piece)


def _as_payer(s: State, seat: int, piece: Piece) -> Message | None:
    if (piece.type != "Hero" and not piece.resources) or piece.controller != seat:
        return None
    return Message("lcg-why-cannot-pay" if piece.resources else "lcg-why-no-resources")


def _as_foe_to_engage(s: State, seat: int, piece: Piece) -> Message | None:
    if piece.type != "Enemy" or piece.zone != "staging":
        return None
    return _banned(s, piece.id, "be-engaged", "leave-staging-area", "be-optionally-engaged", against=seat)


def _as_target(s: State, seat: int, piece: Piece) -> Message | None:
    if piece.type == "Enemy":
        return Message("lcg-why-attacked-already" if was_attacked(s, seat, piece) else "lcg-why-out-of-reach")
    return _unless_exhausted("lcg-why-enemy-first")(s, seat, piece)


_BY_PROMPT: Final[dict[str, Callable[[State, int, Piece], Message | None]]] = {
    "lcg-ask-pay": _as_payer,
    "lcg-ask-commit": _as_quester,
    "lcg-ask-escape": _unless_exhausted("lcg-why-forbidden"),
    "lcg-ask-engage": _as_foe_to_engage,
    "lcg-ask-defender": _unless_exhausted("lcg-why-forbidden", "defend"),
    "lcg-ask-defenders": _unless_exhausted("lcg-why-forbidden", "defend"),
    "lcg-ask-sentinel": _unless_exhausted("lcg-why-no-sentinel", "defend"),
    "lcg-ask-attack": _as_target,
    "lcg-ask-attackers": _unless_exhausted("lcg-why-cannot-join", "attack"),
    "lcg-ask-ranged": _unless_exhausted("lcg-why-cannot-join", "attack"),
}
