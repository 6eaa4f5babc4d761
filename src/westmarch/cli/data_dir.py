"""The folder in which the server keeps its games."""

from pathlib import Path
from typing import Annotated

import typer

DataDirFlag = Annotated[
    Path | None, typer.Option(metavar="FOLDER", help="Where games are kept; by default, your user data folder.")
]


def data_folder(given: Path | None) -> Path:
    from platformdirs import user_data_path

    return given or user_data_path("westmarch", appauthor=False)
