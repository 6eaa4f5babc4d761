"""Settling the lines of a deck list that are in doubt, by flags or by asking."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from westmarch import games
from westmarch.cli.data_dir import data_folder
from westmarch.cli.terminal import Terminal, one_line
from westmarch.games import folded_title
from westmarch.games.protocol import Picks, Problem, Reading
from westmarch.kernel.errors import WestmarchError


def flagged_picks(flags: Sequence[str], readings: Sequence[Reading]) -> dict[str, str]:
    """From each `LINE=ID` or `TITLE=ID`. The first reading in which that line is in doubt gives its key."""
    picks = {}
    for flag in flags:
        place, equals, card = (part.strip() for part in flag.rpartition("="))
        if not equals or not place:
            raise WestmarchError("cli-pick-form", {"value": flag})
        doubts = next(filter(None, (_doubts_at(place, reading) for reading in readings)), {})
        if len(doubts) != 1:
            known = "; ".join(doubts)
            raise WestmarchError("cli-pick-several" if doubts else "cli-pick-nothing", {"place": place, "known": known})
        ((key, problem),) = doubts.items()
        picks[key] = card and _card_for(problem, card, readings[0].game)
    return picks


def asked_picks(terminal: Terminal, reading: Reading) -> Iterator[tuple[str, str]]:
    """Each answer as soon as it is given, so that an interruption loses none."""
    asked = set()
    for problem in reading.problems:
        if problem.key is None or problem.kind == "corrected" or problem.key in asked:
            continue
        asked.add(problem.key)
        terminal.say("cli-deck-problem", {"line": str(problem.line or 1), "problem": problem.message})
        answers = {"0": ""}
        for number, candidate in enumerate(problem.candidates, 1):
            answers[str(number)] = candidate.id
            print(f"  {number}. {one_line(candidate.label.within(terminal.language))}")
        try:
            while (answer := input(terminal.words("cli-pick-ask") + " ").strip()) and answer not in answers:
                pass
        except EOFError:
            return
        if answer:
            yield problem.key, answers[answer]


def remember(picks: Picks, game: str, data_dir: Path | None) -> None:
    from westmarch.server.decks.storage import DeckStorage
    from westmarch.server.store import Store

    with closing(Store(data_folder(data_dir))) as store:
        for key, card in picks.items():
            DeckStorage(store, game).remember(key, card)


def _doubts_at(place: str, reading: Reading) -> dict[str, Problem]:
    """By their keys, which are a title and perhaps, in brackets, the kind of card expected."""
    return {
        problem.key: problem
        for problem in reading.problems
        if problem.key and (place == str(problem.line) or _is_title_of(problem.key, place))
    }


def _is_title_of(key: str, typed: str) -> bool:
    return folded_title(typed) in (folded_title(key), folded_title(key.partition(" (")[0]))


def _card_for(problem: Problem, wanted: str, game: str) -> str:
    """An unknown title may stand for any card that a deck can hold; a shared one, only for those that share it."""
    ids = [candidate.id for candidate in problem.candidates]
    if problem.kind != "ambiguous":
        ids += [card.id for card in games.deck_rules(game).collection().cards]
    for card_id in ids:
        if card_id.casefold() == wanted.casefold():
            return card_id
    raise WestmarchError("cli-pick-bad-card", {"card": wanted, "line": str(problem.line or 1)})
