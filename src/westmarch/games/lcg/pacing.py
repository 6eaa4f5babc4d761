"""Which windows a table stops at, so that an ability that is always there does not stop them all."""

from collections.abc import Sequence
from typing import Final, get_args

from westmarch.games.lcg.rules.faces import ABILITIES, FACES
from westmarch.games.lcg.rules.seats import foes_of, living
from westmarch.games.lcg.state import State
from westmarch.games.lcg.terms import Moment
from westmarch.games.lcg.view import moment_of
from westmarch.games.lcg.vocabulary.defining import TERMS
from westmarch.games.protocol import Stops
from westmarch.kernel.game import Game
from westmarch.kernel.records import PASS, Decision, Message, Option
from westmarch.locale import Text

_PRELUDES_TO_A_FIGHT: Final = ("shadows-dealt", "enemy-attack-resolved")
_CANCELLABLE: Final = ("turned-up", "when-revealed-triggered", "shadow-triggered")
_STOP_POINTS: Final = tuple((moment, Message("lcg-stop", {"moment": moment})) for moment in get_args(Moment))


def routine_choice(s: State, decision: Decision) -> Option | None:
    if decision.prompt.id != "lcg-ask-action":
        return None
    moment = moment_of(decision)
    if moment in _PRELUDES_TO_A_FIGHT and not any(foes_of(s, seat) for seat in living(s)):
        return PASS
    timely = {when for option in decision.options if option != PASS for when in ABILITIES[str(option.detail)].timely}
    helps_a_test = moment == "test-committed" and "staged" in timely  # what tips a quest may tip an escape test
    return None if moment in timely or helps_a_test else PASS


def stop_points() -> Sequence[tuple[str, Message]]:
    return _STOP_POINTS


def automatic_choice(game: Game[State], stops: Stops) -> Option | None:
    decision = game.decision
    if decision is None or stops.hold or moment_of(decision) in stops.moments:
        return None
    if decision.prompt.id == "lcg-ask-response":
        return _standing_answer(decision, stops)
    return routine_choice(game.run.state, decision)


def _standing_answer(decision: Decision, stops: Stops) -> Option | None:
    """A cancellation takes none: whether it is worth its price depends on the card just revealed."""
    if decision.prompt.args["event"] in _CANCELLABLE:
        return None
    answers = {o: stops.responses.get(_response_term(str(o.detail))) for o in decision.options if o != PASS}
    if all(answer == "never" for answer in answers.values()):
        return PASS
    return next((option for option, answer in answers.items() if answer == "always"), None)


def response_terms() -> dict[str, Text]:
    """The responses that take a standing answer, each named by its card's title and its text."""
    terms = {}
    for key, ability in ABILITIES.items():
        if ability.kind == "response" and ability.hook not in _CANCELLABLE:
            title, text = FACES[ability.code].facts.title, TERMS[key]
            terms[_response_term(key)] = Text(f"{title.en}: {text.en}", f"{title.fr}\N{NO-BREAK SPACE}: {text.fr}")
    return terms


def _response_term(ability: str) -> str:
    return f"response:{ability}"


def is_telling(game: Game[State]) -> bool:
    """The players are all on one side."""
    return False
