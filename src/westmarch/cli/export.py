"""`westmarch export`"""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from westmarch.cli.data_dir import DataDirFlag, data_folder
from westmarch.cli.files import write_file
from westmarch.cli.terminal import LanguageFlag, Terminal, one_line
from westmarch.kernel.errors import WestmarchError

if TYPE_CHECKING:
    from westmarch.server.store import TableRecord


def export_game(
    context: typer.Context,
    table: Annotated[
        str | None, typer.Argument(metavar="TABLE", help="Its id, or the start of it. With none, list the games.")
    ] = None,
    file: Annotated[Path | None, typer.Argument(metavar="FILE", help="By default, a new one in this folder.")] = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Write a game, finished or not, to one file, with all its hidden cards."""
    from westmarch.server.records import exports
    from westmarch.server.store import FILE_NAME, Store

    folder = data_folder(data_dir)
    nothing_there = WestmarchError("cli-no-games", {"folder": str(folder)})
    if not any(folder.glob(FILE_NAME)):
        raise nothing_there
    with closing(Store(folder)) as store:
        if not (tables := store.tables()):
            raise nothing_there
        if table is None:
            _list(context.obj, tables)
            return
        found = [record for record in tables if record.id.startswith(table)]
        if len(found) != 1:
            raise WestmarchError("cli-unknown-table", {"table": table})
        data = exports.export_whole(store, found[0])
    file = file or Path(exports.file_name(found[0]))
    write_file(file, data, force)
    context.obj.say("cli-exported", {"title": found[0].title, "file": str(file)})


def _list(terminal: Terminal, tables: Sequence["TableRecord"]) -> None:
    for table in tables:
        state = terminal.words("cli-table-finished" if table.finished else "cli-table-unfinished")
        title = one_line(table.title.within(terminal.language))
        print(f"{table.id}  {table.updated.astimezone():%Y-%m-%d %H:%M}  {table.game:6}  {state:10}  {title}")
