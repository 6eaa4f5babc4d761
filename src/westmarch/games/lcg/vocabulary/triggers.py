"""What an ability waits for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final

from westmarch.games.lcg.rules.faces import Test, always
from westmarch.games.lcg.state import Event, State, Use
from westmarch.games.lcg.terms import EventKind, Manner, Phase
from westmarch.games.lcg.vocabulary.nouns import BEARER, THIS
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players
from westmarch.kernel.records import NOTHING


@dataclass(frozen=True, slots=True)
class Trigger:
    kind: EventKind
    test: Test = always
    about_this_card: bool = False
    is_local: bool = False
    """Whether it answers only an event about the ability's own card, or about the one that bears it."""

    def involving(self, players: Players) -> "Trigger":
        """Only when it happens to one of these players: the one attacked or engaged, the one who plays the card."""

        def test(s: State, use: Use) -> bool:
            return use.event is not None and use.event.seat in players.seats(s, use) and self.test(s, use)

        return replace(self, test=test)

    def __or__(self, other: "Trigger") -> "Trigger":
        """Of the same kind."""
        is_local = self.is_local and other.is_local
        return replace(self, test=lambda s, use: self.test(s, use) or other.test(s, use), is_local=is_local)

    def by(self, causes: Cards) -> "Trigger":
        """Only when one of these cards causes it, by its ability or by dealing combat damage."""
        return self._when(lambda s, use, event: any(causes.include(s, use, card) for card in event.by))

    def against(self, others: Cards) -> "Trigger":
        return self._when(lambda s, use, event: event.other != NOTHING and others.include(s, use, event.other))

    def in_manner(self, manner: Manner) -> "Trigger":
        return self._when(lambda s, use, event: event.manner == manner)

    def _when(self, holds: Callable[[State, Use, Event], bool]) -> "Trigger":
        def test(s: State, use: Use) -> bool:
            return use.event is not None and self.test(s, use) and holds(s, use, use.event)

        return replace(self, test=test)


@dataclass(frozen=True, slots=True)
class _Verb:
    kind: EventKind

    def __call__(self, subjects: Cards) -> Trigger:
        def test(s: State, use: Use) -> bool:
            for card in () if use.event is None else use.event.cards:
                if subjects.include(s, use, card):
                    return True
            return False

        return Trigger(self.kind, test, subjects is THIS or subjects is BEARER, subjects.is_local)


@dataclass(frozen=True, slots=True)
class _Alterable:
    """A change to be prevented, lessened or turned aside. Each ability meets it as the earlier ones left it."""

    kind: EventKind

    def __call__(self, subjects: Cards) -> Trigger:
        def test(s: State, use: Use) -> bool:
            change = s.impending[-1]
            return change.amount > 0 and subjects.include(s, use, change.cards[0])

        return Trigger(self.kind, test)


would_be_damaged: Final = _Alterable("would-be-damaged")
would_be_healed: Final = _Alterable("would-be-healed")
would_receive_progress: Final = _Alterable("would-receive-progress")

is_played: Final = _Verb("played")
enters_play: Final = _Verb("entered-play")
enters_staging_area: Final = _Verb("entered-staging")
leaves_play: Final = _Verb("left-play")
is_destroyed: Final = _Verb("destroyed")
is_discarded: Final = _Verb("discarded")
is_explored: Final = _Verb("explored")
is_damaged: Final = _Verb("damaged")
is_turned_up: Final = _Verb("turned-up")
"""For cancelling a whole card, before anything answers its being revealed."""
is_revealed: Final = _Verb("revealing")
"""As it is turned up, before its keywords and its effect."""
has_been_revealed: Final = _Verb("revealed")
"""Once it has resolved and found its place, before any Surge."""
is_about_to_resolve: Final = _Verb("event-triggered")
"""An event card that has been paid for, and may yet be cancelled."""
exhausts: Final = _Verb("exhausted")
readies: Final = _Verb("readied")
is_healed: Final = _Verb("healed")
changes_control: Final = _Verb("control-changed")
is_declared_attacker: Final = _Verb("attacker-declared")
is_attacked: Final = _Verb("is-attacked")
has_made_an_attack: Final = _Verb("character-attacked")
has_defended: Final = _Verb("character-defended")
triggers_when_revealed: Final = _Verb("when-revealed-triggered")
commits_to_quest: Final = _Verb("committed")
receives_progress: Final = _Verb("progress-placed")
stage_is_defeated: Final = _Verb("stage-defeated")
is_travelled_to: Final = _Verb("travelled")
engages: Final = _Verb("engaged")
is_dealt_a_shadow_card: Final = _Verb("shadow-dealt")
begins_attack: Final = _Verb("enemy-attacks")
is_declared_defender: Final = _Verb("defender-declared")
has_shadow_effect_resolve: Final = _Verb("shadow-resolved")
deals_excess_damage: Final = _Verb("excess-damage")
has_attacked: Final = _Verb("enemy-attacked")
attacks_and_destroys: Final = _Verb("attack-destroyed")
is_rescued: Final = _Verb("rescued")
would_be_discarded: Final = _Verb("would-be-discarded")
would_enter_staging_area: Final = _Verb("would-enter-staging")

SHADOW_EFFECT_TRIGGERS: Final = Trigger("shadow-triggered")
STAGING_BEGINS: Final = Trigger("staging-begins")
STAGING_ENDS: Final = Trigger("staging-ends")
QUEST_IS_ABOUT_TO_RESOLVE: Final = Trigger("quest-resolving")
QUEST_IS_RESOLVED: Final = Trigger("quest-resolved")
END_OF_PHASE: Final = Trigger("phase-ends")
QUEST_SUCCEEDS: Final = Trigger("quest-succeeded")
QUEST_FAILS: Final = Trigger("quest-failed")
REFRESH_RAISES_THREAT: Final = Trigger("refresh-threat")
PLAYER_IS_ELIMINATED: Final = Trigger("eliminating")
END_OF_ROUND: Final = Trigger("round-ends")


def would_draw(players: Players) -> Trigger:
    return Trigger("would-draw").involving(players)


def has_drawn(players: Players) -> Trigger:
    return Trigger("drew").involving(players)


def would_raise_threat(players: Players) -> Trigger:
    return Trigger("would-raise-threat", lambda s, use: s.impending[-1].amount > 0).involving(players)


def raises_threat(players: Players) -> Trigger:
    return Trigger("threat-raised").involving(players)


def start_of(phase: Phase) -> Trigger:
    return Trigger("phase-begins", lambda s, use: s.phase == phase)


def end_of(phase: Phase) -> Trigger:
    return Trigger("phase-ends", lambda s, use: s.phase == phase)
