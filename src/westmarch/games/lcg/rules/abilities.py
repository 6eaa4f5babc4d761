"""Which abilities a player may use, and what begins and ends the use of one."""

from westmarch.games.lcg.rules.faces import ABILITIES, HOOKS_FROM_HAND, Ability, Limit
from westmarch.games.lcg.rules.force import cannot
from westmarch.games.lcg.rules.memory import note, tell_choice
from westmarch.games.lcg.rules.payment import Purse, bill_for, can_pay, funded_pools, purse_of
from westmarch.games.lcg.rules.places import place, put
from westmarch.games.lcg.state import Event, State, Use
from westmarch.games.lcg.terms import Moment
from westmarch.kernel.records import NOBODY, Option
from westmarch.kernel.scripts import step


def usable(
    s: State, seat: int, listeners: tuple[Use, ...], hook: str, event: Event | None, moment: Moment | None = None
) -> list[Option]:
    """The optional abilities that the seat may use now: among the listeners, and in its hand."""
    options: list[Option] = []
    player = s.players[seat]
    if player.eliminated or player.away:
        return options
    for listener in listeners:
        ability = ABILITIES[listener.ability]
        holder = listener.seat
        if holder == seat or ability.open_to_all or (holder == NOBODY and seat == s.first_player):
            use = listener if holder == seat and event is None else Use(ability.key, listener.card, seat, event)
            if _allowed(s, ability, use, moment) and not cannot(s, "trigger", use.card):
                options.append(Option("use", listener.card, ability.key))
    waiting = HOOKS_FROM_HAND.get(hook)
    if waiting is None:
        return options
    codes = s.codes
    purse: Purse | None = None
    for card in player.hand:
        if codes[card] not in waiting:
            continue
        for ability in waiting[codes[card]]:
            if not ability.is_event:
                if _allowed(s, ability, Use(ability.key, card, seat, event), moment):
                    options.append(Option("use", card, ability.key))
            elif ability.phase is None or ability.phase == s.phase:
                purse = purse or purse_of(s, seat)
                if can_pay(s, purse, card) and may_be_played(s, ability, Use(ability.key, card, seat, event), moment):
                    options.append(Option("play", card, ability.key))
    return options


def may_be_played(s: State, ability: Ability, use: Use, moment: Moment | None) -> bool:
    enough_pools = ability.pools == 1 or len(funded_pools(s, bill_for(s, use.seat, use.card))) >= ability.pools
    return enough_pools and _allowed(s, ability, use, moment) and not cannot(s, "be-played", use.card)


def _allowed(s: State, ability: Ability, use: Use, moment: Moment | None) -> bool:
    if (ability.phase is not None and ability.phase != s.phase) or (ability.only_at and moment not in ability.only_at):
        return False
    if ability.exhausts_its_card and use.card in s.pieces and s.pieces[use.card].exhausted:
        return False
    limit = ability.limit
    if limit is not None and s.notes and is_used_up(s, limit, use):
        return False
    return ability.possible(s, use)


def is_used_up(s: State, limit: Limit, use: Use) -> bool:
    return s.notes.count((limit.per, _tally(s, limit, use))) >= limit.times


def _tally(s: State, limit: Limit, use: Use) -> str:
    if limit.for_the_group:
        return use.ability
    piece = s.pieces.get(use.card)
    if limit.per == "game" or piece is None or piece.zone == "resolving":
        return f"{use.ability} by {use.seat}"
    return f"{use.ability} by {use.seat if limit.each_player else NOBODY} #{piece.serial}"


def end_ability(s: State) -> None:
    s.causes = s.causes[:-1]


@step("begin-ability")
def begin_ability(s: State, use: Use) -> None:
    ability = ABILITIES[use.ability]
    if ability.limit is not None:
        note(s, ability.limit.per, _tally(s, ability.limit, use))
    if ability.is_event:
        declare_play(s, use.seat, use.card)
    elif ability.kind == "action" or ability.kind == "response":
        tell_choice(s, "lcg-uses", use.seat, ability.code)
    s.causes += (ability.code,)


def declare_play(s: State, seat: int, card: int) -> None:
    piece = place(s, card, "resolving", seat)
    note(s, "round", "played " + piece.type)
    tell_choice(s, "lcg-plays", seat, piece.code)


@step("put-away")
def put_away(s: State, card: int) -> None:
    """A spent event or treachery goes to its discard pile, unless its effect has put it elsewhere."""
    piece = s.pieces.get(card)
    if piece is not None and piece.zone == "resolving":
        put(s, card, "discard")
