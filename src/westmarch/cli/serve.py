"""`westmarch serve`"""

from typing import Annotated

import typer

from westmarch.cli.data_dir import DataDirFlag
from westmarch.cli.terminal import LanguageFlag
from westmarch.cli.values import whole_number


def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[str, typer.Option(metavar="N", help="0 takes any free port.")] = "8419",
    data_dir: DataDirFlag = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that friends use, if it is a name or a proxy's.")
    ] = None,
    lang: LanguageFlag = None,
) -> None:
    """Serve the table, and open it in the browser."""
    from westmarch import server

    server.serve(
        host, whole_number("--port", port, 0, 65535), data_dir, not no_browser, context.obj.language, public_url
    )
