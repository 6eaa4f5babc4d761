"""The abilities and modifiers in force: those of cards on the table, and lasting effects."""

from bisect import bisect_right
from typing import Final, get_args

from westmarch.games.lcg.rules.faces import ABILITIES, FACES, MODIFIERS, hook_of
from westmarch.games.lcg.state import MOST_PLAYERS, Lasting, Piece, State, Use
from westmarch.games.lcg.terms import Ban, Period, Rule
from westmarch.kernel.records import NOBODY, NOTHING

BAN_HOOKS: Final[dict[str, str]] = {ban: "cannot:" + ban for ban in get_args(Ban)}
BLANK: Final = "blank"
IMMUNE: Final = "immune"
POOL_HOOKS: Final = {seat: f"pool:{seat}" for seat in (NOBODY, *range(MOST_PLAYERS))}
"""Under these stand each seat's heroes, whose resources are counted at every window."""


def total(s: State, hook: str, subject: int, against: int = NOTHING) -> int:
    """The sum of all the modifiers of one number."""
    uses = s.in_force.get(hook)
    if uses is None:
        return 0
    piece = s.pieces.get(subject)
    borne = () if piece is None else piece.attachments
    amount = 0
    for use in uses:
        if use.pinned != NOTHING:
            is_concerned = use.pinned == subject
        else:
            is_concerned = use.card == subject or use.card in borne or not MODIFIERS[use.ability].is_local
        if is_concerned:
            amount += worth(s, use, subject, against)
    return amount


def may_be_lowered(s: State, hook: str) -> bool:
    for use in s.in_force.get(hook, ()):
        if MODIFIERS[use.ability].may_be_negative:
            return True
    return False


def worth(s: State, use: Use, subject: int, against: int = NOTHING) -> int:
    if use.pinned != NOTHING and use.pinned != subject:
        return 0
    modifier = MODIFIERS[use.ability]
    amount = modifier.amount(s, use, subject) if use.pinned == NOTHING else use.x
    if not amount or (modifier.applies is not None and not modifier.applies(s, use, against)):
        return 0
    silenced = BLANK in s.in_force and not modifier.is_lasting and modifier.hook != BLANK and is_blank(s, use.card)
    return 0 if silenced else amount


def rule(s: State, name: Rule, subject: int = NOTHING, against: int = NOTHING) -> int:
    return total(s, name, subject, against) if name in s.in_force else 0


def cannot(s: State, ban: Ban, subject: int = NOTHING, against: int = NOTHING) -> bool:
    hook = BAN_HOOKS[ban]
    return hook in s.in_force and total(s, hook, subject, against) > 0


def able_to(s: State, ban: Ban, pieces: list[Piece], against: int = NOTHING) -> list[Piece]:
    hook = BAN_HOOKS[ban]
    if hook not in s.in_force:
        return pieces
    return [piece for piece in pieces if total(s, hook, piece.id, against) <= 0]


def is_blank(s: State, card: int) -> bool:
    """Whether its printed abilities and keywords are to be ignored. Its traits are not."""
    return BLANK in s.in_force and total(s, BLANK, card) > 0


def is_immune(s: State, card: int, source: int) -> bool:
    """FAQ 1.47. No card is immune to itself."""
    return IMMUNE in s.in_force and card != source and total(s, IMMUNE, card, source) > 0


def has_immunity(s: State, card: int) -> bool:
    """To some kind of card."""
    granted = [use for use in s.in_force.get(IMMUNE, ()) if not is_blank(s, use.card)]
    return any(use.pinned == card or MODIFIERS[use.ability].amount(s, use, card) for use in granted)


def listening(s: State, hook: str) -> tuple[Use, ...]:
    """The abilities in force that wait for this."""
    uses = s.in_force.get(hook, ())
    if BLANK not in s.in_force:
        return uses
    return tuple([use for use in uses if ABILITIES[use.ability].is_lasting or not is_blank(s, use.card)])


def activate(s: State, piece: Piece) -> None:
    for hook, key in FACES[piece.code].listeners.get(piece.zone, ()):
        _add(s, hook, Use(key, piece.id, piece.controller))
    if piece.type == "Hero" and piece.zone == "play":
        _add(s, POOL_HOOKS[piece.controller], Use("", piece.id, piece.controller))


def deactivate(s: State, piece: Piece) -> None:
    for hook, key in FACES[piece.code].listeners.get(piece.zone, ()):
        _drop(s, hook, Use(key, piece.id, piece.controller))
    if piece.type == "Hero" and piece.zone == "play":
        _drop(s, POOL_HOOKS[piece.controller], Use("", piece.id, piece.controller))


def begin_lasting(s: State, use: Use, until: Period) -> None:
    s.lasting += (Lasting(use, until, len(s.attacks)),)
    _add(s, hook_of(use.ability), use)


def expire(s: State, period: Period) -> None:
    """End the effects that last for this period. Of nested attacks, only the innermost ends."""
    if s.lasting:
        depth = len(s.attacks)
        _end(s, [e for e in s.lasting if e.until == period and (period != "attack" or e.attack_depth == depth)])


def release(s: State, card: int) -> None:
    """A card that leaves the table is rid of its lasting effects, even if it comes back."""
    if s.lasting:
        _end(s, [effect for effect in s.lasting if effect.use.pinned == card])


def end_lasting(s: State, use: Use) -> None:
    """One effect, though another may be just like it."""
    index = [effect.use for effect in s.lasting].index(use)
    s.lasting = s.lasting[:index] + s.lasting[index + 1 :]
    _drop(s, hook_of(use.ability), use)


def _end(s: State, effects: list[Lasting]) -> None:
    for effect in effects:
        _drop(s, hook_of(effect.use.ability), effect.use)
    if effects:
        s.lasting = tuple([effect for effect in s.lasting if effect not in effects])


def rebuild(s: State) -> None:
    s.in_force = {}
    for piece in s.pieces.values():
        activate(s, piece)
    for effect in s.lasting:
        _add(s, hook_of(effect.use.ability), effect.use)


def _add(s: State, hook: str, use: Use) -> None:
    others = s.in_force.get(hook)
    if others is None:
        s.in_force[hook] = (use,)
    else:
        # Sorted, so that an index rebuilt from a save offers things in the same order.
        index = bisect_right(others, _rank(use), key=_rank)
        s.in_force[hook] = (*others[:index], use, *others[index:])


def _rank(use: Use) -> tuple[int, str, int, int, int, int, int, tuple[int, ...]]:
    return use.card, use.ability, use.pinned, use.seat, use.chosen_seat, use.x, use.chosen, use.those


def _drop(s: State, hook: str, use: Use) -> None:
    uses = s.in_force[hook]
    if len(uses) == 1:
        del s.in_force[hook]
    else:
        index = uses.index(use)
        s.in_force[hook] = uses[:index] + uses[index + 1 :]
