"""Playing allies and attachments, putting cards into play, and who controls them."""

from westmarch.games.lcg.rules.abilities import begin_ability, declare_play, end_ability, may_be_played
from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.elimination import raise_threat
from westmarch.games.lcg.rules.faces import ABILITIES, ACTION, FACES, Face, Play
from westmarch.games.lcg.rules.force import cannot, is_immune
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.payment import can_pay, pay_for, purse_of
from westmarch.games.lcg.rules.places import every_piece, fasten, in_play, lay, place
from westmarch.games.lcg.rules.seats import turn_order
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.staging_area import add_to_staging
from westmarch.games.lcg.rules.timing import announce, resolve_event
from westmarch.games.lcg.state import CHARACTERS, ENCOUNTER, IN_PLAY, Event, Piece, State, Use
from westmarch.games.lcg.terms import Manner, Moment
from westmarch.kernel.records import NOBODY, NOTHING, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import show_all


def namesake_on_table(s: State, face: Face) -> bool:
    """Whether the card is unique, and one with its title is already there, at any staging area."""
    if not face.facts.unique:
        return False
    name = face.facts.name
    for piece in every_piece(s) if s.apart else s.pieces.values():
        if FACES[piece.code].facts.name == name and piece.zone != "resolving":
            return True
    return False


def playable(s: State, seat: int) -> list[Option]:
    """The allies and attachments that the seat may play in its planning turn."""
    purse = purse_of(s, seat)
    return [
        Option("play", card)
        for card in s.players[seat].hand
        if FACES[s.codes[card]].type != "Event" and can_pay(s, purse, card) and _may_enter(s, seat, card)
    ]


def _may_enter(s: State, seat: int, card: int) -> bool:
    face = FACES[s.codes[card]]
    if face.type == "Hero" or cannot(s, "be-played", card) or namesake_on_table(s, face):
        return False
    if face.hosts is None:
        return True
    for host in face.hosts(s, Use("", card, seat)):
        if _may_be_played_on(s, card, host):
            return True
    return False


def _hosts(s: State, seat: int, card: int) -> list[Piece]:
    hosts = FACES[s.codes[card]].hosts
    found = () if hosts is None else hosts(s, Use("", card, seat))
    return [s.pieces[host] for host in found if _may_be_played_on(s, card, host)]


def _may_be_played_on(s: State, card: int, host: int) -> bool:
    return _accepts(s, host, card) and not cannot(s, "have-attachments-played", host)


def _accepts(s: State, host: int, card: int) -> bool:
    return not cannot(s, "have-attachments", host, card) and not is_immune(s, host, card)


@script("lcg.play")
def play(g: Play, seat: int, card: int) -> None:
    _play(g, seat, card, "from-hand")


def _play(g: Play, seat: int, card: int, manner: Manner) -> None:
    face = FACES[_declare(g, seat, card)]
    host = NOTHING if face.hosts is None else _ask_host(g, seat, card).card
    if manner == "from-hand":
        pay_for(g, seat, card)
    if face.unattached:
        add_to_staging(g, card)
    elif host == NOTHING:
        put_into_play(g, card, seat)
    else:
        attach(g, card, host, seat)
    announce(g, Event("played", (card,), seat, manner=manner))


def _free_action(s: State, seat: int, card: int, moment: Moment | None) -> Use | None:
    """Not an event that costs X, which would be 0, nor one that must be paid for from several pools."""
    face = FACES[s.codes[card]]
    if face.cost is None:
        return None
    uses = [(ability, Use(ability.key, card, seat)) for ability in face.from_hand.get(ACTION, ()) if ability.is_event]
    return next((use for ability, use in uses if ability.pools == 1 and may_be_played(s, ability, use, moment)), None)


_event_to_play = step("free-action")(_free_action)


def may_be_played_for_free(s: State, seat: int, card: int, moment: Moment | None) -> bool:
    if FACES[s.codes[card]].type == "Event":
        return _free_action(s, seat, card, moment) is not None
    return _may_enter(s, seat, card)


def play_for_free(g: Play, seat: int, card: int, moment: Moment | None) -> None:
    use = _event_to_play(g, seat, card, moment)
    if use is None:
        _play(g, seat, card, "")
    else:
        _resolve_for_free(g, use)


