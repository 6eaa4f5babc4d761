"""Who is asking: the host, the holder of a seat's key, or someone with an invitation."""

import secrets
from hmac import compare_digest
from pathlib import Path
from typing import Final

from starlette.requests import HTTPConnection

from westmarch.kernel.errors import WestmarchError
from westmarch.server.errors import Forbidden, NotFound
from westmarch.server.store import TableRecord

HOST_COOKIE: Final = "westmarch-host"
SUBPROTOCOL: Final = "westmarch"


class Access:
    def __init__(self, secret: str | None) -> None:
        """With no secret, the server is closed to others, and whoever reaches it is the host."""
        self._host_secret = secret

    @property
    def is_open(self) -> bool:
        return self._host_secret is not None

    def is_hosts_secret(self, given: str | None) -> bool:
        return self._host_secret is None or (given is not None and _same(given, self._host_secret))

    def is_host(self, asker: HTTPConnection) -> bool:
        return self.is_hosts_secret(asker.cookies.get(HOST_COOKIE)) or self.is_hosts_secret(key_of(asker))

    def require_host(self, asker: HTTPConnection) -> None:
        if not self.is_host(asker):
            raise Forbidden("server-host-only")

    def seats(self, asker: HTTPConnection, table: TableRecord) -> tuple[int, ...]:
        """The seats that the asker plays: none for a spectator. To anyone else, the table does not exist.

        At an online table the host has no standing of his own, only a key like everyone's.
        """
        key = key_of(asker) or ""
        if table.invitation is None:
            if self.is_host(asker):
                return table.people
        elif _same(key, table.invitation):
            return ()
        for known, seats in table.keys.items():
            if _same(key, known):
                return seats
        raise NotFound("server-unknown-table")


def key_of(asker: HTTPConnection) -> str | None:
    """Never from the address, which proxies write in their logs."""
    scheme, _, key = asker.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return key
    offered: list[str] = asker.scope.get("subprotocols") or []
    return offered[1] if len(offered) == 2 and offered[0] == SUBPROTOCOL else None


def _same(given: str, secret: str) -> bool:
    return compare_digest(given.encode(errors="replace"), secret.encode())


def host_secret(folder: Path) -> str:
    """Made on first use, in a file that only its owner can read. Deleting the file changes the secret."""
    file = folder / "host-secret"
    try:
        if not file.exists() or not file.read_text(encoding="utf-8").strip():
            file.touch(0o600)
            file.write_text(secrets.token_urlsafe(24), encoding="utf-8")
        return file.read_text(encoding="utf-8").strip()
    except (OSError, UnicodeError) as error:
        raise WestmarchError("server-bad-data-dir", {"folder": str(folder), "reason": str(error)}) from None
