"""Messages to and from JSON, within stated limits."""

import re
from http import HTTPStatus
from itertools import accumulate
from typing import Any, Final

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from westmarch.kernel.errors import WestmarchError
from westmarch.server.errors import TooLarge
from westmarch.server.limits import DEEPEST_NESTING
from westmarch.server.messages import Refusal

MESSAGE_LIMIT: Final = 64_000
UPLOAD_LIMIT: Final = 1_000_000

_STRING: Final = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?', re.DOTALL)
_DEPTH_CHANGE: Final = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_ALL_BUT_BRACKETS: Final = bytes(byte for byte in range(256) if byte not in _DEPTH_CHANGE)


def decode(data: bytes | str, kind: Any) -> Any:
    try:
        if nesting(data) > DEEPEST_NESTING:
            raise WestmarchError("server-bad-message", {"reason": f"nested more than {DEEPEST_NESTING} deep"})
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise WestmarchError("server-bad-message", {"reason": str(error)}) from None


def nesting(data: bytes | str) -> int:
    """How deep the brackets go, in what may not be JSON at all."""
    raw = data.encode(errors="surrogatepass") if isinstance(data, str) else data
    brackets = _STRING.sub(b"", raw).translate(None, _ALL_BUT_BRACKETS)
    return max(accumulate(map(_DEPTH_CHANGE.__getitem__, brackets)), default=0)


async def read_body(request: Request, limit: int) -> bytes:
    too_large = TooLarge("server-too-large", {"kilobytes": limit // 1000})
    if int(request.headers.get("content-length", 0)) > limit:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
    except ClientDisconnect:
        raise WestmarchError("server-bad-message", {"reason": "it was cut short"}) from None
    return bytes(body)


def answer(content: object, status: int = HTTPStatus.OK) -> Response:
    return Response(msgspec.json.encode(content), status, {"Cache-Control": "no-store"}, "application/json")


def refuse(error: WestmarchError, status: int) -> Response:
    return answer(Refusal.of(error), status)
