"""Starting the server, and saying why when it cannot start."""

import errno
import gc
import re
import socket
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Final

import uvicorn
from platformdirs import user_data_path
from starlette.applications import Starlette

from westmarch import games
from westmarch.kernel.errors import WestmarchError
from westmarch.locale import LANGUAGES, Language, translate
from westmarch.server import wire
from westmarch.server.access import host_secret
from westmarch.server.app import create_app
from westmarch.server.client import BUILT_CLIENT, Client
from westmarch.server.store import Store

_OBJECTS_BETWEEN_COLLECTIONS: Final = 20_000
"""Well above what one view makes, nearly all of which is freed without the collector."""


def serve(
    host: str,
    port: int,
    data_dir: Path | None,
    open_browser: bool,
    language: Language = "en",
    public_url: str | None = None,
) -> None:
    """Run until interrupted. Port 0 is any free one, and the data dir is by default the platform's own."""
    public_url = None if public_url is None else _checked_origin(public_url)
    folder = user_data_path("westmarch", appauthor=False) if data_dir is None else Path(data_dir)
    with listen(host, port) as listener, closing(Store(folder)) as store:
        bound = ip_address(listener.getsockname()[0])
        client = Client(BUILT_CLIENT)
        url = _url(listener)
        print(translate(language, "server-listening", {"url": url, "folder": str(folder)}), flush=True)
        is_open = public_url is not None or not bound.is_loopback
        if is_open:
            url += f"#host={host_secret(folder)}"
            print(translate(language, "server-open-to-others", {"url": url}), flush=True)
        if not client.is_built:
            print(translate(language, "server-client-not-built"), file=sys.stderr)
        elif open_browser:
            # The socket already queues connections. Opening a browser may block until that browser quits.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        address = f"http://{socket.gethostname().lower()}:{listener.getsockname()[1]}" if bound.is_unspecified else None
        app = create_app(store, client, loopback=bound.is_loopback, public_url=public_url, address=address)
        with suppress(KeyboardInterrupt):
            _warm_up()
            web_server(app, compress=is_open).run([listener])


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except (OSError, OverflowError, TypeError) as error:  # the last two: a port or a name that cannot be one
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise WestmarchError("server-port-busy", {"port": str(port)}) from None
        raise WestmarchError("server-cannot-listen", {"address": f"{host}:{port}", "reason": str(error)}) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # asyncio does this only to sockets of its own
    return listener


def web_server(app: Starlette, *, compress: bool = True) -> uvicorn.Server:
    """Compressing views saves time only where they cross a network."""
    config = uvicorn.Config(
        app,
        log_level="warning",
        ws_max_size=wire.MESSAGE_LIMIT,
        ws_per_message_deflate=compress,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _warm_up() -> None:
    """Load now what would hold up every table on first use, and spare the collector from ever going through it."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    for language in LANGUAGES:
        translate(language, "server-changed-elsewhere")
    for game in games.GAME_IDS:
        games.definition(game)
    gc.collect()
    gc.freeze()


def _url(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = "localhost"
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _checked_origin(url: str) -> str:
    """As a browser writes it in `Origin`."""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", url.strip().lower())
    if found is None:
        raise WestmarchError("server-bad-public-url", {"url": url})
    scheme, name, port = found.groups(default="")
    return f"{scheme}://{name}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"
