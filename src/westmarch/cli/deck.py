"""`westmarch deck`"""

import json
import sys
from pathlib import Path
from typing import Annotated, Final, get_args

import msgspec
import typer

from westmarch import games
from westmarch.cli import picking
from westmarch.cli.data_dir import DataDirFlag
from westmarch.cli.decks_given import STANDARD_INPUT, DeckSource, existing_store, understood
from westmarch.cli.files import write_file
from westmarch.cli.terminal import JsonFlag, LanguageFlag, Terminal, one_line
from westmarch.cli.values import one_of
from westmarch.games.protocol import ExportFormat, Problem, Reading
from westmarch.kernel.errors import WestmarchError

_HAS_PROBLEMS: Final = 1

_Source = Annotated[
    str,
    typer.Argument(
        metavar="FILE", help="A file, - for standard input, a RingsDB link, or a ready-made or saved deck's id or name."
    ),
]
_GameFlag = Annotated[
    str | None, typer.Option(metavar="|".join(games.DECK_GAME_IDS), help="By default, recognised by content.")
]

deck_app = typer.Typer(help="Check a deck, or convert it.", rich_markup_mode=None)


@deck_app.command("check")
def check(
    context: typer.Context,
    file: _Source,
    game: _GameFlag = None,
    pick: Annotated[
        list[str] | None,
        typer.Option(metavar="LINE=ID", help="Say which card a line names, or with no ID, none. It is remembered."),
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="NAME", help="The rule set to judge it by, as for a new game.")
    ] = None,
    no_questions: Annotated[bool, typer.Option("--no-questions", help="Do not ask about doubtful lines.")] = False,
    as_json: JsonFlag = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> int:
    """Read a deck in any format, and report its cards and its problems."""
    terminal: Terminal = context.obj
    source = DeckSource(terminal, file, game, data_dir)
    reading, picks = source.read(), {}
    if pick:
        picks = picking.flagged_picks(pick, [reading, source.read(remembering=False)])
        picking.remember(picks, reading.game, data_dir)
        reading = source.read(picks=picks)
    if not (as_json or no_questions or file == STANDARD_INPUT) and _is_interactive():
        for key, card in picking.asked_picks(terminal, reading):
            picking.remember({key: card}, reading.game, data_dir)
            picks[key] = card
        reading = source.read(picks=picks)
    if rules is not None:
        usual = games.deck_rules(reading.game)
        reading = reading.judged_again(usual, usual.under(rules))
    if as_json:
        _print_json(terminal, reading)
    else:
        _print_cards(terminal, reading)
        _print_verdict(terminal, reading)
    return _HAS_PROBLEMS if reading.problems else 0


@deck_app.command("export")
def export(
    context: typer.Context,
    file: _Source,
    wanted_format: Annotated[
        str, typer.Option("--format", metavar="|".join(get_args(ExportFormat)), help="By default, text.")
    ] = "text",
    output: Annotated[Path | None, typer.Option(metavar="FILE", help="By default, standard output.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace the output file if it exists.")] = False,
    game: _GameFlag = None,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Write a deck in another format."""
    export_format: ExportFormat = one_of("--format", wanted_format, get_args(ExportFormat))
    reading = understood(context.obj, DeckSource(context.obj, file, game, data_dir))
    data = games.deck_rules(reading.game).export(reading.deck, export_format)
    if output is None:
        sys.stdout.buffer.write(data)
        sys.stdout.buffer.flush()
    else:
        write_file(output, data, force)
        context.obj.say("cli-deck-exported", {"deck": reading.deck.name, "file": str(output)})


@deck_app.command("picks")
def list_picks(
    context: typer.Context,
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(games.DECK_GAME_IDS)}.")],
    forget: Annotated[list[str] | None, typer.Option(metavar="TITLE", help="As it is listed.")] = None,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """List the titles for which you have chosen a card, or forget some."""
    from westmarch.server.decks.shelf import Shelf

    terminal: Terminal = context.obj
    games.deck_rules(game)  # refuses a game that has no decks
    with existing_store(data_dir) as store:
        picks = [] if store is None else Shelf(store, game).picks()
        if strays := [key for key in forget or () if key not in [pick.key for pick in picks]]:
            raise WestmarchError("cli-pick-not-remembered", {"title": strays[0]})
        if store is not None:
            for key in forget or ():
                picks = Shelf(store, game).forget(key)
    for pick in picks:
        card = terminal.words("cli-pick-no-card") if pick.name is None else pick.name.within(terminal.language)
        print(one_line(f"{pick.key} = {pick.card} {card}"))
    if not picks:
        terminal.say("cli-picks-none")


def _is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _print_json(terminal: Terminal, reading: Reading) -> None:
    report = {
        "game": reading.game,
        "cards": msgspec.to_builtins(reading.deck.cards),
        "problems": [{"line": each.line, "message": _with_candidates(terminal, each)} for each in reading.problems],
        "legal": reading.legal,
        "playable": reading.playable,
    }
    print(json.dumps(report, indent=2))


def _with_candidates(terminal: Terminal, problem: Problem) -> str:
    message, candidates = problem.message.within(terminal.language), _candidates(terminal, problem)
    if not candidates:
        return message
    return f"{message} {terminal.words('cli-deck-candidates', {'cards': '; '.join(candidates)})}"


def _candidates(terminal: Terminal, problem: Problem) -> list[str]:
    offered = () if problem.kind == "corrected" else problem.candidates
    return [f"{candidate.id} {candidate.label.within(terminal.language)}" for candidate in offered]


def _print_cards(terminal: Terminal, reading: Reading) -> None:
    collection = games.deck_rules(reading.game).collection()
    titles = {card.id: card.name.within(terminal.language) for card in collection.cards}
    terminal.say("cli-deck-heading", {"deck": reading.deck.name, "game": reading.game})
    for section in collection.sections:
        if cards := [card for card in reading.deck.cards if card.section == section.id]:
            print(f"\n{section.name.within(terminal.language)} ({sum(card.count for card in cards)})")
            for card in cards:
                print(f"  {card.count:2} {titles.get(card.id, card.name)} [{card.id}]")
    print()


def _print_verdict(terminal: Terminal, reading: Reading) -> None:
    for problem in reading.problems:
        if problem.line is None:
            print(one_line(problem.message.within(terminal.language)))
        else:
            terminal.say("cli-deck-problem", {"line": str(problem.line), "problem": problem.message})
        for candidate in _candidates(terminal, problem):
            print(f"  {candidate}")
    if doubt := next((each for each in reading.problems if each.kind != "corrected" and each.candidates), None):
        terminal.say("cli-deck-how-to-pick", {"example": f"{doubt.line}={doubt.candidates[0].id}"})
    legal, playable = (terminal.words("cli-yes" if fact else "cli-no") for fact in (reading.legal, reading.playable))
    terminal.say("cli-deck-verdict", {"legal": legal, "playable": playable})
