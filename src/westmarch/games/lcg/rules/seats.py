"""The players in turn order, and what each has on the table."""

from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.force import able_to, rule
from westmarch.games.lcg.state import CHARACTERS, Piece, State
from westmarch.kernel.scripts import step
from westmarch.kernel.seats import clockwise


def is_present(s: State, seat: int) -> bool:
    player = s.players[seat]
    return not player.eliminated and not player.away


def living(s: State) -> tuple[int, ...]:
    """The seats still in the game and at this staging area, from the first player clockwise."""
    order = clockwise(s.seats, s.first_player)
    for player in s.players:
        if player.eliminated or player.away:
            return tuple([seat for seat in order if not (s.players[seat].eliminated or s.players[seat].away)])
    return order


still_playing = step("turn-order")(living)


def turn_order(g: Play) -> tuple[int, ...]:
    """A solo game ends with its player, so its order needs no recording, which saves a twentieth of its time."""
    return (0,) if g.seats == 1 else still_playing(g)


def pass_first_player_token(s: State) -> None:
    others = [seat for seat in living(s) if seat != s.first_player]
    if others:
        s.first_player = others[0]


def heroes_of(s: State, seat: int) -> list[Piece]:
    return [p for p in s.pieces.values() if p.controller == seat and p.type == "Hero" and p.zone == "play"]


def ready_characters(s: State, seat: int) -> list[Piece]:
    """One that acts without exhausting must still be able to exhaust."""
    ready = [
        p
        for p in s.pieces.values()
        if p.controller == seat and not p.exhausted and p.zone == "play" and p.type in CHARACTERS
    ]
    return able_to(s, "exhaust", ready)


def engaged_with(s: State, seat: int) -> list[Piece]:
    """The enemies in the player's own area."""
    return [p for p in s.pieces.values() if p.zone == "engaged" and p.area == seat]


def counts_as_engaged(s: State, enemy: Piece, seat: int) -> bool:
    """Though it may never have engaged that player (FAQ 1.50)."""
    if enemy.zone == "engaged":
        return enemy.area == seat
    return enemy.zone == "staging" and rule(s, "counts-as-engaged", enemy.id, seat) > 0


def is_engaged_with_any(s: State, enemy: Piece, seats: tuple[int, ...]) -> bool:
    if enemy.zone == "engaged":
        return enemy.area in seats
    return "counts-as-engaged" in s.in_force and any(counts_as_engaged(s, enemy, seat) for seat in seats)


def foes_of(s: State, seat: int) -> list[Piece]:
    if "counts-as-engaged" not in s.in_force:
        return engaged_with(s, seat)
    return [p for p in s.pieces.values() if counts_as_engaged(s, p, seat)]


def staged(s: State, card_type: str) -> list[Piece]:
    return [p for p in s.pieces.values() if p.zone == "staging" and p.type == card_type]
