"""Fetching a deck from RingsDB's public API. Only the deck's number is taken from the user's link."""

import re
from time import monotonic
from typing import Final

import httpx

from westmarch.games.decklists.limits import LARGEST_FILE, quote
from westmarch.kernel.errors import WestmarchError

SITE = "https://ringsdb.com"
SECONDS = 10.0

_LINK: Final = re.compile(
    r"(?:https?://)?(?:www\.)?ringsdb\.com/(?:api/public/)?(decklist|deck)/(?:view/|edit/)?([0-9]{1,10})(?:[/?#.]\S*)?",
    re.IGNORECASE,
)
_PATHS: Final = {"decklist": "/api/public/decklist/{}.json", "deck": "/api/oauth2/deck/load/{}"}
_CAUSES: Final = {401: "private", 403: "private", 404: "missing", 410: "missing"}
_MOST_REDIRECTS: Final = 3


def fetch(link: str) -> tuple[bytes, str]:
    found = _LINK.fullmatch(link.strip())
    if found is None:
        raise WestmarchError("lcg-deck-not-ringsdb", {"link": quote(link)})
    try:
        data = _download(httpx.URL(SITE + _PATHS[found[1].lower()].format(found[2])), link)
    except httpx.TimeoutException:
        raise _failure(link, "timeout") from None
    except (httpx.HTTPError, httpx.InvalidURL):
        raise _failure(link, "unreachable") from None
    if not data.strip():
        raise _failure(link, "empty")
    if not data.lstrip().startswith(b"{") or b'"slots"' not in data:
        raise _failure(link, "private" if found[1].lower() == "deck" else "strange")
    return data, f"RingsDB {found[2]}"


def _download(address: httpx.URL, link: str) -> bytes:
    deadline = monotonic() + SECONDS
    with httpx.Client(timeout=SECONDS, headers={"Accept": "application/json", "Accept-Encoding": "identity"}) as client:
        for _ in range(_MOST_REDIRECTS + 1):
            with client.stream("GET", address) as reply:
                if reply.next_request is None:
                    return _body(reply, link, deadline)
                target = reply.next_request.url
            if (target.scheme, target.netloc.removeprefix(b"www.")) != (
                address.scheme,
                address.netloc.removeprefix(b"www."),
            ):
                break
            address = target
    raise _failure(link, "elsewhere")


def _body(reply: httpx.Response, link: str, deadline: float) -> bytes:
    if not reply.is_success:
        raise _failure(link, _CAUSES.get(reply.status_code, "status"), reply.status_code)
    data = b""
    for chunk in reply.iter_bytes():
        data += chunk
        if len(data) > LARGEST_FILE:
            raise _failure(link, "large")
        if monotonic() > deadline:
            raise _failure(link, "timeout")
    return data


def _failure(link: str, cause: str, status: int = 0) -> WestmarchError:
    return WestmarchError("lcg-deck-link-failed", {"link": quote(link), "cause": cause, "status": status})
