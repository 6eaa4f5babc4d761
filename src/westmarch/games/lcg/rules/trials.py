"""Escape tests and locate tests."""

from msgspec.structs import replace

from westmarch.games.lcg.rules.asking import decide, decide_pick, pick_many
from westmarch.games.lcg.rules.encounter_deck import refill_encounter_deck, top_card
from westmarch.games.lcg.rules.faces import FACES, Play
from westmarch.games.lcg.rules.force import rule
from westmarch.games.lcg.rules.leaving import send
from westmarch.games.lcg.rules.memory import tell
from westmarch.games.lcg.rules.places import in_play, place, put
from westmarch.games.lcg.rules.seats import ready_characters
from westmarch.games.lcg.rules.tokens import turn
from westmarch.games.lcg.rules.values import stat
from westmarch.games.lcg.rules.windows import window
from westmarch.games.lcg.state import State, Trial
from westmarch.kernel.records import NOTHING, PASS, Args, Decision, Option
from westmarch.kernel.scripts import question, script, step


def _close_trial(s: State) -> None:
    s.trials = s.trials[:-1]


@script("lcg.escape-test", cleanup=_close_trial)
def escape_test(g: Play, trial: Trial) -> bool:
    """Passed only if the characters exhausted for it exceed the Escape of the cards dealt."""
    _open_trial(g, trial)
    for seat in trial.seats:
        if characters := pick_many(g, _ask_runner, seat, NOTHING):
            _enlist(g, characters)
            turn(g, characters, True)
    window(g, "test-committed")
    dealt: tuple[int, ...] = ()
    while len(dealt) < trial.cards and (card := top_card(g)) != NOTHING:
        dealt += (card,)
        _deal(g, card)
    passed = _weigh_trial(g, dealt)
    refill_encounter_deck(g)
    return passed


def trial_strength(s: State, trial: Trial) -> int:
    return sum([stat(s, s.pieces[card], trial.stat) for card in trial.characters if in_play(s, card)])


def escape_value(s: State, code: str) -> int:
    return (FACES[code].facts.escape or 0) + rule(s, "escape")


@step("open-trial")
def _open_trial(s: State, trial: Trial) -> None:
    s.trials += (trial,)


@question("runner")
def _ask_runner(s: State, seat: int, against: int, picked: tuple[int, ...]) -> Decision:
    trial = s.trials[-1]
    args: Args = {"source": trial.code, "stat": trial.stat, "amount": trial.cards}
    return decide_pick(s, seat, "lcg-ask-escape", args, ready_characters(s, seat), picked, False)


@step("enlist")
def _enlist(s: State, characters: tuple[int, ...]) -> None:
    trial = s.trials[-1]
    s.trials = (*s.trials[:-1], replace(trial, characters=trial.characters + characters))


@step("deal-for-trial")
def _deal(s: State, card: int) -> None:
    """It waits aside, so that an empty deck is not made anew with it."""
    code = place(s, card, "aside").code
    tell(s, "lcg-escape-dealt", card=code, amount=escape_value(s, code))


@step("weigh-trial")
def _weigh_trial(s: State, dealt: tuple[int, ...]) -> bool:
    strength, escape = trial_strength(s, s.trials[-1]), sum([escape_value(s, s.codes[card]) for card in dealt])
    tell(s, "lcg-escape-passed" if strength > escape else "lcg-escape-failed", strength=strength, escape=escape)
    for card in dealt:
        put(s, card, "discard")
    return strength > escape


@script("lcg.locate-test")
def locate_test(g: Play, seat: int, code: str) -> bool:
    """Each card that the player gives up discards an encounter card, until one shows PASS."""
    while (given := _ask_to_locate(g, seat, code).card) != NOTHING:
        send(g, (given,), "discard")
        card = top_card(g)
        if card != NOTHING and _turn_up_for_locating(g, card):
            return True
        refill_encounter_deck(g)
    _tell_lost(g)
    return False


@question("locate")
def _ask_to_locate(s: State, seat: int, code: str) -> Decision:
    can_try = bool(s.encounter.deck) or (s.phase == "quest" and bool(s.encounter.discard))
    options = [Option("choose", card) for card in s.players[seat].hand if can_try]
    return decide(s, seat, "lcg-ask-locate", {"source": code}, [*options, PASS])


@step("turn-up-for-locating")
def _turn_up_for_locating(s: State, card: int) -> bool:
    put(s, card, "discard")
    passes = FACES[s.codes[card]].facts.corner == "PASS"
    tell(s, "lcg-locate-passed" if passes else "lcg-locate-missed", card=s.codes[card])
    return passes


@step("tell-lost")
def _tell_lost(s: State) -> None:
    tell(s, "lcg-locate-failed")
