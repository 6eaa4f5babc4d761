"""Corruption, influence and body checks. Each waits in a window of its own for what might help it."""

from typing import Final

from msgspec.structs import replace

from westmarch.games.meccg.rules import force, stats
from westmarch.games.meccg.rules.alignment import has_ringwraith
from westmarch.games.meccg.rules.asking import rule_option
from westmarch.games.meccg.rules.chain import window
from westmarch.games.meccg.rules.companies import bearer_of, company_of
from westmarch.games.meccg.rules.dice import chance_above, chance_of_outrolling, roll
from westmarch.games.meccg.rules.faces import FACES, Play, face_of, owner_of
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.rules.places import discard_from_play, eliminate, send_to_hand
from westmarch.games.meccg.rules.status import is_untapped, tap
from westmarch.games.meccg.rules.timing import at_once, offered
from westmarch.games.meccg.state import Check, State, Use
from westmarch.kernel.records import NOTHING, Option
from westmarch.kernel.scripts import script, step

OTHER_SIDE: Final = -5
"""For an influence attempt between a Wizard player and a Ringwraith player."""
_UNHORSING_ROLLS: Final = (7, 8)


def corruption_check(g: Play, character: int, modifier: int, cause: str, stake: int = NOTHING) -> bool:
    """Whether he passed. With a `stake`, that card is all that a failure costs."""
    return _corruption_check(g, Check("corruption", character, cause, modifier, stake))


@script("meccg.corruption-check")
def _corruption_check(g: Play, check: Check) -> bool:
    if not _open(g, check):
        return _is_in_play(g, check.character)
    window(g, "corruption-check")
    return _roll_for_corruption(g)


@script("meccg.influence-check")
def influence_check(g: Play, check: Check) -> bool:
    if not _open(g, check):
        return False
    window(g, "influence-check")
    return _roll_for_influence(g)


@script("meccg.body-check")
def body_check(g: Play, check: Check) -> int:
    """By how much the opponent's roll exceeded the body. Above 0, the check is failed.

    An Orc, a Troll or a Ringwraith may instead have left play by it.
    """
    if not _open(g, check):
        return -1
    window(g, "body-check")
    return _roll_against_body(g)


def modifiers(s: State, check: Check) -> list[tuple[str, int]]:
    """All that is added to the roll, each with the term for its cause."""
    character = check.character
    parts = [(check.cause, check.modifier), *[bonus for bonus in check.bonuses if not _has_lapsed(s, check, bonus[0])]]
    if check.kind == "corruption":
        parts.append((s.codes[character], face_of(s, character).facts.corruption_check_modifier or 0))
        company = company_of(s, character)
        parts.append(("race:Ringwraith", 2 * (company is not None and has_ringwraith(s, company))))
        parts += force.steps_of(s, "corruption-check", character, 0)
    elif check.kind == "influence":
        parts += _influence_modifiers(s, check)
    else:
        parts += force.steps_of(s, "body-check", character, 0)
    return [part for part in parts if part[1]]


def chance_of(s: State, check: Check) -> float:
    """That the modified roll exceeds its threshold."""
    margin = threshold(s, check) - sum([amount for _, amount in modifiers(s, check)])
    contested = check.kind == "influence" and is_contested(s, check)
    return chance_of_outrolling(margin) if contested else chance_above(margin)


def is_shaken(s: State, character: int, margin: int) -> bool:
    """Whether a minion's corruption check falls so little short that he only taps."""
    return -1 <= margin <= 0 and face_of(s, character).is_minion


def is_unhorsed(s: State, check: Check, dice: int) -> bool:
    """Whether the dice of a body check send a Ringwraith back to his player's hand."""
    is_grave = check.cause not in FACES or FACES[check.cause].unhorses
    return dice in _UNHORSING_ROLLS and is_grave and face_of(s, check.character).is_ringwraith


def is_routed(s: State, character: int, margin: int) -> bool:
    """Whether a body check discards an Orc or a Troll. What changes his body moves his numbers with it."""
    face = face_of(s, character)
    return (face.facts.body or 0) + margin in face.discarded_on and not force.holds(s, "no-body-discard", character)


def threshold(s: State, check: Check) -> int:
    """What the modified roll is compared with."""
    if check.kind == "influence":
        return check.above
    return (stats.corruption if check.kind == "corruption" else stats.body)(s, check.character)


def is_contested(s: State, check: Check) -> bool:
    """Whether it is an attempt on a card of the opponent's, who then rolls too."""
    return check.target != NOTHING and owner_of(s, check.target) != owner_of(s, check.character)


def help_check(s: State, cause: str, amount: int) -> None:
    check = s.checks[-1]
    s.checks = (*s.checks[:-1], replace(check, bonuses=(*check.bonuses, (cause, amount))))


