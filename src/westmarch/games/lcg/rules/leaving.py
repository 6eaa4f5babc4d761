"""Cards leaving play."""

from typing import Literal

from westmarch.games.lcg.rules.elimination import eliminate_beaten_players
from westmarch.games.lcg.rules.faces import Play
from westmarch.games.lcg.rules.memory import tell, tell_only
from westmarch.games.lcg.rules.places import piles_of, put
from westmarch.games.lcg.rules.removal import remove
from westmarch.games.lcg.rules.timing import announce
from westmarch.games.lcg.state import IN_PLAY, Event, State
from westmarch.games.lcg.terms import Pile
from westmarch.kernel.scripts import script, step
from westmarch.kernel.secrets import knows

Defeat = Literal["destroyed", "explored"]


@script("lcg.defeat")
def defeat(g: Play, cards: tuple[int, ...], how: Defeat) -> None:
    """The cards go together, before anything answers."""
    announce_departures(g, cards, take_defeated(g, cards, how), how)


def take_defeated(g: Play, cards: tuple[int, ...], how: Defeat) -> tuple[int, ...]:
    gone: tuple[int, ...] = ()
    _tell_defeat(g, cards, how)
    for card in cards:
        gone += remove(g, card, "discard", True)
    eliminate_beaten_players(g)
    return gone


def announce_departures(
    g: Play, cards: tuple[int, ...], gone: tuple[int, ...], how: Defeat | Literal["discarded"]
) -> None:
    for card in _off_the_table(g, cards):
        announce(g, Event(how, (card,)))
    for card in gone:
        announce(g, Event("left-play", (card,)))


@script("lcg.send")
def send(g: Play, cards: tuple[int, ...], pile: Pile) -> None:
    """An effect puts cards in a pile, from play or from anywhere else. Only this is a discard (FAQ 1.48)."""
    in_play = _send_those_out_of_play(g, cards, pile)
    gone: tuple[int, ...] = ()
    for card in in_play:
        gone += remove(g, card, pile, False)
    eliminate_beaten_players(g)
    if in_play:
        announce_departures(g, in_play if pile == "discard" else (), gone, "discarded")


@step("tell-defeat")
def _tell_defeat(s: State, cards: tuple[int, ...], how: Defeat) -> None:
    for card in cards:
        tell(s, "lcg-destroyed" if how == "destroyed" else "lcg-explored", card=s.pieces[card].code)


@step("off-the-table")
def _off_the_table(s: State, cards: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([card for card in cards if card not in s.pieces])


@step("send-out-of-play")
def _send_those_out_of_play(s: State, cards: tuple[int, ...], pile: Pile) -> tuple[int, ...]:
    in_play = tuple([card for card in cards if card in s.pieces and s.pieces[card].zone in IN_PLAY])
    for card in cards:
        if card in in_play:
            continue
        _tell_sending(s, card, pile)
        put(s, card, pile)
    return in_play


def _tell_sending(s: State, card: int, pile: Pile) -> None:
    """A card that stays face down is not named to spectators, even if every player knows it."""
    piles = piles_of(s, s.pools[card])
    turns_up = pile in ("discard", "victory", "removed")
    if not turns_up and not all(knows(s, seat, card) for seat in range(s.seats)):
        tell(s, "lcg-sent-unseen", pile=pile)
    elif turns_up or card not in piles.hand + piles.deck:
        tell(s, "lcg-sent", card=s.codes[card], pile=pile)
    else:
        for seat in range(s.seats):
            tell_only(s, seat, "lcg-sent", {"card": s.codes[card], "pile": pile})
