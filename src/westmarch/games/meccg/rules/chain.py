"""Windows, and the chains of effects that start in them: last declared, first resolved."""

from functools import cache

from msgspec.structs import replace

from westmarch.games.meccg.rules import foes
from westmarch.games.meccg.rules.alignment import if_minions_play
from westmarch.games.meccg.rules.asking import decide, option_for, split_twins, use_of
from westmarch.games.meccg.rules.conditions import hazard_cost, still_stands, surplus_copies
from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import ABILITIES, Ability, Play, face_of
from westmarch.games.meccg.rules.force import announce
from westmarch.games.meccg.rules.guards import revelations
from westmarch.games.meccg.rules.log import log, name_of
from westmarch.games.meccg.rules.offers import offers
from westmarch.games.meccg.rules.places import discard, discard_from_play, lift, return_to_hand
from westmarch.games.meccg.rules.status import tap
from westmarch.games.meccg.state import Link, State, Use
from westmarch.games.meccg.terms import FIRST_COMPANY, Moment
from westmarch.kernel.records import NOTHING, PASS, Decision, Message, Option
from westmarch.kernel.scripts import poll, question, script, step
from westmarch.kernel.secrets import show_all


@step("meccg.turn-order")
def turn_order(s: State) -> tuple[int, int]:
    return s.active, 1 - s.active


@cache
def window_prompt(moment: Moment, responding: bool) -> Message:
    return Message("meccg-ask-act", {"moment": moment, "responding": "yes" if responding else "no"})


@poll("meccg.poll", offers)
def poll_window(s: State, seat: int, options: list[Option], moment: Moment, responding: bool) -> Decision:
    if len(options) < 3:
        return Decision(seat, window_prompt(moment, responding), tuple(options))
    return Decision(seat, window_prompt(moment, responding), *split_twins(s, seat, options))


@poll("meccg.poll-guards", revelations)
def poll_guards(s: State, seat: int, options: list[Option], moment: Moment) -> Decision:
    return Decision(seat, window_prompt(moment, False), tuple(options))


@script("meccg.window")
def window(g: Play, moment: Moment) -> None:
    """Until both seats pass. The player whose turn it is has priority."""
    seats = turn_order(g)
    if moment == "site":  # the automatic-attacks belong to no chain, so none has settled what followed from them
        settle(g, moment, 0)
    while (acted := poll_window(g, seats, moment, False)) is not None:
        act(g, moment, acted[0], acted[1])


@script("meccg.act")
def act(g: Play, moment: Moment, seat: int, option: Option) -> None:
    use = use_of(option, seat)
    floor, waiting = marks(g)
    _declare_and_face_guards(g, moment, use)
    if ABILITIES[use.ability].immediate:
        ABILITIES[use.ability].effect(g, use)
    else:
        _respond_and_resolve(g, moment, floor, seat)
    settle(g, moment, waiting)


def _awaits(s: State, moment: Moment, waiting: int) -> bool:
    return len(s.pending) > waiting


@script("meccg.settle", only_if=_awaits)
def settle(g: Play, moment: Moment, waiting: int) -> None:
    """The passive conditions met since `waiting` were pending make the next chain, and so on until none is left."""
    floor, pending = marks(g)
    while pending > waiting:
        while (first := _ask_order(g, waiting)) != PASS:
            _declare_passive(g, first, floor, waiting)
        _respond_and_resolve(g, moment, floor, turn_order(g)[1])
        floor, pending = marks(g)


@script("meccg.reveal")
def reveal(g: Play, seat: int, option: Option) -> None:
    """A card on guard takes effect as though it had resolved before the chain that is under way."""
    floor, waiting = marks(g)
    _declare(g, use_of(option, seat))
    _resolve_down_to(g, floor)
    settle(g, "reflex", waiting)


@script("meccg.reveal-in-a-chain")
def _reveal_in_a_chain(g: Play, moment: Moment, seat: int, option: Option) -> None:
    """The chain that is under way resumes once this one has resolved."""
    floor, waiting = marks(g)
    _declare(g, use_of(option, seat))
    _respond_and_resolve(g, moment, floor, seat)
    settle(g, moment, waiting)


@step("meccg.marks")
def marks(s: State) -> tuple[int, int]:
    """How long the chain is and how many passive conditions wait: all that belongs to an outer window."""
    return len(s.chain), len(s.pending)


def is_unaverted(s: State, use: Use, subject: int) -> bool:
    """For a passive condition that keeps being met: whether it has yet to be cancelled for this subject this turn."""
    return f"averted:{use.ability}:{use.card}:{subject}" not in s.notes


def cancel_link(s: State, card: int, cause: str) -> None:
    """Of a card with several effects declared, one that would send a company back is cancelled by itself."""
    links = [link for link in s.chain if link.use.card == card]
    links = [link for link in links if ABILITIES[link.use.ability].sends_back] or links
    s.chain = tuple([replace(link, cancelled=True) if link in links else link for link in s.chain])
    log(s, "cancels", cause, card=s.codes[card])


def _declare_and_face_guards(g: Play, moment: Moment, use: Use) -> None:
    if _declare(g, use):
        while (revealed := poll_guards(g, (1 - use.seat,), "guard-reply")) is not None:
            if edition_of(g.state).guards_open_a_chain:
                _reveal_in_a_chain(g, moment, revealed[0], revealed[1])
            else:
                reveal(g, revealed[0], revealed[1])


def _respond_and_resolve(g: Play, moment: Moment, floor: int, seat: int) -> None:
    while (acted := poll_window(g, (1 - seat, seat), moment, True)) is not None:
        seat = acted[0]
        use = use_of(acted[1], seat)
        _declare_and_face_guards(g, moment, use)
        if ABILITIES[use.ability].immediate:
            ABILITIES[use.ability].effect(g, use)
    _resolve_down_to(g, floor)


