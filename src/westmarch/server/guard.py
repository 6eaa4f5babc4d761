"""Keeps other web pages from driving the server through a player's browser, and anyone from flooding it."""

import socket
from functools import lru_cache
from http import HTTPStatus
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from westmarch.kernel.errors import WestmarchError
from westmarch.server import limits, wire


class Guard:
    """Another site's page has its own Origin; one whose name was pointed at this machine has its own Host."""

    def __init__(self, app: ASGIApp, *, loopback: bool, public_url: str | None = None) -> None:
        self._app = app
        self._loopback = loopback
        self._public_url = public_url
        machine = socket.gethostname().lower()
        self._names = {"localhost"} if loopback else {"localhost", machine, f"{machine}.local"}
        if public_url is not None:
            self._names.add(urlsplit(public_url).hostname or "")
        self._allowance_of = lru_cache(maxsize=4096)(lambda address: limits.requests())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] != "lifespan" and (refusal := self._refusal(scope)) is not None:
            app = wire.refuse(WestmarchError(refusal[0]), refusal[1]) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send)

    def _refusal(self, scope: Scope) -> tuple[str, HTTPStatus] | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        origins = (f"http://{host}", f"https://{host}", self._public_url)
        if not self._names_this_machine(host) or headers.get("origin", origins[0]).lower() not in origins:
            return "server-foreign-page", HTTPStatus.FORBIDDEN
        # Through a proxy that it was not told of, a closed server would take everyone for the host.
        if self._loopback and self._public_url is None and ("x-forwarded-for" in headers or "forwarded" in headers):
            return "server-unannounced-proxy", HTTPStatus.FORBIDDEN
        if not self._allowance_of((scope.get("client") or ("",))[0]).take():
            return "server-too-fast", HTTPStatus.TOO_MANY_REQUESTS
        return None

    def _names_this_machine(self, host: str) -> bool:
        """An address cannot be pointed elsewhere as a name can."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or ip_address(name).is_loopback or not self._loopback
        except ValueError:
            return False
