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
    """Plain lines: they suit grep, and Rich takes seconds to lay out every card."""
    yes, no = terminal.words("cli-yes"), terminal.words("cli-no")
    rows = [(terminal.words("cli-list-id"), terminal.words("cli-list-playable"), terminal.words("cli-list-name"))]
    for entry in entries:
        name = entry.name_fr if terminal.language == "fr" and entry.name_fr else entry.name
        rows.append((entry.id, yes if entry.playable else no, name))
    id_width, playable_width = (max(len(row[column]) for row in rows) for column in (0, 1))
    for entry_id, playable, name in rows:
        print(f"{entry_id:{id_width}}  {playable:{playable_width}}  {name}")
