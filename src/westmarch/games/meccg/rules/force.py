"""The effects in force: values are folded through modifiers, and happenings are told to passive conditions."""

from collections.abc import Callable
from typing import Final, TypeVar

from msgspec.structs import replace

from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, MODIFIERS, Modifier, Part
from westmarch.games.meccg.state import Lasting, Piece, State, Use
from westmarch.games.meccg.terms import Happening, Hook, Until
from westmarch.kernel.records import NOTHING

T = TypeVar("T")

_OF_ATTACKS: Final = frozenset({
    "strikes", "most-strikes", "attack-prowess", "attack-body", "strike-prowess", "strike-body", "no-strike",
    "screened", "no-wound", "no-strike-tap", "on:attack-stands", "on:attack-ends",
})  # fmt: skip
_OF_COMBAT: Final = _OF_ATTACKS | {"prowess", "body", "body-check", "on:wounded", "on:body-checked"}
"""Where hazards have no effect while one company fights another."""


def fold(s: State, hook: Hook, subject: object, value: T) -> T:
    for use in s.in_force.get(hook, ()) if s.attack is None else _at_work(s, hook):
        value = MODIFIERS[use.ability].apply(s, use, subject, value)
    return value


def holds(s: State, hook: Hook, subject: object) -> bool:
    """Whether a ban or a permission covers the subject."""
    return hook in s.in_force and fold(s, hook, subject, False)


def steps_of(s: State, hook: Hook, subject: object, value: int) -> list[tuple[str, int]]:
    """What each modifier adds to a number, by its card's code."""
    parts = []
    for use in _at_work(s, hook):
        modifier = MODIFIERS[use.ability]
        before, value = value, modifier.apply(s, use, subject, value)
        if value != before:
            parts.append((modifier.code, value - before))
    return parts


def announce(s: State, happening: Happening, subject: int = NOTHING) -> None:
    """The subject becomes the target of each passive condition met, unless that has one of its own."""
    hook = "on:" + happening
    if hook not in s.in_force:
        return
    # All are sensed first, since a discard may take away what another would have seen.
    for use in [use for use in _at_work(s, hook) if _senses(s, use, subject)]:
        at_once = ABILITIES[use.ability].at_once
        met = replace(use, target=subject) if use.target == NOTHING else use
        if is_warded_off(s, met):
            continue
        if at_once is None:
            s.pending += (met,)
        elif use in s.in_force.get(hook, ()):
            at_once(s, met)


def is_warded_off(s: State, use: Use) -> bool:
    """Whether it would return to his site of origin someone whom an effect protects from that."""
    sends_back = ABILITIES[use.ability].sends_back
    return sends_back is not None and any(holds(s, "no-return", character) for character in sends_back(s, use))


def awaken(s: State, piece: Piece) -> None:
    for part in _live_parts(piece):
        _install(s, part, Use(part.key, piece.id, _user(part, piece.owner)))


def silence(s: State, piece: Piece) -> None:
    for part in _live_parts(piece):
        _uninstall(s, part, Use(part.key, piece.id, _user(part, piece.owner)))


def set_idle(s: State, item: Piece, idle: bool) -> None:
    if item.idle != idle:
        item.idle = idle
        rebuild(s)


def bestow(s: State, use: Use, until: Until) -> None:
    """Put in force what the ability gives."""
    for part in ABILITIES[use.ability].gives:
        given = replace(use, ability=part.key, seat=_user(part, use.seat))
        s.lasting += (Lasting(given, until),)
        _install(s, part, given)


def expire(s: State, until: Until) -> None:
    if s.lasting:
        dispel(s, lambda effect: effect.until == until)


def dispel(s: State, doomed: Callable[[Lasting], bool]) -> None:
    gone = [effect for effect in s.lasting if doomed(effect)]
    if gone:
        s.lasting = tuple([effect for effect in s.lasting if effect not in gone])
        for effect in gone:
            _uninstall(s, part_of(effect.use), effect.use)


def part_of(use: Use) -> Part:
    return MODIFIERS.get(use.ability) or ABILITIES[use.ability]


def rebuild(s: State) -> None:
    s.in_force = {}
    for piece in s.pieces.values():
        awaken(s, piece)
    for effect in s.lasting:
        _install(s, part_of(effect.use), effect.use)


def _at_work(s: State, hook: str) -> tuple[Use, ...]:
    uses = s.in_force.get(hook, ())
    if s.attack is None or s.attack.foe.rivals == NOTHING:
        return uses
    if hook not in (_OF_ATTACKS if edition_of(s).hazards_follow_into_clashes else _OF_COMBAT):
        return uses
    return tuple([use for use in uses if not FACES[part_of(use).code].is_hazard])


def _live_parts(piece: Piece) -> list[Part]:
    """An item has no effect while it is not in use."""
    parts = FACES[piece.code].parts
    return [part for part in parts if part.innate] if piece.idle else parts


def _senses(s: State, use: Use, subject: int) -> bool:
    sensed = ABILITIES[use.ability].sensed
    return sensed is None or sensed(s, use, subject)


def _user(part: Part, owner: int) -> int:
    return owner if isinstance(part, Modifier) or not part.for_victim else 1 - owner


def _hooks(part: Part) -> list[str]:
    if isinstance(part, Modifier):
        return [part.hook]
    return ["on:" + part.happening] if part.happening else ["act:" + timing for timing in part.timings]


def _precedence(use: Use) -> tuple[float, bool]:
    """Pieces come before lasting effects, so that `rebuild` gives the order that play gave."""
    part = part_of(use)
    return (part.rank if isinstance(part, Modifier) else 0, part.lasting)


def _install(s: State, part: Part, use: Use) -> None:
    for hook in _hooks(part):
        others = s.in_force.get(hook)
        s.in_force[hook] = tuple(sorted([*others, use], key=_precedence)) if others else (use,)


def _uninstall(s: State, part: Part, use: Use) -> None:
    for hook in _hooks(part):
        others = list(s.in_force[hook])
        others.remove(use)
        if others:
            s.in_force[hook] = tuple(others)
        else:
            del s.in_force[hook]
