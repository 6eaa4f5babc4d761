"""What an ability waits for."""

from dataclasses import dataclass
from typing import Final

from westmarch.games.lcg.rules.faces import Test, always
from westmarch.games.lcg.state import State, Use
from westmarch.games.lcg.terms import EventKind, Phase
from westmarch.games.lcg.vocabulary.nouns import THIS
from westmarch.games.lcg.vocabulary.selectors import Cards
from westmarch.games.lcg.vocabulary.whom import Players


@dataclass(frozen=True, slots=True)
class Trigger:
    kind: EventKind
    test: Test = always
    about_this_card: bool = False

    def involving(self, players: Players) -> "Trigger":
        """Only when it happens to one of these players: the one attacked or engaged, the one who plays the card."""

        def test(s: State, use: Use) -> bool:
            return use.event is not None and use.event.seat in players.seats(s, use) and self.test(s, use)

        return Trigger(self.kind, test, self.about_this_card)


@dataclass(frozen=True, slots=True)
class _Verb:
    kind: EventKind

    def __call__(self, subjects: Cards) -> Trigger:
        def test(s: State, use: Use) -> bool:
            return use.event is not None and any(subjects.include(s, use, card) for card in use.event.cards)

        return Trigger(self.kind, test, subjects is THIS)


is_played: Final = _Verb("played")
enters_play: Final = _Verb("entered-play")
enters_staging_area: Final = _Verb("entered-staging")
leaves_play: Final = _Verb("left-play")
is_destroyed: Final = _Verb("destroyed")
is_discarded: Final = _Verb("discarded")
is_explored: Final = _Verb("explored")
is_damaged: Final = _Verb("damaged")
is_revealed: Final = _Verb("revealing")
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
QUEST_SUCCEEDS: Final = Trigger("quest-succeeded")
QUEST_FAILS: Final = Trigger("quest-failed")
REFRESH_RAISES_THREAT: Final = Trigger("refresh-threat")
PLAYER_IS_ELIMINATED: Final = Trigger("eliminating")
END_OF_ROUND: Final = Trigger("round-ends")


def would_draw(players: Players) -> Trigger:
    return Trigger("would-draw").involving(players)


def start_of(phase: Phase) -> Trigger:
    return Trigger("phase-begins", lambda s, use: s.phase == phase)


def end_of(phase: Phase) -> Trigger:
    return Trigger("phase-ends", lambda s, use: s.phase == phase)