def for_factions_in_play(s: State, amounts: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Standard modifications by title. Each applies once, whoever has the faction and however many copies."""
    codes = {FACES[piece.code].name: piece.code for piece in s.pieces.values()}
    return [(codes[name], amount) for name, amount in amounts if name in codes]


def _has_lapsed(s: State, check: Check, cause: str) -> bool:
    """A companion's support resolves with the check, so he must then still be there, and tapped."""
    if check.kind != "corruption" or cause not in FACES or not FACES[cause].is_character:
        return False
    members = s.companies[s.pieces[check.character].company].members
    return not any(s.codes[member] == cause and s.pieces[member].status == "tapped" for member in members)


def _influence_modifiers(s: State, check: Check) -> list[tuple[str, int]]:
    character, target = check.character, None if check.target == NOTHING else face_of(s, check.target)
    parts = [("direct-influence", max(0, stats.free_influence(s, character, target)))]
    if target is not None and target.facts.faction is not None:
        race, rivals = face_of(s, character).race, target.facts.faction.faction_modifications
        parts += [(f"race:{r}", amount) for r, amount in target.facts.faction.race_modifications if r == race]
        parts += for_factions_in_play(s, [(name, amount) for name, amount in rivals if name != target.name])
        parts += [] if target.modifications is None else target.modifications(s)
    if is_contested(s, check) and check.target in s.pieces:
        parts.append(("general-influence", -stats.unused_general_influence(s, owner_of(s, check.target))))
        parts.append(("other-side", OTHER_SIDE * (s.players[0].minion != s.players[1].minion)))
        piece = s.pieces[check.target]
        keeper = piece.leader if piece.company != NOTHING else bearer_of(s, piece.id)
        if keeper != NOTHING:
            parts.append((s.codes[keeper], -max(0, stats.free_influence(s, keeper))))
    return parts + force.steps_of(s, "influence-check", check, 0)


@offered("corruption-check")
def _supporters(s: State, seat: int) -> list[Option]:
    piece = s.pieces.get(s.checks[-1].character)
    if piece is None or piece.owner != seat:
        return []
    others = [member for member in s.companies[piece.company].members if member != piece.id]
    return [rule_option("support-check", member) for member in others if is_untapped(s, member)]


@at_once("support-check")
def _support(s: State, use: Use) -> None:
    tap(s, use.card)
    if (s.codes[use.card], 1) not in s.checks[-1].bonuses:
        help_check(s, s.codes[use.card], 1)
    log(s, "supports", card=s.codes[use.card], character=s.codes[s.checks[-1].character])


@step("meccg.in-play")
def _is_in_play(s: State, card: int) -> bool:
    return card in s.pieces


@step("meccg.open-check")
def _open(s: State, check: Check) -> bool:
    """Neither an ally nor a Ringwraith makes a corruption check."""
    piece = s.pieces.get(check.character)
    if piece is None or (check.kind == "corruption" and (piece.company == NOTHING or FACES[piece.code].is_ringwraith)):
        return False
    s.checks += (check,)
    return True


def _close(s: State) -> Check | None:
    check, s.checks = s.checks[-1], s.checks[:-1]
    return None if check.cancelled or check.character not in s.pieces else check


def _margin(s: State, check: Check, seat: int, handicap: int = 0) -> int:
    dice, against = roll(s, seat), threshold(s, check)
    result = dice["total"] + sum([amount for _, amount in modifiers(s, check)]) - handicap
    name = s.codes[check.character]
    log(s, f"{check.kind}-check", check.cause, character=name, result=result, against=against, **dice)
    return result - against


@step("meccg.roll-for-corruption")
def _roll_for_corruption(s: State) -> bool:
    check = _close(s)
    if check is None:
        return False
    character = check.character
    margin = _margin(s, check, owner_of(s, character))
    if margin > 0:
        log(s, "withstands", character=s.codes[character])
        return True
    if is_shaken(s, character, margin):
        tap(s, character)
        log(s, "shaken", character=s.codes[character])
        return True
    if check.target != NOTHING:
        if check.target in s.pieces:
            discard_from_play(s, check.target, check.cause)
    elif margin >= -1 and force.holds(s, "no-discard", character):
        log(s, "kept", "ruling:kept", card=s.codes[character])
        return True
    elif margin >= -1 and not face_of(s, character).facts.avatar:
        discard_from_play(s, character, "corruption")
    else:
        eliminate(s, character, "corruption")
    force.announce(s, "corruption-failed", character)
    return False


@step("meccg.roll-for-influence")
def _roll_for_influence(s: State) -> bool:
    check = _close(s)
    if check is None:
        return False
    seat, resistance = owner_of(s, check.character), 0
    if is_contested(s, check):
        dice = roll(s, 1 - seat)
        log(s, "resists", seat=1 - seat, **dice)
        resistance = dice["total"]
    won = _margin(s, check, seat, resistance) > 0
    if won and check.target != NOTHING:
        force.announce(s, "influence-succeeds", check.character)
    return won


@step("meccg.roll-against-body")
def _roll_against_body(s: State) -> int:
    check = _close(s)
    if check is None:
        return -1
    character = check.character
    margin = _margin(s, check, 1 - owner_of(s, character))
    if s.roll is not None and is_unhorsed(s, check, sum(s.roll.dice)):
        send_to_hand(s, character, "ruling:unhorsed")
        return -1
    if is_routed(s, character, margin) and discard_from_play(s, character, "ruling:body"):
        return -1
    return margin
