"""Resolving abilities, and their order around a change: replacements, passive effects, forced effects, responses."""

from typing import Final

from msgspec.structs import replace

from westmarch.games.lcg.rules.abilities import begin_ability, end_ability, put_away, usable
from westmarch.games.lcg.rules.asking import decide
from westmarch.games.lcg.rules.faces import ABILITIES, FACES, HOOKS_FROM_HAND, RESPONSE_TIER, WATCH, Play
from westmarch.games.lcg.rules.force import listening
from westmarch.games.lcg.rules.memory import note, take_note, tell, times_noted
from westmarch.games.lcg.rules.payment import pay_for
from westmarch.games.lcg.rules.seats import living, turn_order
from westmarch.games.lcg.state import Event, State, Use
from westmarch.games.lcg.terms import EventKind, Manner
from westmarch.kernel.records import NOBODY, NOTHING, Args, Decision, Option
from westmarch.kernel.scripts import poll, question, script, step
from westmarch.kernel.seats import starting_with

_DEPARTURES: Final = frozenset({"left-play", "destroyed", "discarded", "explored"})

Answered = tuple[tuple[int, Option], ...]


@script("lcg.ability", cleanup=end_ability)
def resolve(g: Play, use: Use) -> None:
    ability = ABILITIES[use.ability]
    begin_ability(g, use)
    use = ability.prepare(g, use)
    if not ability.is_event:
        ability.pay(g, use)
        ability.carry_out(g, use)
        return
    pay_for(g, use.seat, use.card, use.x, ability.pools)
    resolve_event(g, use, "from-hand")


def resolve_event(g: Play, use: Use, manner: Manner) -> None:
    """An event card that has been declared and paid for. Its other costs are paid even if it is cancelled."""
    ability = ABILITIES[use.ability]
    ability.pay(g, use)
    if not cancelled(g, Event("event-triggered", (use.card,), use.seat)):
        ability.carry_out(g, use)
    put_away(g, use.card)
    announce(g, Event("played", (use.card,), use.seat, manner=manner))


def _listeners(s: State, event: Event) -> list[Use]:
    """The abilities on the table, or that have just left it, which the event may concern."""
    listeners: list[Use] = []
    kind, cards = event.kind, event.cards
    for use in listening(s, kind) if kind in s.in_force else ():
        if not ABILITIES[use.ability].is_local or use.card in cards or s.pieces[use.card].host in cards:
            listeners.append(use)
    if kind in _DEPARTURES:
        for card, piece in s.departed.items():
            if (card in cards or piece.host in cards) and card not in s.pieces:
                for ability in FACES[piece.code].parting:
                    if ability.hook == kind:
                        listeners.append(Use(ability.key, card, piece.controller))
    return listeners


def _mandatory(s: State, event: Event, listeners: list[Use]) -> tuple[Use, ...]:
    """The passive and forced effects that the event triggers."""
    due: tuple[Use, ...] = ()
    for listener in listeners:
        ability = ABILITIES[listener.ability]
        if ability.tier < RESPONSE_TIER:
            seat = listener.seat if listener.seat != NOBODY else event.seat
            use = replace(listener, seat=s.first_player if seat == NOBODY else seat, event=event)
            if ability.possible(s, use):
                due += (use,)
    return due


def _optional(listeners: list[Use]) -> tuple[Use, ...]:
    return tuple([use for use in listeners if ABILITIES[use.ability].tier >= RESPONSE_TIER])


@step("triggered")
def _triggered(s: State, event: Event) -> tuple[Use, ...]:
    due = _mandatory(s, event, _listeners(s, event))
    if due:
        if event.kind == "quest-succeeded":
            tell(s, "lcg-success-before-progress")
        _cite_order(s, event, due)
    return due


def _cite_order(s: State, event: Event, due: tuple[Use, ...]) -> None:
    """Of the responses, only those on the table count: the log must not tell of a hand."""
    tiers = {ABILITIES[use.ability].tier for use in due}
    waiting = _optional(_listeners(s, event))
    if len(tiers) > 1 or (waiting and any(usable(s, seat, waiting, "", event) for seat in living(s))):
        tell(s, "lcg-order-of-effects")
    if len({use.ability for use in due}) > len(tiers):
        tell(s, "lcg-simultaneous", seat=s.first_player)


def _is_heard(s: State, event: Event) -> bool:
    listeners = _listeners(s, event)
    if listeners and _mandatory(s, event, listeners):
        return True
    responses = _optional(listeners) if listeners else ()
    if responses or event.kind in HOOKS_FROM_HAND:
        for seat in living(s):
            if usable(s, seat, responses, event.kind, event):
                return True
    return False


def _matters(s: State, event: Event) -> bool:
    """Most events concern no card, and this is asked of them all."""
    kind, in_force = event.kind, s.in_force
    if (kind in in_force or kind in HOOKS_FROM_HAND or kind in _DEPARTURES) and _is_heard(s, event):
        return True
    return WATCH in in_force and due_watcher(s) is not None


@script("lcg.announce", only_if=_matters)
def announce(g: Play, event: Event) -> None:
    pending = list(_triggered(g, event))  # FAQ 1.58: what comes into force later is not triggered
    heed_watchers(g)
    while pending and (use := _next_of(g, pending)) is not None:
        pending.remove(use)
        resolve(g, use)
    _poll_responses(g, event, RESPONSE_TIER)
    _poll_responses(g, event, RESPONSE_TIER + 1)


def _may_be_heard(s: State, kind: EventKind, cards: tuple[int, ...]) -> bool:
    return kind in s.in_force or kind in HOOKS_FROM_HAND or WATCH in s.in_force


