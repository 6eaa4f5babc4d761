"""Keeps other web pages from driving the server through the player's browser."""

from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from westmarch.kernel.errors import WestmarchError
from westmarch.server import wire


class Guard:
    """Another site's page has its own Origin; one whose name was pointed at loopback has its own Host."""

    def __init__(self, app: ASGIApp, *, loopback: bool) -> None:
        self._app = app
        self._loopback = loopback

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and not self._admits(Headers(scope=scope)):
            refusal = wire.refuse(WestmarchError("server-foreign-page"), HTTPStatus.FORBIDDEN)
            app = refusal if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    def _admits(self, headers: Headers) -> bool:
        host = headers.get("host", "").lower()
        if self._loopback and not _names_loopback(host):
            return False
        return "origin" not in headers or headers["origin"].lower() in (f"http://{host}", f"https://{host}")


def _names_loopback(host: str) -> bool:
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name == "localhost" or ip_address(name).is_loopback
    except ValueError:
        return False
