"""What each window admits."""

from collections.abc import Callable
from functools import cache
from typing import Final

from westmarch.games.meccg.rules.editions import edition_of
from westmarch.games.meccg.rules.faces import ABILITIES, FACES, Ability, Change, changing, owner_of
from westmarch.games.meccg.rules.foes import is_joined
from westmarch.games.meccg.state import Attack, State
from westmarch.games.meccg.terms import Moment, Timing
from westmarch.kernel.records import NOTHING, Option

Timings = tuple[Timing, ...]
RuleOffer = Callable[[State, int], list[Option]]

_RESOURCE: Final[dict[Moment, Timings]] = {
    "untap": ("any", "always"),
    "organization": ("any", "organization", "always"),
    "organization-end": ("any", "organization-end", "always"),
    "long-event": ("any", "long-event", "always"),
    "movement": ("any", "movement", "always"),
    "movement-end": ("any", "movement", "always"),
    "between-strikes": ("any", "movement", "always"),
    "gate": ("gate",),
    "site": ("any", "site", "always"),
    "end-of-turn-start": ("end-of-turn-start",),
    "end-of-turn": ("any", "end-of-turn", "always"),
    "strike": ("strike",),
    "corruption-check": ("corruption-check",),
    "influence-check": ("influence-check",),
    "body-check": ("body-check",),
}
_HAZARD: Final[dict[Moment, Timings]] = {
    "movement": ("hazard", "always"),
    "movement-end": ("hazard", "always"),
    "between-strikes": ("hazard", "always"),
    "strike-hazard": ("hazard-strike",),
    "corruption-check": ("hazard-check",),
    "body-check": ("hazard-check",),
}
_ONLOOKER: Final[dict[Moment, Timings]] = {
    "untap": ("always",),
    "organization": ("always",),
    "organization-end": ("always",),
    "long-event": ("always",),
    "site": ("opponent-site", "always"),
    "influence-check": ("opponent-site",),
    "end-of-turn": ("always",),
}
_RULE_OFFERS: Final[list[tuple[Timing, RuleOffer, bool]]] = []


def timings_for(s: State, seat: int, moment: Moment) -> Timings:
    attack = s.attack
    if attack is not None and attack.foe.rivals != NOTHING:
        return _between_companies(s, attack, seat, moment)
    if attack is not None and moment == "attack":
        if attack.cancelled:
            return ()
        if seat != s.active:
            hazards: Timings = ("hazard", "hazard-attack", "always") if attack.open else ("hazard-attack", "always")
            return hazards if s.phase == "movement" else ("always",)
        if attack.foe.kind == "automatic":
            narrow: Timings = ("cancel", "automatic-attack", "always")
            return (*narrow, "attack") if edition_of(s).automatic_attacks_yield else narrow
        return ("cancel", "attack", "any", "movement", "always") if attack.open else ("cancel", "attack", "always")
    if attack is not None and moment == "strike" and attack.strikes[attack.current].outcome != "pending":
        return ()
    if s.phase == "movement" and s.companies[s.company].sent_back and not s.checks:
        return ()
    if seat == s.active:
        return _RESOURCE.get(moment, ())
    return (_HAZARD if s.phase == "movement" else _ONLOOKER).get(moment, ())


def _between_companies(s: State, attack: Attack, seat: int, moment: Moment) -> Timings:
    """No hazard is played. Each seat has its own part of a strike, and the checks of its own characters."""
    defends = seat != s.active
    if moment == "attack":
        answers: Timings = ("cancel",) if edition_of(s).clash_cannot_be_weakened else ("cancel", "attack")
        return answers if defends and not attack.cancelled else ()
    if moment in ("striking", "strike"):
        strike = attack.strikes[attack.current]
        is_open = strike.outcome == "pending" and is_joined(s, strike)
        return ("strike",) if is_open and defends == (moment == "strike") else ()
    return _RESOURCE.get(moment, ()) if s.checks and owner_of(s, s.checks[-1].character) == seat else ()


class Scene:
    """All that could be declared under some timings, by any card that there is."""

    __slots__ = ("broad", "from_hand", "hazardous", "hooks", "in_response", "probes", "rules")

    def __init__(self, timings: Timings) -> None:
        self.hooks = tuple(["act:" + timing for timing in timings])
        self.rules = tuple([offer for timing, offer, _ in _RULE_OFFERS if timing in timings])
        self.in_response = tuple([offer for timing, offer, replies in _RULE_OFFERS if timing in timings and replies])
        plays = {code: [a for a in face.plays if set(a.timings) & set(timings)] for code, face in FACES.items()}
        self.from_hand = {code: abilities for code, abilities in plays.items() if abilities}
        self.hazardous = "hazard" in timings
        """Whether any card at all could be played, if only on guard, while the hazard limit has room."""
        self.broad = bool({"any", "cancel", "strike", "corruption-check", "influence-check"} & set(timings))
        """Whether it opens for anyone who holds a card."""
        self.probes = [a for found in self.from_hand.values() for a in found if not (self.hazardous and a.counts)]
        """Otherwise it opens if one of these could be declared by someone who held it."""


@cache
def scene_for(timings: Timings) -> Scene:
    return Scene(timings)


def rule_action(verb: str, ability: Ability) -> None:
    """Register what the options that `rule_option` makes for a verb do."""
    ability.verb, ability.key = verb, "rule:" + verb
    ABILITIES[ability.key] = ability


def at_once(verb: str, *, composes: bool = False) -> Callable[[Change], Change]:
    """Register a change as a rule action that starts no chain of effects."""

    def register(change: Change) -> Change:
        rule_action(verb, Ability(effect=changing(change), immediate=True, composes=composes))
        return change

    return register


def offered(*timings: Timing, in_response: bool = False) -> Callable[[RuleOffer], RuleOffer]:
    """Have windows of these timings offer what the function lists."""

    def register(offer: RuleOffer) -> RuleOffer:
        _RULE_OFFERS.extend([(timing, offer, in_response) for timing in timings])
        scene_for.cache_clear()
        return offer

    return register
