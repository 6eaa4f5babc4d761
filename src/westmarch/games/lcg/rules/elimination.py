"""Threat, and the elimination of players."""

from westmarch.games.lcg.rules.ending import lose
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.removal import remove
from westmarch.games.lcg.rules.seats import engaged_with, heroes_of, living, pass_first_player_token, still_playing
from westmarch.games.lcg.rules.staging_area import add_to_staging
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.state import THREAT_LIMIT, Event, State
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import script, step
from westmarch.kernel.secrets import show_all


def raise_threat(g: Play, seats: tuple[int, ...], amount: int) -> None:
    if _raise(g, seats, amount):
        eliminate_beaten_players(g)


@step("raise-threat")
def _raise(s: State, seats: tuple[int, ...], amount: int) -> bool:
    at_limit = False
    for seat in seats:
        player = s.players[seat]
        if amount and not player.eliminated:
            player.threat = min(THREAT_LIMIT, player.threat + amount)
            tell(s, "lcg-threat-raised", seat=seat, amount=amount, threat=player.threat)
            at_limit = at_limit or player.threat == THREAT_LIMIT
    return at_limit


@step("lower-threat")
def lower_threat(s: State, seats: tuple[int, ...], amount: int) -> None:
    for seat in seats:
        player = s.players[seat]
        lowered = min(amount, player.threat)
        player.threat -= lowered
        tell(s, "lcg-threat-lowered", seat=seat, amount=lowered, threat=player.threat)


def _beaten(s: State) -> tuple[int, ...]:
    return tuple([seat for seat in living(s) if s.players[seat].threat >= THREAT_LIMIT or not heroes_of(s, seat)])


def _anyone_is_beaten(s: State) -> bool:
    return bool(_beaten(s))


@script("lcg.eliminate", only_if=_anyone_is_beaten)
def eliminate_beaten_players(g: Play) -> None:
    beaten = _mark_eliminated(g)
    if not still_playing(g):
        lose(g, "lcg-defeat")
    gone: tuple[int, ...] = ()
    for seat in beaten:
        announce(g, Event("eliminating", (), seat))
        _discard_hand_and_deck(g, seat)
        while (card := _next_belonging(g, seat)) != NOTHING:
            gone += remove(g, card, "discard", False)
        for enemy in _enemies_of(g, seat):
            add_to_staging(g, enemy)
        g.end("player", seat)
    for card in gone:
        announce(g, Event("left-play", (card,)))


@step("mark-eliminated")
def _mark_eliminated(s: State) -> tuple[int, ...]:
    beaten = _beaten(s)
    for seat in beaten:
        player = s.players[seat]
        tell(s, "lcg-eliminated", seat=seat, why="threat" if player.threat >= THREAT_LIMIT else "heroes")
        player.eliminated = True
        player.threat = THREAT_LIMIT
    if s.first_player in beaten and living(s):
        pass_first_player_token(s)
        tell(s, "lcg-first-player-replaced", seat=s.first_player)
    return beaten


@step("discard-hand-and-deck")
def _discard_hand_and_deck(s: State, seat: int) -> None:
    player = s.players[seat]
    for card in player.hand + player.deck:
        show_all(s, card)
    player.discard += player.hand + player.deck
    player.hand = player.deck = ()


@step("next-belonging")
def _next_belonging(s: State, seat: int) -> int:
    """Found afresh each time, as removing one card can send another elsewhere."""
    for piece in s.pieces.values():
        if (piece.controller == seat and piece.zone != "resolving") or (piece.zone == "on-deck" and piece.area == seat):
            return piece.id
    return NOTHING


@step("enemies-of")
def _enemies_of(s: State, seat: int) -> tuple[int, ...]:
    return tuple([enemy.id for enemy in engaged_with(s, seat)])
