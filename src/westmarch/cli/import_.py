"""`westmarch import`"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from westmarch.cli.data_dir import DataDirFlag, data_folder
from westmarch.cli.terminal import LanguageFlag
from westmarch.kernel.errors import WestmarchError


def import_game(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .westmarch file.")],
    data_dir: DataDirFlag = None,
    lang: LanguageFlag = None,
) -> None:
    """Add an exported game to yours, as a table on this computer."""
    from westmarch.server.records import game_file, imports
    from westmarch.server.store import Store

    try:
        with file.open("rb") as opened:
            data = opened.read(game_file.MOST_BYTES + 1)
    except OSError as error:
        raise WestmarchError("cli-cannot-read", {"file": str(file), "reason": str(error.strerror)}) from None
    with closing(Store(data_folder(data_dir))) as store:
        table = imports.import_game(store, data)
    context.obj.say("cli-imported", {"title": table.title, "table": table.id})
