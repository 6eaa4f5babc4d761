"""Revealing encounter cards, with the keywords that act then: Doomed, Guarded and Surge (FAQ 1.01)."""

from westmarch.games.lcg.rules.abilities import put_away
from westmarch.games.lcg.rules.elimination import raise_threat
from westmarch.games.lcg.rules.encounter_deck import refill_encounter_deck, top_card
from westmarch.games.lcg.rules.faces import FACES, HOOKS_FROM_HAND, Face, Play
from westmarch.games.lcg.rules.force import total
from westmarch.games.lcg.rules.memory import note, take_note, tell
from westmarch.games.lcg.rules.places import fasten, place, zone_of
from westmarch.games.lcg.rules.seats import turn_order
from westmarch.games.lcg.rules.stages import first_player
from westmarch.games.lcg.rules.staging_area import add_to_staging
from westmarch.games.lcg.rules.timing import announce, cancelled, resolve, take_mark
from westmarch.games.lcg.state import Event, State, Use
from westmarch.kernel.records import NOBODY, NOTHING
from westmarch.kernel.scripts import script, step
from westmarch.kernel.secrets import is_known_to_all


def reveal_next(g: Play, as_guard: bool = False) -> int:
    """Reveal the top card, if there is one. Returns as `reveal` does."""
    card = top_card(g)
    if card == NOTHING:
        return NOTHING
    revealed = reveal(g, card, as_guard)
    refill_encounter_deck(g)
    return revealed


@script("lcg.reveal")
def reveal(g: Play, card: int, as_guard: bool) -> int:
    """Returns the card that this leaves on the table, itself or its replacement, or NOTHING."""
    face = FACES[_turn_up(g, card)]
    if _is_cancelled_whole(g, card):
        put_away(g, card)
        return NOTHING
    announce(g, Event("revealing", (card,)))
    if zone_of(g, card) != "resolving":
        if face.keywords or "when-revealed" in face.printed:
            _tell_keyword(g, "lcg-gone-unresolved", face.code)
        return NOTHING  # destroyed as it was revealed, so none of its text acts
    if "Doomed" in face.keywords:
        _tell_keyword(g, "lcg-doomed", face.code)
        raise_threat(g, turn_order(g), face.keywords["Doomed"], card)
    _resolve_when_revealed(g, card, face)
    surges = take_mark(g, "surge", card) or "Surge" in face.keywords or _has_gained_surge(g, card)
    to_replace = take_mark(g, "replace", card)
    if face.type == "Treachery" or to_replace:
        put_away(g, card)
    elif zone_of(g, card) == "resolving":
        add_to_staging(g, card, "revealed")
        if "Guarded" in face.keywords and not as_guard:
            _find_guards(g, card)
    if _is_still_in_sight(g, card):
        announce(g, Event("revealed", (card,)))
    left = NOTHING if zone_of(g, card) == "off-table" else card
    if surges:
        _tell_keyword(g, "lcg-surge", face.code)
        reveal_next(g)
    return reveal_next(g, as_guard) if to_replace else left


@script("lcg.cancel-card", only_if=lambda s, card: "turned-up" in s.in_force or "turned-up" in HOOKS_FROM_HAND)
def _is_cancelled_whole(g: Play, card: int) -> bool:
    """It then counts as never revealed, but is not replaced (FAQ 1.54)."""
    is_cancelled = cancelled(g, Event("turned-up", (card,)))
    if is_cancelled:
        _forget_reveal(g, card)
    return is_cancelled


@step("forget-reveal")
def _forget_reveal(s: State, card: int) -> None:
    take_note(s, "round", "revealed " + FACES[s.codes[card]].type)
    tell(s, "lcg-card-cancelled", card=s.codes[card])


def _resolve_when_revealed(g: Play, card: int, face: Face) -> None:
    effect = face.printed.get("when-revealed")
    if effect is not None and not cancelled(g, Event("when-revealed-triggered", (card,))):
        resolve(g, Use(effect.key, card, first_player(g)))


@script("lcg.unearth")
def unearth(g: Play, card: int) -> None:
    """To the staging area with its When Revealed effect, but not revealed, so that its keywords do not act."""
    face = FACES[_take_up(g, card)]
    _resolve_when_revealed(g, card, face)
    if take_mark(g, "replace", card) or face.type == "Treachery":
        put_away(g, card)
    elif zone_of(g, card) == "resolving":
        add_to_staging(g, card)
    take_mark(g, "surge", card)


@step("take-up")
def _take_up(s: State, card: int) -> str:
    code = place(s, card, "resolving").code
    tell(s, "lcg-staged", card=code)
    return code


@step("is-still-in-sight")
def _is_still_in_sight(s: State, card: int) -> bool:
    return is_known_to_all(s, card)


def _find_guards(g: Play, objective: int) -> None:
    """Another objective is no guard: the next card guards the first, and the newcomer waits its turn."""
    waiting = [objective]
    while waiting:
        card = reveal_next(g, as_guard=True)
        keywords = _post_guard(g, waiting[0], card)
        if keywords is None:
            waiting.pop(0)
        elif "Guarded" in keywords:
            waiting.append(card)


@step("post-guard")
def _post_guard(s: State, objective: int, card: int) -> tuple[str, ...] | None:
    """Returns the card's keywords if it is itself an objective."""
    guard = s.pieces.get(card)
    if guard is None:
        return None
    if guard.type == "Objective":
        return tuple(FACES[guard.code].keywords)
    if guard.type in ("Enemy", "Location") and objective in s.pieces:
        tell(s, "lcg-guards", card=guard.code, objective=fasten(s, objective, card, NOBODY).code)
    return None


@step("has-gained-surge")
def _has_gained_surge(s: State, card: int) -> bool:
    return total(s, "keyword:Surge", card) > 0


@step("turn-up")
def _turn_up(s: State, card: int) -> str:
    code = place(s, card, "resolving").code
    tell(s, "lcg-revealed", card=code)
    note(s, "round", "revealed " + FACES[code].type)
    if s.phase == "setup" and "when-revealed" in FACES[code].printed:
        tell(s, "lcg-revealed-in-setup")
    return code


@step("tell-keyword")
def _tell_keyword(s: State, message_id: str, code: str) -> None:
    tell(s, message_id, card=code)
