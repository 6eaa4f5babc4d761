"""Which decisions are worth a search, and what to try there besides the heuristic's answer."""

from typing import Final

from westmarch.games.lcg.bot import roles
from westmarch.games.lcg.bot.situation import Situation
from westmarch.games.lcg.view_types import LcgTable
from westmarch.games.protocol import Line
from westmarch.kernel.records import DONE, PASS, PICK, Decision, Option

_PROMPTS: Final = frozenset(
    f"lcg-ask-{name}"
    for name in [
        "mulligan",
        "plan",
        "action",
        "response",
        "commit",
        "travel",
        "engage",
        "engagement-tie",
        "defender",
        "sentinel",
        "wounded",
        "attack",
        "card",
        "player",
        "mode",
        "may",
    ]
)


def is_weighty(decision: Decision) -> bool:
    return decision.prompt.id in _PROMPTS


def alternatives(table: LcgTable, decision: Decision, usual: Line) -> list[Line]:
    s, prompt = Situation(table, decision.seat), decision.prompt.id
    if prompt == "lcg-ask-commit":
        return _one_more_or_fewer(s, decision, usual)
    others = [option for option in reversed(decision.options) if option != usual[0]]
    if prompt in ("lcg-ask-plan", "lcg-ask-action"):
        others = [option for option in others if _might_serve(s, option, str(decision.prompt.args["moment"]))]
    elif prompt == "lcg-ask-response" and usual[0] != PASS and not _spends_a_card(s, usual[0]):
        return []
    elif prompt == "lcg-ask-attack":
        others = [option for option in others if option not in (PASS, DONE)]
    return [(option,) for option in others]


def _might_serve(s: Situation, option: Option, moment: str) -> bool:
    """An action is tried where the heuristic sees some gain in it, whatever it thinks of the price."""
    if option.detail is None:
        return True
    if not s.sees(option.card):
        return False
    card = s.card(option.card)
    return roles.is_timely(card, moment) and roles.gain(s, card, moment) > 0


def _spends_a_card(s: Situation, option: Option) -> bool:
    return any(card.id == option.card for card in s.me.hand)


def _one_more_or_fewer(s: Situation, decision: Decision, usual: Line) -> list[Line]:
    """The heuristic picks the most useful first, so its last picks are the most doubtful."""
    picks = tuple([option for option in usual if option.verb == PICK])
    spare = [option for option in (*decision.options, *decision.twins) if option.verb == PICK and option not in picks]
    keenest = sorted(_unlike(s, spare), key=lambda option: -s.card(option.card).willpower)
    more = [(*picks, option) for option in keenest if s.card(option.card).willpower]
    fewer = [tuple([pick for pick in picks if pick != left]) for left in _unlike(s, list(reversed(picks)))]
    ranked = sorted([*enumerate(more), *enumerate(fewer)], key=lambda entry: entry[0])
    return [(*line, DONE) for _, line in ranked]


def _unlike(s: Situation, options: list[Option]) -> list[Option]:
    """One for each title."""
    firsts: dict[str, Option] = {}
    for option in options:
        firsts.setdefault(s.card(option.card).face.code, option)
    return list(firsts.values())
