"""Serves the built browser client."""

import mimetypes
from http import HTTPStatus
from pathlib import Path
from typing import Final

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from westmarch.locale import LANGUAGES, translate

BUILT_CLIENT: Final = Path(__file__).parent / "static"

_HEADERS: Final = {
    "Cache-Control": "no-cache",  # or a browser would keep the last release's page
    "Content-Security-Policy": "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
}


class Client(StaticFiles):
    """A path that names no file gets the page itself, which does its own routing."""

    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._page = folder / "index.html"
        mimetypes.add_type("text/javascript", ".js")  # the Windows registry may say otherwise

    @property
    def is_built(self) -> bool:
        return self._page.is_file()

    async def check_config(self) -> None:
        """A missing folder is no fault: the API still serves a client that runs from its sources."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        if not self.is_built:
            sentences = [translate(language, "server-client-not-built") for language in LANGUAGES]
            return PlainTextResponse("\n".join(sentences), HTTPStatus.SERVICE_UNAVAILABLE)
        try:
            response = await super().get_response(path, scope)
        except HTTPException:
            response = await super().get_response(self._page.name, scope)
        response.headers.update(_HEADERS)
        return response