@script("lcg.free-event", cleanup=end_ability)
def _resolve_for_free(g: Play, use: Use) -> None:
    begin_ability(g, use)
    resolve_event(g, ABILITIES[use.ability].prepare(g, use), "")


@step("declare-play")
def _declare(s: State, seat: int, card: int) -> str:
    declare_play(s, seat, card)
    return s.codes[card]


@question("host")
def _ask_host(s: State, seat: int, card: int) -> Decision:
    return decide(s, seat, "lcg-ask-host", {"card": s.codes[card]}, offer("choose", _hosts(s, seat, card)), True)


def put_into_play(g: Play, card: int, seat: int) -> None:
    """A character enters play. By itself, this is not playing it (FAQ 1.16)."""
    if doom := FACES[_enter(g, card, seat)].keywords.get("Doomed"):
        raise_threat(g, turn_order(g), doom, card)
    announce(g, Event("entered-play", (card,), seat))


@step("enter")
def _enter(s: State, card: int, seat: int) -> str:
    was_played = card in s.pieces
    piece = place(s, card, "play", seat)
    if piece.type == "Objective":
        piece.type = "Ally"
    if not was_played:
        tell(s, "lcg-enters", seat=seat, card=piece.code)
    return piece.code


def may_attach(s: State, attachment: Piece, host: int, seat: int) -> bool:
    if not _accepts(s, host, attachment.id):
        return False
    if attachment.zone in IN_PLAY:
        return attachment.host != host
    face = FACES[attachment.code]
    fits = not face.unattached if face.hosts is None else host in face.hosts(s, Use("", attachment.id, seat))
    return fits and not namesake_on_table(s, face)


def attach(g: Play, card: int, host: int, seat: int) -> None:
    entering = _fasten(g, card, host, seat)
    g.end("enemy", card)  # an enemy that becomes an attachment is no longer fought
    settle(g)
    if entering:
        announce(g, Event("entered-play", (card,), seat))


@step("attach")
def _fasten(s: State, card: int, host: int, seat: int) -> bool:
    entering = not in_play(s, card)
    bearer = s.pieces[host]
    if s.pools[card] == ENCOUNTER and FACES[s.codes[card]].type != "Objective":
        controller = NOBODY  # FAQ 1.06
    else:
        controller = bearer.controller if bearer.type in CHARACTERS else seat  # FAQ 1.07, 1.38
    piece = fasten(s, card, host, controller)
    if piece.type != "Objective":
        piece.type = "Attachment"  # FAQ 1.23
    tell(s, "lcg-attached", card=piece.code, host=bearer.code)
    if controller == NOBODY:
        tell(s, "lcg-uncontrolled", card=piece.code)
    elif piece.type == "Objective":
        tell(s, "lcg-claimed", seat=controller, card=piece.code)
    elif controller != seat:
        tell(s, "lcg-attachment-control", seat=controller, card=piece.code)
    return entering


@step("attach-to-deck")
def attach_to_deck(s: State, card: int, seat: int) -> None:
    piece = place(s, card, "on-deck", NOBODY, seat)
    piece.type = "Attachment"
    tell(s, "lcg-attached-to-deck", card=piece.code, seat=seat)


@step("lay-attached")
def attach_as(s: State, card: int, code: str, host: int, seen: bool) -> None:
    """A card from a pile counts as the attachment of that code, and as nothing that it prints."""
    bearer = s.pieces[host]
    lay(s, card, code)
    fasten(s, card, host, bearer.controller)
    if seen:
        show_all(s, card)
    tell(s, "lcg-attached", card=s.codes[card] if seen else code, host=bearer.code)


def give_control(g: Play, card: int, seat: int) -> None:
    _hand_over(g, card, seat)
    announce(g, Event("control-changed", (card,), seat))


@step("give-control")
def _hand_over(s: State, card: int, seat: int) -> None:
    """Its attachments go with it, and it stays in any quest or attack that it is part of (FAQ 1.32)."""
    piece = place(s, card, "play", seat)
    if piece.type == "Objective":
        piece.type = "Ally"
    for attachment in piece.attachments:
        if s.pieces[attachment].controller != NOBODY:
            fasten(s, attachment, card, seat)
    tell(s, "lcg-control", seat=seat, card=piece.code)
    if any(card in attack.characters for attack in s.attacks):
        tell(s, "lcg-stays-in-attack", card=piece.code)