def _resolve_down_to(g: Play, floor: int) -> None:
    while (use := _next_link(g, floor)) is not None:
        _resolve(g, use)


@script("meccg.resolve")
def _resolve(g: Play, use: Use) -> None:
    _make_way(g, use)
    ABILITIES[use.ability].effect(g, use)
    _put_away(g, use)


def _displaces(s: State, use: Use) -> bool:
    if "on:manifests" not in s.in_force or ABILITIES[use.ability].verb != "play":
        return False
    faces = [face_of(s, card) for card in s.pieces]
    return any(face.yields and face.identity == face_of(s, use.card).identity for face in faces)


@if_minions_play
@script("meccg.make-way", only_if=_displaces)
def _make_way(g: Play, use: Use) -> None:
    """A manifestation that yields to this card has gone before it attacks, or has any other effect."""
    _, waiting = marks(g)
    _herald(g, use.card)
    settle(g, "reflex", waiting)


@step("meccg.herald")
def _herald(s: State, card: int) -> None:
    announce(s, "manifests", card)


@step("meccg.declare")
def _declare(s: State, use: Use) -> bool:
    """Pays for it and puts it on the chain. Returns whether a card on guard might be revealed in reply."""
    ability = ABILITIES[use.ability]
    _close_opportunities(s, ability, use)
    tally = 0
    if s.phase == "movement" and (cost := hazard_cost(s, ability, use)):
        s.companies[s.company].hazards += cost
        tally = s.companies[s.company].hazards
    if ability.verb == "play":
        lift(s, use.card)
        show_all(s, use.card)
        s.declared += (use.card,)
    if ability.code:
        _log_declaration(s, ability, use)
    _pay(s, ability, use)
    if ability.immediate:
        return False
    s.chain += (Link(use, tally),)
    is_watched = s.phase == "site" and use.seat == s.active and not foes.is_clash(s)
    return is_watched and bool(s.companies[s.company].on_guard)


def _close_opportunities(s: State, ability: Ability, use: Use) -> None:
    """Some things are done all together or straight away, and any other action ends the chance."""
    if (use.seat != s.active and not foes.is_clash(s)) or s.checks:
        return
    if s.phase == "organization":
        note = "organizing" if ability.composes else "organized" if "organizing" in s.notes else ""
        s.notes += (note,) if note and note not in s.notes else ()
    elif s.phase == "site":
        s.companies[s.company].extra_item = False
    strike = foes.current_strike(s)
    if s.attack is not None and strike is not None and ability.skill:
        foes.amend(s.attack, replace(strike, skill_played=True))


def _pay(s: State, ability: Ability, use: Use) -> None:
    if ability.taps_actor:
        tap(s, use.actor)
    if ability.taps_card:
        tap(s, use.card)
    if ability.pay is not None:
        ability.pay(s, use)
    if ability.discards_card:
        discard(s, use.card)


def _log_declaration(s: State, ability: Ability, use: Use) -> None:
    line = "plays" if ability.verb == "play" else "uses"
    if use.target >= FIRST_COMPANY:
        log(s, line + "-against", seat=use.seat, card=ability.code, character=name_of(s, use.target))
    elif use.target not in (NOTHING, use.card):
        log(s, line + "-on", seat=use.seat, card=ability.code, target=name_of(s, use.target))
    elif use.actor not in (NOTHING, use.card):
        log(s, line + "-with", seat=use.seat, card=ability.code, character=name_of(s, use.actor))
    else:
        log(s, line, seat=use.seat, card=ability.code)


@question("meccg.order")
def _ask_order(s: State, waiting: int) -> Decision:
    return decide(s.active, "order", list(dict.fromkeys([option_for("choose", use) for use in s.pending[waiting:]])))


@step("meccg.declare-passive")
def _declare_passive(s: State, option: Option, floor: int, waiting: int) -> None:
    """Beneath those already declared, since they are chosen in the order in which they resolve."""
    index = [option_for("choose", use) for use in s.pending].index(option, waiting)
    s.chain = (*s.chain[:floor], Link(s.pending[index], passive=True), *s.chain[floor:])
    s.pending = s.pending[:index] + s.pending[index + 1 :]


@step("meccg.next-link")
def _next_link(s: State, floor: int) -> Use | None:
    while len(s.chain) > floor:
        link, s.chain = s.chain[-1], s.chain[:-1]
        if still_stands(s, link):
            return link.use
        _fizzle(s, link)
    return None


def _fizzle(s: State, link: Link) -> None:
    use = link.use
    ability = ABILITIES[use.ability]
    if link.cancelled and link.passive:
        s.notes += (f"averted:{use.ability}:{use.card}:{use.target}",)
    if not link.cancelled and not link.passive:
        log(s, "fizzles", "ruling:conditions", card=ability.code or ability.key)
    if use.card in s.declared and ability.verb == "guard":
        return_to_hand(s, use.card)
    else:
        _clear_away(s, use)


@step("meccg.put-away")
def _put_away(s: State, use: Use) -> None:
    _clear_away(s, use)


def _clear_away(s: State, use: Use) -> None:
    ability = ABILITIES[use.ability]
    if use.card in s.declared and ability.verb == "play":
        discard(s, use.card)
    if use.via in s.declared:
        discard(s, use.via)
    elif use.via in s.pieces and ability.weather:
        if use.card in s.pieces:
            s.pieces[use.card].partner, s.pieces[use.via].partner = use.via, use.card
        else:
            discard_from_play(s, use.via, ability.code)
    for copy in surplus_copies(s, use.target) if ability.discards_target else ():
        discard_from_play(s, copy, s.codes[use.target])
