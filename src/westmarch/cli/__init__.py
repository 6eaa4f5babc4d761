"""The `westmarch` command. Each subcommand imports what it needs only when it runs, so that `--help` is quick."""

import sys
from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from westmarch.cli.deck import deck_app
from westmarch.cli.export import export_game
from westmarch.cli.import_ import import_game
from westmarch.cli.lab import lab_app
from westmarch.cli.list import list_entries
from westmarch.cli.serve import serve
from westmarch.cli.simulate import PASSES_FLAGS_ON, simulate
from westmarch.cli.terminal import LanguageFlag, Terminal
from westmarch.kernel.errors import WestmarchError

_BAD_INPUT = 2

# Plain help: importing Rich would only make it slower.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command("serve")(serve)
app.command("list")(list_entries)
app.add_typer(deck_app, name="deck")
app.command("simulate", context_settings=PASSES_FLAGS_ON)(simulate)
app.add_typer(lab_app, name="lab")
app.command("export")(export_game)
app.command("import")(import_game)


@app.callback(invoke_without_command=True)
def _westmarch(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version and the build, and stop.")] = False,
    lang: LanguageFlag = None,
) -> None:
    """A referee and table for Tolkien games. With no command, it opens the table in your browser."""
    if version:
        _print_version(context.obj)
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(context)


def _print_version(terminal: Terminal) -> None:
    from importlib import metadata

    from westmarch.kernel import build

    terminal.say("cli-compiled" if build.COMPILED else "cli-pure", {"version": metadata.version("westmarch")})
    if setback := build.setback():
        terminal.warn("cli-no-compiler" if setback == "no-compiler" else "cli-compiling-failed")


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    terminal = Terminal()
    try:
        sys.exit(app(arguments, prog_name="westmarch", obj=terminal, standalone_mode=False) or 0)
    except WestmarchError as error:
        terminal.warn(error.message_id, error.details)
    except typer.TyperException as error:
        terminal.warn("cli-usage", {"reason": error.format_message().rstrip(".")})
    sys.exit(_BAD_INPUT)
