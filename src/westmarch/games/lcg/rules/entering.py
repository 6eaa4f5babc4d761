"""Playing allies and attachments, putting cards into play, and who controls them."""

from westmarch.games.lcg.rules.abilities import declare_play
from westmarch.games.lcg.rules.asking import decide, offer
from westmarch.games.lcg.rules.faces import FACES, Face, Play
from westmarch.games.lcg.rules.force import cannot, is_immune
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.payment import can_pay, pay_for, purse_of
from westmarch.games.lcg.rules.places import every_piece, fasten, in_play, lay, place
from westmarch.games.lcg.rules.settling import settle
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.state import CHARACTERS, ENCOUNTER, IN_PLAY, Event, Piece, State, Use
from westmarch.kernel.records import NOBODY, Decision, Option
from westmarch.kernel.scripts import question, script, step
from westmarch.kernel.secrets import show_all


def namesake_on_table(s: State, face: Face) -> bool:
    """Whether the card is unique, and one with its title is already there, at any staging area."""
    if not face.facts.unique:
        return False
    name = face.facts.name
    return any(FACES[piece.code].facts.name == name and piece.zone != "resolving" for piece in every_piece(s))


def playable(s: State, seat: int) -> list[Option]:
    """The allies and attachments that the seat may play in its planning turn."""
    purse = purse_of(s, seat)
    options = []
    for card in s.players[seat].hand:
        face = FACES[s.codes[card]]
        if (
            face.type != "Event"
            and can_pay(s, purse, card)
            and not cannot(s, "be-played", card)
            and not namesake_on_table(s, face)
            and (face.hosts is None or _hosts(s, seat, card))
        ):
            options.append(Option("play", card))
    return options


def _hosts(s: State, seat: int, card: int) -> list[Piece]:
    hosts = FACES[s.codes[card]].hosts
    found = () if hosts is None else hosts(s, Use("", card, seat))
    able = [host for host in found if _accepts(s, host, card) and not cannot(s, "have-attachments-played", host)]
    return [s.pieces[host] for host in able]


def _accepts(s: State, host: int, card: int) -> bool:
    return not cannot(s, "have-attachments", host, card) and not is_immune(s, host, card)


@script("lcg.play")
def play(g: Play, seat: int, card: int) -> None:
    if FACES[_declare(g, seat, card)].hosts is None:
        pay_for(g, seat, card)
        put_into_play(g, card, seat)
    else:
        host = _ask_host(g, seat, card).card
        pay_for(g, seat, card)
        attach(g, card, host, seat)
    announce(g, Event("played", (card,), seat, manner="from-hand"))


@step("declare-play")
def _declare(s: State, seat: int, card: int) -> str:
    declare_play(s, seat, card)
    return s.codes[card]


@question("host")
def _ask_host(s: State, seat: int, card: int) -> Decision:
    return decide(s, seat, "lcg-ask-host", {"card": s.codes[card]}, offer("choose", _hosts(s, seat, card)), True)


def put_into_play(g: Play, card: int, seat: int) -> None:
    """A character enters play. By itself, this is not playing it (FAQ 1.16)."""
    _enter(g, card, seat)
    announce(g, Event("entered-play", (card,), seat))


@step("enter")
def _enter(s: State, card: int, seat: int) -> None:
    was_played = card in s.pieces
    piece = place(s, card, "play", seat)
    if piece.type == "Objective":
        piece.type = "Ally"
    if not was_played:
        tell(s, "lcg-enters", seat=seat, card=piece.code)


def may_attach(s: State, attachment: Piece, host: int, seat: int) -> bool:
    if not _accepts(s, host, attachment.id):
        return False
    if attachment.zone in IN_PLAY:
        return attachment.host != host
    face = FACES[attachment.code]
    fits = face.hosts is None or host in face.hosts(s, Use("", attachment.id, seat))
    return fits and not namesake_on_table(s, face)


def attach(g: Play, card: int, host: int, seat: int) -> None:
    entering = _fasten(g, card, host, seat)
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


def attach_as(g: Play, card: int, code: str, host: int, seen: bool) -> None:
    """A card from a pile counts as the attachment of that code, and as nothing that it prints."""
    _lay_attached(g, card, code, host, seen)
    settle(g)


@step("lay-attached")
def _lay_attached(s: State, card: int, code: str, host: int, seen: bool) -> None:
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
