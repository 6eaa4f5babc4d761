"""Threat, and the elimination of players."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.ending import lose
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import POOL_HOOKS
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.removal import remove
from westmarch.games.lcg.rules.seats import engaged_with, living, pass_first_player_token, still_playing
from westmarch.games.lcg.rules.staging_area import add_to_staging
from westmarch.games.lcg.rules.timing import announce, as_altered
from westmarch.games.lcg.state import IN_PLAY, THREAT_LIMIT, Event, State
from westmarch.games.lcg.terms import Manner
from westmarch.kernel.records import NOTHING
from westmarch.kernel.scripts import script, step, turn_to
from westmarch.kernel.secrets import show_all


def raise_threat(g: Play, seats: tuple[int, ...], amount: int, by: int = NOTHING, manner: Manner = "") -> None:
    if amount <= 0:
        return
    causes = () if by == NOTHING else (by,)
    rises = [as_altered(g, Event("would-raise-threat", (), seat, amount, by=causes, manner=manner)) for seat in seats]
    raised, at_limit = _raise(g, tuple(rises))
    if at_limit:
        eliminate_beaten_players(g)
    for rise in raised:
        announce(g, rise)


@step("raise-threat")
def _raise(s: State, rises: tuple[Event, ...]) -> tuple[tuple[Event, ...], bool]:
    """The rises that were made, and whether any reached the limit."""
    raised, at_limit = [], False
    for rise in rises:
        player = s.players[rise.seat]
        if rise.amount and not player.eliminated:
            player.threat = min(THREAT_LIMIT, player.threat + rise.amount)
            tell(s, "lcg-threat-raised", seat=rise.seat, amount=rise.amount, threat=player.threat)
            at_limit = at_limit or player.threat == THREAT_LIMIT
            raised.append(replace(rise, kind="threat-raised"))
    return tuple(raised), at_limit


@step("lower-threat")
def lower_threat(s: State, seats: tuple[int, ...], amount: int) -> None:
    for seat in seats:
        player = s.players[seat]
        lowered = min(amount, player.threat)
        player.threat -= lowered
        tell(s, "lcg-threat-lowered", seat=seat, amount=lowered, threat=player.threat)


def eliminate(g: Play, seat: int) -> None:
    _doom(g, seat)
    eliminate_beaten_players(g)


@step("doom")
def _doom(s: State, seat: int) -> None:
    """An eliminated player's threat counts as the limit in any case."""
    s.players[seat].threat = THREAT_LIMIT
    tell(s, "lcg-doomed-player", seat=seat)


def _beaten(s: State) -> tuple[int, ...]:
    return tuple([seat for seat in living(s) if s.players[seat].threat >= THREAT_LIMIT or not _has_a_hero(s, seat)])


def _has_a_hero(s: State, seat: int) -> bool:
    """One that is lent to another player, or lost among cards, is not dead. A prisoner does not count."""
    if POOL_HOOKS[seat] in s.in_force:
        return True
    player = s.players[seat]
    in_play = [card for card, piece in s.pieces.items() if s.pools[card] == seat and piece.zone in IN_PLAY]
    return "Hero" in [FACES[s.codes[card]].type for card in (*in_play, *player.deck, *player.hand)]


def _anyone_is_beaten(s: State) -> bool:
    return bool(_beaten(s))


@script("lcg.eliminate", only_if=_anyone_is_beaten)
def eliminate_beaten_players(g: Play) -> None:
    beaten = _mark_eliminated(g)
    deserted = not still_playing(g)
    if deserted and not _others_fight_on(g):
        lose(g, "lcg-defeat")
    gone: tuple[int, ...] = ()
    for seat in beaten:
        announce(g, Event("eliminating", (), seat))
        _discard_hand_and_deck(g, seat)
        while (card := _next_belonging(g, seat)) != NOTHING:
            gone += remove(g, card, "discard", False)
        for enemy in _enemies_of(g, seat):
            add_to_staging(g, enemy)
        if not deserted:
            g.end("player", seat)
    if deserted:
        turn_to(g, "lcg.abandon-party")
    eliminate_beaten_players(g)  # another player's last hero may have been on loan to one of them
    for card in gone:
        announce(g, Event("left-play", (card,)))


@step("others-fight-on")
def _others_fight_on(s: State) -> bool:
    return bool(s.apart)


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
