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

_NOT_BRACKETS: Final = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^"\[\]{}]+', re.DOTALL)


def decode(data: bytes | str, kind: Any) -> Any:
    try:
        if _nesting(data) > DEEPEST_NESTING:
            raise WestmarchError("server-bad-message", {"reason": f"nested more than {DEEPEST_NESTING} deep"})
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise WestmarchError("server-bad-message", {"reason": str(error)}) from None


def _nesting(data: bytes | str) -> int:
    brackets = _NOT_BRACKETS.sub("", data if isinstance(data, str) else data.decode())
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)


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
