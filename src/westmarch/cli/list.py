"""`westmarch list`"""

import json
from collections.abc import Sequence
from typing import Annotated, get_args

import msgspec
import typer

from westmarch import games
from westmarch.cli.terminal import JsonFlag, LanguageFlag, Terminal
from westmarch.cli.values import one_of
from westmarch.games.protocol import Listed, Topic


def list_entries(
    context: typer.Context,
    topic: Annotated[str, typer.Argument(metavar="TOPIC", help=f"One of: {', '.join(get_args(Topic))}.")],
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(games.GAME_IDS)}.")],
    as_json: JsonFlag = False,
    lang: LanguageFlag = None,
) -> None:
    """List a game's cards, scenarios or ready-made decks."""
    known_topic: Topic = one_of("list", topic, get_args(Topic))
    entries = games.definition(game).listing(known_topic)
    if as_json:
        print(json.dumps(msgspec.to_builtins(entries), indent=2))
    else:
        _print_table(context.obj, entries)


def _print_table(terminal: Terminal, entries: Sequence[Listed]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    headings = [terminal.words(heading) for heading in ("cli-list-id", "cli-list-name", "cli-list-playable")]
    table = Table(*[Column(heading, overflow="fold") for heading in headings], box=None, pad_edge=False)
    yes, no = terminal.words("cli-yes"), terminal.words("cli-no")
    for entry in entries:
        name = entry.name_fr if terminal.language == "fr" and entry.name_fr else entry.name
        table.add_row(entry.id, name, yes if entry.playable else no)
    console = Console(markup=False, emoji=False, highlight=False)
    if not console.is_terminal:
        console.width = 1000  # one line an entry, for grep
    console.print(table)