@script("lcg.announce-each", only_if=_may_be_heard)
def announce_each(g: Play, kind: EventKind, cards: tuple[int, ...]) -> None:
    """The same thing has happened to each of the cards, and each is a trigger of its own."""
    for card in cards:
        announce(g, Event(kind, (card,)))


def due_watcher(s: State) -> Use | None:
    """None acts in the middle of its own effect, nor a stage's before its set-up is over."""
    for watcher in () if s.removals else listening(s, WATCH):
        use = replace(watcher, seat=s.first_player) if watcher.seat == NOBODY else watcher
        waits = is_marked(s, use.ability, use.card) or (s.changing_stage and use.card == s.quest)
        if not waits and ABILITIES[use.ability].possible(s, use):
            return use
    return None


@step("rouse-watcher")
def _rouse_watcher(s: State) -> Use | None:
    use = due_watcher(s)
    if use is not None:
        mark(s, use.ability, use.card)
    return use


@script("lcg.watchers", only_if=lambda s: WATCH in s.in_force and due_watcher(s) is not None)
def heed_watchers(g: Play) -> None:
    while (use := _rouse_watcher(g)) is not None:
        resolve(g, use)
        take_mark(g, use.ability, use.card)


def as_altered(g: Play, change: Event) -> Event:
    """The change that is about to be made, once abilities have had their chance to lessen it or turn it aside."""
    return _alter(g, change) or change


def _drop_impending(s: State) -> None:
    s.impending = s.impending[:-1]


def _is_alterable(s: State, change: Event) -> bool:
    return change.kind in s.in_force or change.kind in HOOKS_FROM_HAND


@script("lcg.alter", only_if=_is_alterable, cleanup=_drop_impending)
def _alter(g: Play, change: Event) -> Event:
    _add_impending(g, change)
    announce(g, change)
    return _impending(g)


@step("add-impending")
def _add_impending(s: State, change: Event) -> None:
    s.impending += (change,)


@step("impending")
def _impending(s: State) -> Event:
    return s.impending[-1]


def _next_of(g: Play, pending: list[Use]) -> Use | None:
    choice = _ask_order(g, tuple(pending))
    return next((use for use in pending if _as_option(use) == choice), None)


def _as_option(use: Use) -> Option:
    return Option("resolve", use.card if use.pinned == NOTHING else use.pinned, use.ability)


@question("order")
def _ask_order(s: State, pending: tuple[Use, ...]) -> Decision:
    """FAQ 1.02: the first player orders simultaneous effects. One that an earlier one has made moot is dropped."""
    event = pending[0].event
    assert event is not None
    still_due = [_as_option(use) for use in _mandatory(s, event, _listeners(s, event))]
    due = [use for use in pending if _as_option(use) in still_due]
    tier = min([ABILITIES[use.ability].tier for use in due], default=0)
    options = dict.fromkeys([_as_option(use) for use in due if ABILITIES[use.ability].tier == tier])
    return decide(s, s.first_player, "lcg-ask-order", {}, list(options))


def _poll_responses(g: Play, event: Event, tier: int) -> None:
    seats = turn_order(g)
    answered: Answered = ()  # FAQ 1.08: once a trigger
    while (responded := _ask_responses(g, seats, event, tier, answered)) is not None:
        seat, choice = responded
        answered += (responded,)
        resolve(g, Use(str(choice.detail), choice.card, seat, event))
        seats = starting_with(seat, seats)


def _open_responses(s: State, seat: int, event: Event, tier: int, answered: Answered) -> list[Option]:
    listeners = _listeners(s, event)
    if not listeners and event.kind not in HOOKS_FROM_HAND:
        return []
    options = usable(s, seat, tuple([u for u in listeners if ABILITIES[u.ability].tier == tier]), event.kind, event)
    return [o for o in options if ABILITIES[str(o.detail)].tier == tier and (seat, o) not in answered]


@poll("responses", _open_responses)
def _ask_responses(s: State, seat: int, options: list[Option], event: Event, tier: int, answered: Answered) -> Decision:
    event = as_it_stands(s, event)
    args: Args = {"event": event.kind, "card": _subject(s, event), "amount": event.amount}
    return decide(s, seat, "lcg-ask-response", args, options)


def as_it_stands(s: State, event: Event) -> Event:
    """An impending change may have been altered since it was announced."""
    return s.impending[-1] if s.impending and s.impending[-1].kind == event.kind else event


def _subject(s: State, event: Event) -> str:
    """The code of the card that the event is about, as everyone saw it."""
    if not event.cards:
        return ""
    card = event.cards[0]
    if event.kind in _DEPARTURES:
        return s.departed[card].code
    if card in s.pieces:
        return s.pieces[card].code
    return s.codes[card] if event.kind == "shadow-triggered" or card not in s.departed else s.departed[card].code


def _is_replaceable(s: State, event: Event) -> bool:
    return event.kind in s.in_force and bool(_mandatory(s, event, _listeners(s, event)))


@script("lcg.replace", only_if=_is_replaceable)
def replaced(g: Play, event: Event) -> bool:
    """Whether an effect took the place of what was about to happen."""
    use = _next_of(g, list(_triggered(g, event)))
    if use is not None:
        resolve(g, use)
    return use is not None


def cancelled(g: Play, event: Event) -> bool:
    """Let the players cancel the effect that the event's card has just triggered. Whether they did."""
    announce(g, event)
    return take_mark(g, "cancelled", event.cards[0])


def mark(s: State, word: str, card: int) -> None:
    """Leave word for the rule that is resolving this card."""
    note(s, "phase", f"{word} {card}")


def is_marked(s: State, word: str, card: int) -> bool:
    return times_noted(s, "phase", f"{word} {card}") > 0


@step("take-mark")
def take_mark(s: State, word: str, card: int) -> bool:
    return bool(s.notes) and take_note(s, "phase", f"{word} {card}")
