"""Tapping, untapping, wounding and healing."""

from westmarch.games.meccg.rules import force
from westmarch.games.meccg.rules.companies import figures
from westmarch.games.meccg.rules.log import log
from westmarch.games.meccg.state import State
from westmarch.games.meccg.terms import Status


def is_untapped(s: State, card: int) -> bool:
    return s.pieces[card].status == "untapped"


def tap(s: State, card: int) -> None:
    if s.pieces[card].status == "untapped":
        s.pieces[card].status = "tapped"


def tap_site(s: State, site: int, *, by_hazard: bool = False) -> bool:
    """Whether it has become tapped."""
    spared = force.holds(s, "no-site-tap", site) or (by_hazard and force.holds(s, "no-forced-tap", site))
    taps = is_untapped(s, site) and not spared
    if taps:
        tap(s, site)
    return taps


def can_untap(s: State, card: int) -> bool:
    return s.pieces[card].status == "tapped" and not force.holds(s, "no-untap", card)


def untap(s: State, card: int, cause: str) -> None:
    if can_untap(s, card):
        s.pieces[card].status = "untapped"
        log(s, "untaps", cause, card=s.codes[card])


def wound(s: State, figure: int, cause: str) -> None:
    s.pieces[figure].status = "wounded"
    log(s, "wounded", cause, card=s.codes[figure])
    force.announce(s, "wounded", figure)


def heal(s: State, figure: int, status: Status, cause: str) -> None:
    """A healing effect, which spreads to whoever shares it."""
    everyone = [other for group in s.companies.values() for other in figures(s, group)]
    for patient in everyone:
        shared = patient == figure or force.holds(s, "shares-healing", (figure, patient))
        if shared and s.pieces[patient].status == "wounded":
            s.pieces[patient].status = "tapped" if force.holds(s, "no-untap", patient) else status
            log(s, "healed", cause, card=s.codes[patient])
